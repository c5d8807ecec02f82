"""The `expect` lines of a table script."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias, get_args

import equity
from table.errors import UserError
from table.views import Snapshot
from table.views.snapshot import Street

Probe: TypeAlias = Callable[[Snapshot, Sequence[str]], object]


class UnmetError(Exception):
    """An `expect` line did not hold."""


@dataclass(frozen=True)
class Expect:
    text: str
    probe: Probe
    wanted: object

    def check(self, line: int, snapshot: Snapshot, reasons: Sequence[str]) -> None:
        if (found := self.probe(snapshot, reasons)) != self.wanted:
            raise UnmetError(f"line {line}: expected {self.text}, but found {found}.")


def parse(words: list[str], seats: int, spots: Sequence[str]) -> Expect:
    text = " ".join(words)
    numbers = [str(n + 1) for n in range(seats)]
    match words:
        case ["hand", number] if re.fullmatch("[0-9]{1,9}", number):
            return Expect(text, lambda s, _: s.hand, int(number))
        case ["street", street] if street in get_args(Street):
            return Expect(text, lambda s, _: s.street, street)
        case ["board", *cards] if cards:
            return Expect(text, lambda s, _: s.board, _cards(cards))
        case ["seat", seat, "empty" | "live" | "folded" as status] if seat in numbers:
            return Expect(text, lambda s, _: s.seats[int(seat) - 1].status, status)
        case ["seat", seat, "cards", *cards] if seat in numbers and cards:
            return Expect(
                text, lambda s, _: sorted(s.seats[int(seat) - 1].cards), sorted(_cards(cards))
            )
        case ["seat", seat, "equity", share] if seat in numbers and (
            typed := re.fullmatch(r"none|[0-9]+(?:\.([0-9]{1,4}))?%", share)
        ):
            places = len(typed[1] or "")
            return Expect(text, lambda s, _: _percent(s.seats[int(seat) - 1].equity, places), share)
        case ["reader", spot, "ok" | "faulty" as health] if spot in spots:
            n = spots.index(spot)
            return Expect(text, lambda s, _: "ok" if s.readers[n].ok else "faulty", health)
        case ["reason", *part] if part:
            start = " ".join(part)
            return Expect(text, lambda _, reasons: _latest(reasons, start), start)
    raise UserError(
        f"can't expect {text[:60]!r}. Write: hand N, street NAME, board CARDS, seat N live (or "
        "folded, empty), seat N cards CARDS, seat N equity 46.2%, reader SPOT ok (or faulty), or "
        f"reason WORDS. Seats run from 1 to {seats}."
    )


def _cards(words: list[str]) -> list[str]:
    return [] if words == ["none"] else list(equity.parse_cards(words))


def _percent(share: float | None, places: int) -> str:
    return "none" if share is None else f"{share:.{places}%}"


def _latest(reasons: Sequence[str], start: str) -> object:
    return start if any(reason.startswith(start) for reason in reasons) else list(reasons)[-3:]
