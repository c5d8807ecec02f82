"""The poker theory that the review judges a move by, and that the bots play by."""
