"""Simulated play: table scripts, the felt that they act on, and a dealer."""
