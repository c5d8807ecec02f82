"""Turns a hand's tape into a table script, with stand-ins for the cards that nobody was shown."""

from collections import defaultdict
from collections.abc import Iterator

import equity
from table.records.records import FAULTY, GARBLED, HOST, STRANGER, Look, Record, Tape

_FAULTS = {FAULTY: "unplugged", GARBLED: "noisy"}
_LEAD_S = 1.0
_MAX_WAIT_S = 3600


def write(record: Record, tape: Tape) -> str:
    looks = sorted(tape.looks, key=lambda look: look.at)
    given = (str(look.heard).split() for look in looks if look.spot == HOST)
    typed = {face for words in given if words[0] in ("board", "show") for face in words[2:]}
    names = _names(record, looks, set(equity.DECK if record.published else tape.public), typed)
    # A seat's record leaves out a hidden card that was typed elsewhere, or that the game lacks.
    telling = bool(typed) or equity.GAMES[record.game].deck != equity.DECK
    notes = [f"Hand {record.number}, as the readers reported it."]
    if not record.published:
        notes.append("Cards that were never shown have stand-ins, so the odds differ.")
    if not tape.whole:
        notes.append("There were too many readings to keep, so some are missing.")
    lines = [
        *(f"# {note}" for note in notes),
        " ".join(["table", *(f"{key}={value}".lower() for key, value in tape.table.items())]),
        *_stakes(record),
        *_moves(looks, names),
        "",
        "# What the table made of it. Change these lines to what really happened.",
        *_expectations(record, names, with_cards=record.published or not telling),
    ]
    return "\n".join(lines) + "\n"


def _names(record: Record, looks: list[Look], public: set[str], typed: set[str]) -> dict[str, str]:
    """Stand-ins are given out by where and when a tag lay, so its face has no say in them."""
    paths: defaultdict[str, list[int]] = defaultdict(list)
    for n, look in enumerate(looks):
        for tag in () if isinstance(look.heard, str) else set(look.heard) - {STRANGER}:
            paths[tag].append(n)
    ours = (f"A:{face}" for face in equity.GAMES[record.game].deck if face not in public | typed)
    idle = (f"B:{face}" for face in equity.DECK)
    names = {}
    for tag in sorted(paths, key=lambda tag: (paths[tag], tag.rpartition(":")[0])):
        deck, _, face = tag.rpartition(":")
        if deck == record.deck and face in public:
            names[tag] = f"A:{face}"
        else:
            names[tag] = next(ours if deck == record.deck else idle, f"uid:{len(names):08X}")
    return names


def _stakes(record: Record) -> Iterator[str]:
    if (bets := record.bets) and bets.moves and bets.terms.blinds:
        yield "host blinds {} {}".format(*bets.terms.blinds)
        yield from (f"host {bets.terms.limit}", f"host button {bets.order[-1]}")
        yield from (f"host stack {seat} {stack}" for seat, stack in bets.terms.stacks)


def _moves(looks: list[Look], names: dict[str, str]) -> Iterator[str]:
    now = -_LEAD_S
    lying: defaultdict[str, set[str]] = defaultdict(set)
    faults: dict[str, str] = {}
    strangers: dict[tuple[str, int], str] = {}
    for at, spot, heard in looks:
        lines = []
        if spot == HOST:
            lines += ["show"] * (heard in ("next", "misdeal")) + [f"host {heard}"]
        elif faults.get(spot) != heard:
            lines += [f"mend {spot}"] * bool(faults.pop(spot, None))
            if isinstance(heard, str):
                faults[spot] = heard
                lines.append(f"fault {spot} {_FAULTS[heard]}")
        if not isinstance(heard, str):
            here = {names[tag] for tag in heard if tag != STRANGER}
            for n in range(heard.count(STRANGER)):
                here.add(strangers.setdefault((spot, n), f"uid:5F{len(strangers):06X}"))
            before, lying[spot] = lying[spot], set()
            lines += [f"lift {spot} {tag}" for tag in sorted(before - here)]
            for tag in sorted(here - before):
                elsewhere = any(tag in tags for tags in lying.values())
                lines.append(f"{'echo' if elsewhere else 'place'} {spot} {tag}")
            lying[spot] = here
        if lines and (wait := round(max(at, now) - now, 2)):
            yield f"wait {min(wait, _MAX_WAIT_S):g}"
            now += wait
        yield from (line.replace(" A:", " ") for line in lines)


def _expectations(record: Record, names: dict[str, str], with_cards: bool) -> Iterator[str]:
    for seat in record.seats:
        yield f"expect last seat {seat.seat} {'folded' if seat.folded_on else 'live'}"
        if with_cards:
            cards = (names.get(f"{record.deck}:{face}", face) for face in seat.cards)
            faces = sorted(card.removeprefix("A:") for card in cards)
            yield f"expect last seat {seat.seat} cards {' '.join(faces) or 'none'}"
    for n, board in enumerate(record.boards, start=1):
        which = f"run {n}" if len(record.boards) > 1 else "board"
        yield f"expect last {which} {' '.join(board) or 'none'}"
    if record.rabbit:
        yield f"expect last rabbit {' '.join(record.rabbit)}"
