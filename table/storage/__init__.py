"""The data folder, and the one SQLite database in it."""
