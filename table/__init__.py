"""The daemon behind the `pokertable` command. Its Python names are all internal."""
