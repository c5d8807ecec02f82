"""A sloppy dealer and fidgety players, who know what the hand really was."""

from table.sim.sloppy.dealer import SloppyDealer, Truth
from table.sim.sloppy.habits import Habits
from table.sim.sloppy.timeline import Cue, Kind

__all__ = ["Cue", "Habits", "Kind", "SloppyDealer", "Truth"]
