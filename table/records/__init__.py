"""What is kept of a hand, how it is noted down, and the flight recorder."""
