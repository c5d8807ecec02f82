"""Chips only: turns, pots and stacks. It is told who has folded, and never sees a card.

The ledger holds only what the host has entered. All else is worked out from that and the folds
each time, so an undo, a fold that is taken back and a second run need no rules of their own.
"""
