"""What the odds page asks and is told. None of it knows of the table, and all of it is slow."""
