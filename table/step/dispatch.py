"""Hands each event to the hand, the betting and secrecy, and joins what they say."""

from typing import assert_never, get_args

import equity
from table import (
    bookkeeping,
    called,
    countdown,
    director,
    doubt,
    events,
    hand,
    night,
    player_orders,
    receipts,
    seating,
)
from table.betting import carry_over, entries
from table.commands import Bookkeeping, Command, OneHand
from table.countdown import Countdown
from table.events import Event, Order, Sight
from table.frozen import replace
from table.hand import calls
from table.records.record import Explanation
from table.secrecy import announcements, embargo
from table.state import State
from table.step import own_cards
from table.step.earlier import award_earlier, correct_earlier
from table.step.following import (
    Step,
    announce,
    catch_up,
    follow,
    seal,
    tell_the_hand,
    then_tell_the_hand,
)
from table.step.undoing import noting, undo


def step(state: State, event: Event) -> Step:
    """Raises a RefusedError for an order that makes no sense."""
    first = _take(state, event)
    taken = first.then(_count_down(own_cards.follow(first.state, event.at), event.at))
    if not taken.state.tournament:
        return taken
    return taken.then(Step(*director.follow(state, taken.state, event.at)))


def _take(state: State, event: Event) -> Step:
    cards = state.cards
    match event:
        case Sight():
            return _see(state, event)
        case Order():
            return _with_receipt(state, _obey(state, event), event.command)
        case events.Ended(at):
            return _obey(state, Order(at, Command("next"))) if cards.hand.deck else Step(state)
        case events.Configured():
            return _configure(state, event)
        case events.Seated(_, players) if players != state.seating:
            return _reseat(state, event)
        case events.Joined(_, joined) if joined != state.phones:
            state = seating.with_phones(state, joined)
        case events.Explained(_, seat, move, verb, text):
            notes = state.notes.explaining(seat, Explanation(move, verb, text))
            state = replace(state, notes=notes)
        case events.Dated(at, unix_time):
            began_at = unix_time - (at - cards.hand.began_at)
            state = replace(state, notes=replace(state.notes, began_at=began_at))
        case events.Numbered(_, number) if max(1, cards.hand.number) < number:
            state = replace(state, cards=cards.renumbered(number), done=())
        case events.Linked(_, view, kiosk):
            of = announcements.of_kiosk if kiosk else announcements.of_link
            state = announce(seal(state, view), of(cards.hand, view))
        case events.Announced(_, topic, sentence):
            state = announce(state, announcements.numbered(cards.hand, topic, sentence))
        case events.Watched(_, view, n) if n > state.announcements.peak_viewers.get(view, 0):
            peaks = {**state.announcements.peak_viewers, view: n}
            state = replace(state, announcements=replace(state.announcements, peak_viewers=peaks))
        case events.DecksOpened():
            # No hand can be brought back afterwards, to be looked at through other decks.
            state = replace(state, done=())
        case events.DecksChanged():
            state = announce(state, announcements.of_decks(cards.hand))
        case events.Awarded():
            given = event.command._replace(number=event.hand if event.numbered else 0)
            return _with_receipt(state, award_earlier(state, event), given)
        case events.Corrected():
            return _with_receipt(state, correct_earlier(state, event), event.command)
        case events.Dealing(_, people):
            state = replace(state, cards=replace(cards, habits=cards.habits.of(people)))
        case events.Learnt(_, seat, counts):
            habits = cards.habits.knowing(seat, counts, state.settings.seats)
            state = replace(state, cards=replace(cards, habits=habits))
        case events.Regulars(_, seats):
            state = replace(state, cards=cards.expecting(seats))
        case events.Clocked():
            return _clocked(state, event)
        case events.Restored():
            same_hand = bool(event.hand and event.hand == state.notes.began_at)
            ledger = carry_over.restore(state.ledger, state.deal, event, same_hand)
            state = replace(state, ledger=ledger, done=(), last_night=None)
            state = director.restored(state, event.tournament)
        case (
            events.Seated() | events.Joined() | events.Numbered() | events.Watched() | events.Tick()
        ):
            pass
        case _:
            assert_never(event)
    return Step(state)


def _with_receipt(before: State, obeyed: Step, command: Command) -> Step:
    kept = receipts.adding(before.receipts, command, obeyed.answer)
    return obeyed._replace(state=replace(obeyed.state, receipts=kept))


def _see(state: State, sight: Sight) -> Step:
    """The blinds say something of who is in, as soon as it is known who was dealt."""
    seen = follow(state, sight)
    ledger = seen.state.ledger
    dealing = ledger.terms.blinds and not (ledger.acts or seen.state.cards.hand.street)
    if dealing and _dealt(seen.state) != _dealt(state):
        seen = then_tell_the_hand(seen, sight.at)
    return seen if seen.state is state else catch_up(seen, sight.at)


def _obey(state: State, order: Order) -> Step:
    at, command = order
    if command.verb == "undo":
        return undo(state, at)
    if command.verb == "countdown":
        begun = countdown.begin(state.countdown, state.cards.hand, state.record.bets, at)
        return _with_countdown(state, at, *begun)
    if command.verb == "cancel":
        return _with_countdown(state, at, *countdown.cancel(state.countdown))
    if command.verb == "new-night":
        return _new_night(state, order)
    if command.verb in get_args(Bookkeeping):
        booked, answer = bookkeeping.obey(state, command)
        return tell_the_hand(replace(booked, done=noting(state, command)), at, answer)
    if (meant := director.as_meant(state, command)).verb == "tournament":
        return _direct(state, meant, at)
    if command.by == "player":
        player_orders.check(state, command)
    done = noting(state, command)
    if command.verb in get_args(OneHand):
        return _call(replace(state, done=done), order)
    if command.verb == "winner":
        seats, pots = doubt.award_after(state.record, command)
        answer = doubt.reason(state.cards.hand.number, command)
        notes = replace(state.notes, awarded=seats, pots_awarded=pots).adding(at, [answer])
        return Step(replace(state, notes=notes, done=done), (answer,), answer)
    if entries.is_entry(state.ledger, state.deal, command):
        ledger, answer = entries.enter(state.ledger, state.deal, order)
        return tell_the_hand(replace(state, ledger=ledger, done=done), at, answer)
    news = announcements.of_command(state.cards.hand, command)
    decided = command.verb == "reveal" and state.record.awarded
    event = hand.Reveal(at, tuple(state.record.live)) if decided else order
    obeyed = follow(announce(replace(state, done=done), news), event)
    changes_the_turn = command.verb in ("fold", "unfold") and state.ledger.acts
    return catch_up(then_tell_the_hand(obeyed, at) if changes_the_turn else obeyed, at)


def _call(state: State, order: Order) -> Step:
    called.check(state, order.command)
    obeyed = catch_up(follow(state, order), order.at)
    state, cards = obeyed.state, obeyed.state.cards
    if order.command == Command("rotation"):  # The game in the settings is back.
        state = replace(state, cards=cards.playing(cards.game, cards.felt.timing))
    answer = ". ".join(
        filter(None, [obeyed.answer, " ".join(called.cautions(state, order.command))])
    )
    return obeyed._replace(state=state, answer=answer)


def _direct(state: State, command: Command, at: float) -> Step:
    """A finished hand with bets goes on record first, while its chips mean what they did."""
    ends = director.changes_the_game(command) and state.ledger.terms.blinds and state.has_a_result
    ending = step(state, events.Ended(at)) if ends else Step(state)
    state, answer = director.obey(ending.state, command, at)
    told = tell_the_hand(replace(state, done=noting(ending.state, command)), at)
    return Step(told.state, (*ending.reasons, answer, *told.reasons), answer, ending.finished)


def _clocked(state: State, event: events.Clocked) -> Step:
    ending = Step(state)
    if night.has_ended(state.ledger.accounts, event):
        ending = step(state, events.Ended(event.at)) if state.has_a_result else ending
        ending = ending.then(Step(night.next_one(ending.state, carrying=True), (night.NEW,)))
    return ending._replace(state=night.clocked(ending.state, event))


def _new_night(state: State, order: Order) -> Step:
    ending = step(state, events.Ended(order.at)) if night.may_end_the_hand(state) else Step(state)
    night.check_ending(ending.state)
    done = noting(ending.state, order.command)[-1:]
    state = replace(night.next_one(ending.state, carrying=False), done=done)
    return Step(state, (*ending.reasons, night.NEW), night.NEW, ending.finished)


def _count_down(state: State, at: float) -> Step:
    cards, wanted = state.cards.hand, state.settings.reveal_all_ins and not state.notes.awarded
    all_in = countdown.all_in_seats(cards, state.ledger) if wanted else ()
    new, reason = countdown.follow(state.countdown, cards, all_in, at)
    if new.left != 0:
        return _with_countdown(state, at, new, reason)
    state, reveal = replace(state, countdown=countdown.SPENT), Command("reveal", by="countdown")
    if not new.seats:
        return _obey(state, Order(at, reveal))
    state = replace(state, done=noting(state, reveal))
    state = announce(state, announcements.of_command(cards, reveal))
    return follow(state, hand.Reveal(at, new.seats, by="countdown"))


def _with_countdown(state: State, at: float, new: Countdown, reason: str) -> Step:
    if new == state.countdown:
        return Step(state)
    reasons = (reason,) if reason else ()
    return Step(
        replace(state, countdown=new, notes=state.notes.adding(at, reasons)), reasons, reason
    )


def _dealt(state: State) -> object:
    cards = state.cards.hand
    return cards.number, [(seat.full, cards.is_dealt(seat)) for seat in cards.seats]


def _reseat(state: State, event: events.Seated) -> Step:
    """A finished hand that has lost a player leaves the screen, to make way for the new names."""
    gone = seating.loses_a_player(state, event.players)
    finished = gone and not embargo.may_be_in_play(state.cards)
    ending = step(state, events.Ended(event.at)) if finished else Step(state)
    return ending._replace(state=seating.with_players(ending.state, event.players))


def _configure(state: State, event: events.Configured) -> Step:
    at, new, timing = event
    old, cards = state.settings, state.cards.playing(equity.GAMES[new.game], timing)
    news = announcements.of_settings(cards.hand, old, new)
    state = announce(replace(state, settings=new, cards=cards), news)
    if (old.seats, old.muck) == (new.seats, new.muck):
        return Step(state)
    # It is another table now, so the hand goes on record as it stood.
    ending = step(state, events.Ended(at))
    last = ending.state.cards.hand
    cards = State.new(new, timing).cards.renumbered(last.number)
    cards = replace(cards, hand=calls.handed_on(last, cards.hand, at))
    return ending._replace(state=replace(ending.state, cards=cards, done=()))
