"""A home game's dealer, players and host, who know what each hand really was."""

from table.sim.sloppy.dealer import Dealt, SloppyDealer
from table.sim.sloppy.habits import TABLES, Habits
from table.sim.sloppy.timeline import Cue
from table.sim.sloppy.truth import Truth

__all__ = ["TABLES", "Cue", "Dealt", "Habits", "SloppyDealer", "Truth"]
