"""Every way that a hand can end, as each view is told of it."""

from functools import cache

from table.events import Seated
from table.history import replay
from table.secrecy import HISTORY, View, visible
from table.storage.players import Player
from tests.table.gambler import Gambler
from tests.web.states import AWKWARD, USUAL

DRAW_AND_PAIR, ACES, ACE_KINGS = ("AsKs", "QhQd"), ("AdAh", "AcAs"), ("AsKs", "AdKd")
OTHERS = ("8c4h", "2d7h", "2h8d", "4c8h", "Jc2s", "3c7d", "6c3d", "Kc6d")
FLOP, FLUSH, BLANKS, MORE_BLANKS = "2c9sTs", "4d3s", "5d3h", "6h7c"


def _showdown(gambler, *commands):
    gambler.board(FLOP + FLUSH)
    gambler.host(*commands)


def _folds(gambler):
    gambler.board(FLOP)
    gambler.host("fold 1")


def _named(gambler):
    gambler.board(FLOP + FLUSH)
    gambler.sweep()
    gambler.host("winner 2")


def _runs(*runs):
    def play(gambler):
        gambler.board(FLOP)
        gambler.host("reveal")
        for run in runs:
            gambler.lying |= {s: frozenset() for s in gambler.lying if s.name[-2:] in ("d4", "d5")}
            gambler.wait(1)
            gambler.board(run, 3)
            gambler.wait(4)

    return play


# Each has the first two seats' cards, and what happens once the others have folded.
PLAYS = {
    "folds": (DRAW_AND_PAIR, _folds),
    "not-shown": (DRAW_AND_PAIR, _showdown),
    "revealed": (DRAW_AND_PAIR, lambda gambler: _showdown(gambler, "reveal")),
    "named": (DRAW_AND_PAIR, _named),
    "split": (ACES, _runs(BLANKS)),
    "scooped": (DRAW_AND_PAIR, _runs(BLANKS, MORE_BLANKS)),
    "one-each": (DRAW_AND_PAIR, _runs(FLUSH, BLANKS)),
    "shared": (ACE_KINGS, _runs(FLUSH, BLANKS)),
    "three-runs": (DRAW_AND_PAIR, _runs(FLUSH, BLANKS, MORE_BLANKS)),
    "unsure": (("AsKs", "Qh"), _showdown),
}


@cache
def endings(seats, names="usual"):
    """By name, and then by view. The replay is the history's last frame."""
    found = {}
    for name, (holes, play) in PLAYS.items():
        gambler = _seated(seats, names)
        gambler.deal(dict(zip(range(1, seats + 1), holes + OTHERS, strict=False)))
        gambler.wait(4)
        gambler.host(*(f"fold {seat}" for seat in range(3, seats + 1)))
        play(gambler)
        found[name] = _views(gambler)
    found["paid"] = _views(_all_in(seats, names))
    found["side-pot"] = _views(_all_in(seats, names, "reveal"))
    return found


def _seated(seats, names, **table):
    gambler = Gambler(seats=seats, delay_s=0, **table)
    players = enumerate((USUAL if names == "usual" else AWKWARD)[:seats], 1)
    gambler.table.append(Seated(gambler.table.now, {n: Player(n, name) for n, name in players}))
    return gambler


def _all_in(seats, names, *commands):
    """The first seat is short and has the best hand, and the second takes any side pot."""
    gambler, numbers = _seated(seats, names, reveal_all_ins=False), range(1, seats + 1)
    gambler.sit({seat: 400 if seat == 1 else 1500 for seat in numbers})
    gambler.deal(dict(zip(numbers, DRAW_AND_PAIR + OTHERS, strict=False)))
    gambler.host(f"bet {gambler.desk.to_act.seat} 1500")
    while turn := gambler.desk.to_act:
        gambler.host(f"{'call' if turn.seat <= 3 else 'fold'} {turn.seat}")
    _showdown(gambler, *commands)
    return gambler


def _views(gambler):
    gambler.sweep()
    gambler.wait(61)
    for _ in range(60):  # The delayed view plays the hand at its own pace.
        gambler.wait(2)
    seen = {view.value: gambler.see(view) for view in View}
    names = {seat.seat: seat.name for seat in seen["room"].seats}
    seen["replay"] = replay.of(visible(gambler.records[1], HISTORY), names).frames[-1].snapshot
    return {view: snapshot.model_dump(mode="json") for view, snapshot in seen.items()}
