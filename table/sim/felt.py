"""What is truly on a simulated table, for the demo's page to draw."""

from collections.abc import Iterable

from table.cards import Spot
from table.sim.decks import CARDS
from table.sim.moves import Break, Mend, Move, Place
from table.views import Shape


class SimulatedSpot(Shape):
    spot: str
    tags: list[str]
    """What lies there, as a script names it: `A:As`, or `uid:` and the id of any other tag."""
    faults: list[str]


class SimulatedFelt(Shape):
    """What lies on each spot, whatever the readers make of it."""

    spots: list[SimulatedSpot]

    @classmethod
    def after(cls, standing: Iterable[Move], layout: Iterable[Spot]) -> "SimulatedFelt":
        spots = {spot: SimulatedSpot(spot=spot.name, tags=[], faults=[]) for spot in layout}
        for move in standing:
            match move:
                case Place(spot, uid, echo=False):
                    spots[spot].tags.append(_named(uid))
                case Break(at, fault):
                    for spot in [at] if at else spots:
                        spots[spot].faults.append(fault)
                case Mend(Spot() as spot):
                    spots[spot].faults.clear()
        return cls(spots=list(spots.values()))


def _named(uid: bytes) -> str:
    return f"{card.deck}:{card.face}" if (card := CARDS.get(uid)) else f"uid:{uid.hex()}"
