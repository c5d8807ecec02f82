"""What the table tells of hands that are over, from the cards that may be given out."""
