"""What SQL can't do for format 3: newer figures for its hands, and a log of its hand in play."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from pydantic import TypeAdapter

from table import habits, hand, tally
from table.betting.ledger import Ledger
from table.cards import Card, Spot
from table.commands import Command, parse
from table.errors import DamagedHandError
from table.events import Event, Order, Sight
from table.hand.felt import Felt
from table.hand.rests import Rest
from table.hand.visits import Visits
from table.log import Log
from table.money.account import Entry
from table.money.accounts import Accounts, Result, carried
from table.money.chips import chips
from table.records.flight_recorder import HOST, STRANGER
from table.records.recorder import Notes
from table.secrecy.announcements import Announcements
from table.secrecy.embargo import Embargo
from table.settings import Settings, TableSection, Timing
from table.state import Done, State
from table.storage import hands, logs, nights


def convert(database: Connection) -> None:
    _add_figures(database)
    # A hand in play that is a log already is left alone, and so is one that can't be read.
    for (blob,) in database.execute("SELECT play FROM hand_in_play").fetchall():
        with suppress(*logs.UNREADABLE):
            logs.save_in_play(database, _log(logs.unzip(blob)))


def _add_figures(database: Connection) -> None:
    """The figures that take odds are kept as they are, which makes this quick."""
    columns = ", ".join(f"{name} = ?" for name in (*habits.Habits._fields, "pot", "staked"))
    for (number,) in database.execute("SELECT DISTINCT hand FROM tallies").fetchall():
        with suppress(DamagedHandError):
            if record := hands.visible(database, number):
                played, pots = habits.of(record), tally.pots_won(record)
                stakes = tally.stakes_of(record)
                rows = [(*played[n], pots.get(n), stakes.get(n), number, n) for n in played]
                query = f"UPDATE tallies SET {columns} WHERE hand = ? AND seat = ?"
                database.executemany(query, rows)
    nights.add_up_totals(database)


def _log(play: dict[str, Any]) -> Log:
    notes, earlier = play["notes"], play["earlier_notes"]
    done = []
    for command, before in play["done"]:
        its_notes = notes if before["number"] == play["hand"]["number"] else earlier
        done.append(Done(_load(Command, command), _state(play, before, its_notes)))
    state = replace(
        _state(play, play["hand"], notes),
        done=tuple(done),
        announcements=Announcements(
            notes["announced"], earlier["announced"], notes["most_viewers"]
        ),
    )
    if state.ledger.secret:  # The stacks stay secret until other cards are dealt.
        dealt = next((d.before for d in done if d.before.cards.hand.deck), None)
        ended = dealt.cards.hand if dealt else None
        if dealt and ended:
            state = replace(state, ledger=_as_dealt(state.ledger, dealt.ledger, ended.number))
        embargo = Embargo.on(ended or state.cards.hand, play["now"], certain=not ended)
        state = replace(state, embargo=embargo)
    return Log(state, (), tuple(_events(notes["looks"], state.settings)), notes["whole"])


def _state(play: dict[str, Any], stored: dict[str, Any], notes: dict[str, Any]) -> State:
    ledger, game = _ledger(stored["ledger"], stored["number"]), stored["game"][0]
    entered = hand.Entered(all_in=tuple(stored["ledger"]["all_in"]))
    cards = _load(hand.Hand, stored | {"game": game})
    seen = tuple(Visits.of(claim) for seat in cards.seats for claim in seat.claims)
    cards = replace(cards, entered=entered, visits=seen)
    settings = TableSection(seats=len(cards.seats), muck=play["muck_reader"], game=game)
    privacy = notes["published"], notes["delay_s"], notes["sealed"]
    if cards.deck:
        settings = settings.model_copy(update={"publish_hands": privacy[0], "delay_s": privacy[1]})
    felt = Felt.recalled(Timing(), _load(tuple[Rest, ...], play["rests"]))
    return State(
        settings,
        hand.Tracker(settings.muck, felt, cards, cards.game, play["now"]),
        ledger,
        _load(Notes, notes | {"reasons": notes["events"], "privacy": privacy}),
    )


def _ledger(stored: dict[str, Any], hand: int) -> Ledger:
    """Each stack opens an account, which becomes its player's once the table reads the seating."""
    of_stacks = [change for change in stored["changes"] if change[0] in ("stack", "rebuy")]
    others = [change for change in stored["changes"] if change not in of_stacks]
    ledger: Ledger = _load(Ledger, stored | {"changes": others})
    stacks = {-n: carried(stack, stored["lost_track"]) for n, stack in ledger.terms.stacks if stack}
    accounts = Accounts(stacks)
    for verb, seat, (amount,) in of_stacks:
        counts = verb == "stack" and -seat in stacks
        accounts = accounts.entering(
            -seat, Entry("correction" if counts else "buy-in", amount, hand)
        )
        if counts and ledger.acts:  # Format 3 did not say whether the count had the pot in it.
            accounts = accounts.with_account(
                -seat, (*accounts.of(-seat), Entry("incomplete", 0, hand))
            )
    withheld = (Result(hand - 1),) if stored["secret"] else ()
    return replace(ledger, accounts=accounts, withheld=withheld)


def _as_dealt(ledger: Ledger, dealt: Ledger, hand: int) -> Ledger:
    """Secret stacks would tell who won, so the accounts open with those of the hand before."""
    now, before = ledger.accounts, dealt.accounts
    nets = {who: now.balance(who).stack - before.balance(who).stack for who in now.by_player}
    return replace(ledger, accounts=before, withheld=(Result(hand, chips(nets)),))


def _events(looks: list[Any], table: TableSection) -> Iterator[Event]:
    spots: dict[str, Spot] = {spot.name: spot for spot in Settings(table=table).layout}
    for at, spot, heard in looks:
        if spot == HOST:
            yield Order(at, parse(heard, table.seats))
        elif isinstance(heard, str):
            yield Sight(at, spots[spot], None, "faulty" if heard == "faulty" else "garbled")
        else:
            cards = frozenset(Card(*tag.rsplit(":", 1)) for tag in heard if tag != STRANGER)
            yield Sight(at, spots[spot], cards, strangers=heard.count(STRANGER))


def _load(kind: Any, value: object) -> Any:
    return TypeAdapter(kind).validate_python(value)
