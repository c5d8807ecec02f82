"""A host who enters the betting, and does nothing else."""

from collections.abc import Iterable, Iterator
from random import Random

from table.commands import Command
from table.sim.sloppy.betting import BIG_BLIND, SMALL_BLIND, Action
from table.sim.sloppy.habits import Habits
from table.sim.sloppy.timeline import Cue

_TAP_S = 0.6  # The console's buttons pause after each action.


class Host:
    def __init__(self, habits: Habits, rng: Random) -> None:
        self._habits, self._rng = habits, rng
        self._enters_folds = rng.choice((1.0, 0.5, 0.0))

    def entries(self, actions: Iterable[Action], by: float) -> Iterator[Cue]:
        """A host who is still behind at the time `by` catches up then."""
        habits, rng, at = self._habits, self._rng, 0.0
        for acted_at, seat, verb, to in actions:
            if verb != "fold" or rng.random() < self._enters_folds:
                late_s = habits.distracted_s if rng.random() < habits.distracted else habits.entry_s
                at = max(at + _TAP_S, acted_at + rng.uniform(*late_s))
                yield Cue(min(at, by), Command(verb, seat, chips=(to,) if verb == "bet" else ()))


def terms(button: int, stacks: dict[int, int], since: float, until: float) -> Iterator[Cue]:
    """They are all set again, so that no hand's outcome spoils the next one's entries."""
    commands = [
        Command("blinds", chips=(SMALL_BLIND, BIG_BLIND)),
        Command("button", button),
        *(Command("stack", seat, chips=(chips,)) for seat, chips in stacks.items()),
    ]
    for n, command in enumerate(commands, start=1):
        yield Cue(since + (until - since) * n / (len(commands) + 1), command)
