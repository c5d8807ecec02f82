"""A finished hand, step by step, as snapshots that the TV's components can draw."""

from dataclasses import replace

from table import showdown, views
from table.history import summary
from table.history.summary import HandSummary, Names
from table.records import replay
from table.records.record import Reveal
from table.secrecy import View, Visible
from table.settings import Settings
from table.views import Shape, Snapshot, TableStatus
from table.views.shapes import Street

_ENDINGS = {
    "folds": "The others have folded",
    "showdown": "The showdown",
    "not shown": "No winner was shown",
    "unfinished": "The hand was not played out",
    "misdeal": "A misdeal",
    "unsure": "The table could not tell who won",
    "awarded": "The host named the winner",
}


class Frame(Shape):
    street: Street
    seat: int | None
    """Whose doing this is."""
    caption: str
    """It follows the name of that seat's player, if there is one."""
    move: int | None
    """The number under which this decision can be reviewed."""
    reason: str | None = None
    """Why a bot made this move. It is given only if the bot's cards are public."""
    snapshot: Snapshot


class Replay(Shape):
    hand: HandSummary
    frames: list[Frame]


def of(record: Visible, names: Names) -> Replay:
    about = summary.of(record, names)
    seated = {n: f"Seat {n}" for n in range(1, max(2, *(s.seat for s in record.seats), 0) + 1)}
    seated |= {seat.seat: seat.player.name for seat in about.seats}
    bets = record.bets if record.bets and record.bets.moves else None
    *steps, last = replay.steps(replace(record, names=seated, bets=bets))
    frames = [_frame(step, step.cue.caption, over=False) for step in steps if step.cue.caption]
    for frame in frames:
        frame.reason = None if frame.move is None else record.explanation(frame.move)
    frames.append(_frame(last, _ENDINGS[about.ending], over=True))
    for frame in frames if about.betting == "unpaid" else ():
        if betting := frame.snapshot.betting:
            betting.incomplete = False  # Every bet is in, and only the winner is missing.
    return Replay(hand=about, frames=frames)


def _frame(step: replay.Step[Visible], caption: str, over: bool) -> Frame:
    """It has odds only while every live hand is known."""
    hand, cue = step.hand, step.cue
    known = len(hand.live) == 1 or showdown.whole_hands(hand).keys() >= set(hand.live)
    with_odds = known and not hand.misdeal and not hand.unsure
    # If it were revealed any sooner, the best hand would win before the betting.
    hand = replace(hand, reveal=Reveal(0, 0) if with_odds and over else None)
    seen = views.snapshot(hand, View.ROOM, Settings(), TableStatus(), with_odds)
    seen.readers, seen.warnings, seen.has_deck = [], [], True
    seen.publishing = hand.privacy.published
    for winner in showdown.winners(hand) if over and hand.bets and hand.bets.won else ():
        seen.seat(winner).winner = True  # It may be of a side pot, or with unshown cards.
    return Frame(street=seen.street, seat=cue.seat, caption=caption, move=cue.move, snapshot=seen)
