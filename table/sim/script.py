"""Reads table scripts, the language of docs/scripts.md. All is checked before anything runs."""

import re
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import equity
from hwsim import Fault
from table import settings
from table.errors import UserError, suggest
from table.hand import Card, Spot
from table.settings import Settings, TableSection
from table.sim import expectations
from table.sim.decks import DECKS, uid_of
from table.sim.expectations import Expect
from table.sim.moves import Break, Lift, Mend, Move, Place
from table.views import View

MAX_CHARACTERS = 4_000_000
MAX_WAIT_S = 3600

_USAGE = {
    "table": "table seats=6 muck=yes, on the first line only",
    "place": "place seat1a As",
    "lift": "lift seat1a, or lift all",
    "wait": "wait 1.5",
    "fault": "fault seat2a unplugged",
    "mend": "mend seat2a",
    "show": "show, or show room",
    "expect": "expect street flop",
}


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Show:
    view: View


Step: TypeAlias = Move | Wait | Show | Expect


class Script(NamedTuple):
    settings: Settings
    steps: list[tuple[int, Step]]  # with their line numbers


def parse(text: str, default: Settings) -> Script:
    """The script is for the default table, unless its first line describes another."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"A script can have {MAX_CHARACTERS:,} characters at most. Split it.")
    script, first = Script(default, []), True
    for number, line in enumerate(text.split("\n"), start=1):
        if not (words := line.partition("#")[0].lower().split()):
            continue
        try:
            if first and words[0] == "table":
                script = Script(_table(" ".join(words[1:])), [])
            else:
                script.steps.extend((number, step) for step in _steps(words, script.settings))
        except (UserError, ValueError) as error:
            raise UserError(f"line {number}: {error}") from error
        first = False
    return script


def _table(text: str) -> Settings:
    values = {}
    for pair in re.sub(" ?= ?", "=", text).replace(",", " ").split():
        key, _, value = pair.partition("=")
        if key not in TableSection.model_fields:
            raise UserError(f"a table has no {key!r}. {suggest(key, TableSection.model_fields)}")
        if key in values:
            raise UserError(f"{key} is given twice. Keep one.")
        values[key] = value
    return settings.check({"table": values})


def _steps(words: list[str], table: Settings) -> list[Step]:
    match words:
        case ["place", spot, *cards] if cards:
            return [Place(_spot(spot, table), uid) for uid in _uids(cards)]
        case ["lift", "all"]:
            return [Lift(None)]
        case ["lift", spot]:
            return [Lift(_spot(spot, table))]
        case ["wait", seconds]:
            return [Wait(_seconds(seconds))]
        case ["fault", spot, fault]:
            if fault not in list(Fault):
                raise UserError(f"there is no fault {fault!r}. {suggest(fault, Fault)}")
            return [Break(_spot(spot, table), Fault(fault))]
        case ["mend", spot]:
            return [Mend(_spot(spot, table))]
        case ["show"]:
            return [Show(View.LIVE)]
        case ["show", "live" | "room" as view]:
            return [Show(View(view))]
        case ["expect", *what] if what:
            return [expectations.parse(what, table.table.seats, [s.name for s in table.layout])]
    if words[0] in _USAGE:
        raise UserError(f"can't read {' '.join(words)[:60]!r}. Write it as: {_USAGE[words[0]]}.")
    raise UserError(f"there is no command {words[0][:40]!r}. {suggest(words[0][:40], _USAGE)}")


def _spot(name: str, table: Settings) -> Spot:
    for spot in table.layout:
        if spot.name == name:
            return spot
    muck = ", and muck" if table.table.muck else ""
    raise UserError(
        f"this table has no spot {name[:40]!r}. It has seat1a to seat{table.table.seats}b, board1 "
        f"to board5{muck}. A first line such as 'table seats=6 muck=yes' gives it more."
    )


def _uids(words: list[str]) -> list[bytes]:
    text = " ".join(words)
    if text.startswith("uid:"):
        digits = re.sub("[ :]", "", text.removeprefix("uid:"))
        if not re.fullmatch("[0-9a-f]{8}([0-9a-f]{6}){0,2}", digits):
            raise UserError("a tag's id is 4, 7 or 10 bytes of hex, as in uid:04A1B2C3D4E5F6.")
        return [bytes.fromhex(digits)]
    uids, deck = [], "A"
    for n, part in enumerate(re.split(r"(\w+):", text)):
        if n % 2 == 0:
            uids += [uid_of(Card(deck, face)) for face in equity.parse_cards(part)]
        elif (deck := part.upper()) not in DECKS:
            raise UserError(f"there is no deck {deck[:40]!r}. Write As for deck A, or B:As for B.")
    if not uids:
        raise UserError(f"no card is named. Write it as: {_USAGE['place']}.")
    return uids


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > MAX_WAIT_S:
        raise UserError(
            f"can't wait {text[:40]!r}. Give seconds from 0 to {MAX_WAIT_S}, as in: wait 1.5"
        )
    return float(text)
