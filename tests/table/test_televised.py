"""28 televised hands of hold'em, Omaha and short deck, each through the simulated readers."""

import pokerkit
import pytest

from table.settings import Settings
from table.sim import runner, script
from tests.equity.spots import HAND_TYPES
from tests.table import recorded

FILES, pytestmark = recorded.find("televised/*.phh")
RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANKS = dict(zip("23456789TJQKA", RANK_WORDS.split(), strict=True))


def check_name(seat, board, game):
    kind = HAND_TYPES[game]
    best = kind.from_game("".join(seat.cards), "".join(board))
    assert kind("".join(seat.best_five)) == best
    assert set(seat.best_five) <= {*seat.cards, *board}
    assert game != "omaha" or len(set(seat.best_five) & set(seat.cards)) == 2
    category, top = best.entry.label.value.lower(), RANKS[seat.best_five[0][0]]
    start = {"high card": f"{top} high", "one pair": f"pair of {top}"}
    assert seat.hand_name.startswith(start.get(category, f"{category}, {top}"))


@pytest.mark.parametrize("file", sorted(FILES), ids=lambda file: file.stem)
@pytest.mark.parametrize(
    "through_bus", [False, pytest.param(True, marks=pytest.mark.soak)], ids=["readings", "bus"]
)
def test_the_hand(file, through_bus):
    history = pokerkit.HandHistory.loads(file.read_text())
    seats = range(1, len(history.starting_stacks) + 1)
    # The peer is slow before the flop, so the odds before any fold are left to the soak.
    deal = recorded.Deal(history, seats, muck=False, from_the_deal=through_bus)
    lines = [f"table seats={len(seats)} game={deal.game} bus={through_bus}", *deal.lines]

    for state in deal.check(runner.run(script.parse("\n".join(lines), Settings())), file):
        live = [seat for seat in state.seats if seat.status == "live"]
        for seat in live if state.board and len(live) > 1 else ():
            check_name(seat, state.board, deal.game)
    if history.finishing_stacks:
        stacks = zip(seats, history.starting_stacks, history.finishing_stacks, strict=True)
        # Half a pot can be less than its winner put in, with the ante.
        assert set() < {seat for seat, before, after in stacks if after > before} <= deal.winners()
