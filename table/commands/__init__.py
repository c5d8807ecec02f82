"""What the host, a dealer or a player can tell the table."""

from table.commands.command import (
    CONTROLS,
    ENTRIES,
    SEATING,
    USAGE,
    Action,
    Bookkeeping,
    Command,
    Edit,
    Giver,
    Limit,
    Money,
    OneHand,
    PotAwards,
    Round,
    Stakes,
)
from table.commands.parsing import parse, parse_players, seat_number

__all__ = [
    "CONTROLS",
    "ENTRIES",
    "SEATING",
    "USAGE",
    "Action",
    "Bookkeeping",
    "Command",
    "Edit",
    "Giver",
    "Limit",
    "Money",
    "OneHand",
    "PotAwards",
    "Round",
    "Stakes",
    "parse",
    "parse_players",
    "seat_number",
]
