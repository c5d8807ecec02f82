"""What `pokertable doctor` shows and writes."""
