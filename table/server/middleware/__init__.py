"""What stands between the network and the table. docs/security.md says what it is for."""
