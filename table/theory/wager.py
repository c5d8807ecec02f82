"""The frequencies of the AKQ game, for a bet of any size."""

from typing import NamedTuple

from table.wording import percent


class Wager(NamedTuple):
    pot: float  # This leaves out the bet.
    risk: float
    call: float

    @property
    def bluffs_per_value_bet(self) -> float:
        """With this many, a call gains nothing."""
        return self.call / (self.pot + self.risk)

    @property
    def bluff_share(self) -> float:
        return self.call / (self.pot + self.risk + self.call)

    @property
    def calling_frequency(self) -> float:
        """Against this, a bluff gains nothing."""
        return self.pot / (self.pot + self.risk)

    def sentence(self, verb: str, risk: str, pot: str) -> str:
        return (
            f"When a {verb} risks {risk} to win {pot}, neither player "
            f"can be exploited if {percent(self.bluff_share)} of such {verb}s are bluffs and "
            f"{percent(self.calling_frequency)} of the hands that can beat a bluff call."
        )
