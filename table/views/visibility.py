"""Who may see what. Everything that a viewer learns of a hand comes through `snapshot`."""

from dataclasses import dataclass

from table.hand import Spot, State
from table.settings import Settings
from table.views import odds
from table.views.snapshot import Demo, ReaderState, SeatState, Snapshot, Street, View

_STREETS: dict[int, Street] = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}


@dataclass(frozen=True)
class Facts:
    """All that the table knows, secrets included."""

    state: State
    has_deck: bool
    faulty: frozenset[Spot] = frozenset()
    warming_up: bool = False
    demo: Demo | None = None


def snapshot(facts: Facts, settings: Settings, view: View) -> Snapshot:
    hand = facts.state.hand
    # Cards and their odds arrive together, so the cards wait for the engine too.
    face_up = view is View.LIVE and not facts.warming_up
    # A card that has only just landed on the board may be a burn or a hole card, and so a secret.
    board = hand.board if face_up else hand.latched_board
    chances = odds.of(hand, settings.table.folded_cards_dead) if face_up else {}
    return Snapshot(
        view=view,
        game=settings.table.game,
        hand=hand.number,
        street=_STREETS[len(board)] if hand.number else "idle",
        board=[card.face for card in board],
        seats=[
            SeatState(
                seat=seat.number,
                name=f"Seat {seat.number}",
                status="live" if seat.live else "folded" if seat.cards else "empty",
                cards=[card.face for card in seat.cards] if face_up else [],
                cards_read=len(seat.cards),
                **chances[seat.number]._asdict() if seat.number in chances else {},
            )
            for seat in hand.seats
        ],
        readers=[ReaderState(spot=s.name, ok=s not in facts.faulty) for s in settings.layout],
        folded_cards_dead=settings.table.folded_cards_dead,
        warming_up=facts.warming_up,
        warnings=_warnings(facts),
        demo=facts.demo,
    )


def _warnings(facts: Facts) -> list[str]:
    warnings = [
        f"One card is heard on both {a.name} and {b.name}."
        for a, b in facts.state.felt.shared_spots()
    ]
    if not facts.has_deck:
        warnings.append("No deck is enrolled. Stop the table, and run: pokertable deck enrol A")
    return warnings
