"""What the running table does about backups. `table.storage.backup` makes and reads them."""
