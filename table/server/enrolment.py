"""Enrolling and checking from the host's console, while the table runs.

Both name the cards that they hear, so neither may hear a hand. They start only between hands, take
only what is newly laid on the board, are announced to the room, and stop when a deal begins.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import Literal, TypeAlias

from firmware import Reading, Status
from table.cards import BOARD, Card, Spot, spoken
from table.decks.enrolment import (
    ControlEnrolment,
    Enrolment,
    Renewal,
    Replacement,
    Request,
    lacking,
)
from table.decks.just_laid import JustLaid
from table.decks.names import described, described_in
from table.decks.reader_advice import ReaderAdvice
from table.errors import RefusedError, UserError
from table.events import DecksOpened
from table.secrecy.embargo import why_decks_are_closed
from table.server.doctor import ConsoleDoctor
from table.server.persistence import Persistence
from table.storage import tags
from table.table import Table
from table.views import Shape

Task: TypeAlias = Literal["enrol", "renew", "check", "replace", "control"]

_DECK_TASKS = ("enrol", "renew")
_MAX_WAITING = 52  # Tags may be laid faster than the disk takes them.


class Progress(Shape):
    task: Task
    deck: str | None
    command: str | None
    wanted: list[str]
    """The cards still to come, the next first. A check takes them in any order."""
    finished: bool
    reply: str | None
    """What came of the last tag."""


@dataclass
class Job:
    task: Task
    deck: str | None = None
    face: str | None = None
    command: str | None = None
    heard: set[str] = field(default_factory=set)
    read: dict[str, bytes] = field(default_factory=dict)  # A renewal's tags wait here.
    faces: tuple[str, ...] = ()  # A renewal reads these, even if the game is changed meanwhile.
    skipped: list[str] = field(default_factory=list)
    finished: bool = False  # Only a task that wants one tag sets this.
    reply: str | None = None


class ConsoleEnrolment:
    def __init__(self, table: Table, persistence: Persistence, doctor: ConsoleDoctor) -> None:
        self._table, self._persistence, self._doctor = table, persistence, doctor
        self._job: Job | None = None
        self._unheard: dict[str, set[bytes]] = {}  # Each deck's last check missed these tags.
        self._laid: asyncio.Queue[tuple[Job, frozenset[bytes]]] = asyncio.Queue(_MAX_WAITING)
        self.follow(table.settings.layout)

    def follow(self, layout: Mapping[Spot, int]) -> None:
        """Any task ends, since the board's readers may be others now."""
        self.stop()
        self._board = {layout[spot] for spot in BOARD}
        self._elsewhere: dict[int, frozenset[bytes]] = {}  # The other readers hear these.
        self._just_laid, self._advice = JustLaid(), ReaderAdvice(layout)
        self._landed: dict[int, tuple[frozenset[bytes], float]] = {}  # The key is the channel.

    @property
    def progress(self) -> Progress | None:
        if not (job := self._job):
            return None
        if job.task in _DECK_TASKS:
            wanted = self._wanted(job)
        elif job.task == "check":
            wanted = lacking(self._faces, job.heard)
        else:
            wanted = [job.face] if job.face and not job.finished else []
        finished = job.finished if job.task == "control" else not wanted
        shared = {name: getattr(job, name) for name in ("task", "deck", "command", "reply")}
        return Progress(**shared, wanted=wanted, finished=finished)

    @property
    def obstacle(self) -> str | None:
        """Why the decks can't be touched now."""
        if self._doctor.state:
            return "The doctor has the readers. Stop it first, under Readers."
        return why_decks_are_closed(self._table.state.cards)

    @property
    def _faces(self) -> tuple[str, ...]:
        return self._table.settings.table.faces

    def unheard(self, deck: str) -> list[str]:
        """The cards that the last check did not hear, and that have had no new sticker since."""
        cards = self._persistence.stored.cards
        missed = {cards.get(uid) for uid in self._unheard.get(deck, ())}
        return [face for face in self._faces if Card(deck, face) in missed]

    def start(self, job: Job | None) -> None:
        """None makes way for a change of the decks that reads no tag."""
        if self.obstacle:
            raise RefusedError(self.obstacle)
        if job and job.task in ("check", "replace") and not self._enrolled(job.deck):
            raise UserError(f"There is no deck {job.deck}. Enrol it first.")
        if job and job.task == "enrol" and not self._wanted(job):
            raise RefusedError(
                f"{job.deck} exists, with all {len(self._faces)} cards, so there is nothing to add "
                "to it. Replace it, or choose another name."
            )
        if job and job.face and job.face not in self._enrolled(job.deck):
            raise UserError(f"Deck {job.deck} lacks the {spoken(job.face)}. Enrol the rest of it.")
        self._job, self._landed = job and replace(job, faces=self._faces), {}
        self._table.append(DecksOpened(self._table.now))
        self._table.status = replace(self._table.status, enrolling=job is not None)

    def stop(self) -> None:
        if self._job:
            self._job = None
            self._table.status = replace(self._table.status, enrolling=False)

    def skip(self) -> None:
        job = self._enrolling()
        for face in self._wanted(job)[:1]:
            job.skipped = [*(other for other in job.skipped if other != face), face]
            self._say(job, f"The {spoken(face)} will be asked for last.")

    async def undo(self) -> None:
        job = self._enrolling()
        if not self._wanted(job):
            job.task = "enrol"  # A renewal that has finished has no old deck to keep.
        reply = await self._persistence.write(lambda db: _enrolment(job, db, self._faces).undo())
        self._say(job, reply)

    def intercept(self, reading: Reading) -> Reading:
        """Returns the reading as the hand should have it: meanwhile the board is empty."""
        laid, advice = self._just_laid.laid(reading), self._advice.about(reading)
        on_the_board, hand = reading.channel in self._board, self._table.state.cards.hand
        if reading.clean and not on_the_board:
            self._elsewhere[reading.channel] = reading.uids
        if self._job and not hand.over and sum(seat.dealt_in for seat in hand.seats) > 1:
            self.stop()
        if not (job := self._job):
            return reading
        if not on_the_board:
            self._say(job, "Lay it on one of the board's five spots." if laid else None)
            return reading
        self._say(job, advice)
        if not reading.clean:
            return reading
        if (laid := self._settled(reading, laid)) and not self._laid.full():
            self._laid.put_nowait((job, laid))
        return Reading(reading.at, reading.channel, Status.EMPTY)

    async def run(self) -> None:
        while True:
            job, laid = await self._laid.get()
            if job is not self._job or (self.progress and self.progress.finished):
                continue
            try:
                hearing = job.task == "check"
                self._say(job, self._hear(job, laid) if hearing else await self._store(job, laid))
            except UserError as error:
                self._say(job, str(error))

    def _settled(self, reading: Reading, laid: frozenset[bytes]) -> frozenset[bytes]:
        """An enrolled card must lie as long as any that the room sees: it may be a burn."""
        earlier, since = self._landed.pop(reading.channel, (frozenset(), 0.0))
        uids = (earlier & reading.uids | laid).difference(*self._elsewhere.values())
        since = reading.at if laid else since
        lain = reading.at - since >= self._table.settings.timing.board_latch_s
        if lain or uids.isdisjoint(self._persistence.stored.cards):
            return uids
        self._landed[reading.channel] = uids, since
        return frozenset()

    def _hear(self, job: Job, laid: frozenset[bytes]) -> str:
        meanings = [self._meaning(uid) for uid in sorted(laid)]
        job.heard |= {m.face for m in meanings if isinstance(m, Card) and m.deck == job.deck}
        if job.deck and job.heard:
            missed = {Card(job.deck, face) for face in lacking(self._faces, job.heard)}
            cards = self._persistence.stored.cards
            self._unheard[job.deck] = {uid for uid, card in cards.items() if card in missed}
        # A stranger's id is not shown: it may be a bank card's.
        names = (described_in(self._faces, m) if m else "not enrolled" for m in meanings)
        return " ".join(f"That is {name}." for name in names)

    async def _store(self, job: Job, laid: frozenset[bytes]) -> str:
        def store(database: Connection) -> tuple[str, bool]:
            before = (request := _request(job, database, self._faces)).prompt
            return request.offer(laid) if before else "", request.prompt != before

        reply, stored = await self._persistence.write(store)
        if not stored:
            return reply
        job.finished = True
        self._unheard.get(job.deck or "", set()).difference_update(laid)
        renewed = (Card(job.deck or "", face) for face, uid in job.read.items() if uid in laid)
        meaning = next(renewed, None) or self._meaning(min(laid))
        return f"That is now {described(meaning)}." if meaning else reply

    def _wanted(self, job: Job) -> list[str]:
        if job.task == "renew":
            return lacking(job.faces, job.read, job.skipped)
        return lacking(self._faces, self._enrolled(job.deck), job.skipped)

    def _enrolling(self) -> Job:
        if not self._job or self._job.task not in _DECK_TASKS:
            raise RefusedError("No deck is being enrolled. Start enrolling first.")
        return self._job

    def _enrolled(self, deck: str | None) -> set[str]:
        return {card.face for card in self._persistence.stored.cards.values() if card.deck == deck}

    def _meaning(self, uid: bytes) -> tags.Meaning | None:
        return self._persistence.stored.cards.get(uid) or self._persistence.stored.controls.get(uid)

    def _say(self, job: Job, reply: str | None) -> None:
        if reply:
            job.reply = reply
            self._table.on_change()


def _request(job: Job, database: Connection, faces: tuple[str, ...]) -> Request:
    if job.command:
        return ControlEnrolment(database, job.command)
    if job.face:
        return Replacement(database, Card(job.deck or "", job.face))
    return _enrolment(job, database, faces)


def _enrolment(job: Job, database: Connection, faces: tuple[str, ...]) -> Enrolment:
    if job.task == "renew":
        return Renewal(database, job.deck or "", job.faces, job.read, job.skipped)
    return Enrolment(database, job.deck or "", faces, job.skipped)
