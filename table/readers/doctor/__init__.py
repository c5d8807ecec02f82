"""What the doctor shows and writes, in a terminal and in the host's console."""
