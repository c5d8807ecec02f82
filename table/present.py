"""Takes from the state what the screens show beside the hand. The room may know all of it."""

from collections.abc import Mapping
from functools import cached_property

from table import called, director, night, views
from table.betting.moves import told
from table.records import Record
from table.secrecy.bots import bot_seats, is_a_bot
from table.state import State
from table.views import accounts, tournament
from table.views.accounts import PlayersAccount
from table.views.shapes import BotMove, Rotation, Statement, TournamentState
from table.views.tournament import Floor, WholeTournament


class Present:
    def __init__(self, state: State, names: Mapping[int, str]) -> None:
        """`names` has the players who are not seated too, by their id."""
        self._state, self._names = state, {**dict(state.seating.values()), **names}
        self._seats = state.account_seats

    def beside_the_hand(self, last_shown: Record | None) -> views.Present:
        state = self._state
        joined = {*state.phone_seats.items(), *state.notes.privacy.phones}
        return views.Present(
            state.announcements,
            state.cards.felt.shared_spots(),
            state.notes.privacy.published,
            last_shown.number if last_shown and state.cards.between_deals else None,
            state.countdown.left,
            frozenset(seat for seat, id in joined if not is_a_bot(id)),
            frozenset(bot_seats(joined)),
            self._bot_moves(),
            state.ledger.accounts.worth_in_play,
            self.statement() if night.is_settled(state) else None,
            self._next_hand(),
        )

    def _bot_moves(self) -> list[BotMove]:
        """Gives those on this street, since a person last checked, called or bet."""
        state, found = self._state, list[BotMove]()
        bots = bot_seats(state.notes.privacy.phones)
        if not (bots and (bets := state.record.bets)):
            return []
        for n, move in enumerate(bets.moves):
            # A fold that was only read from the cards is nobody's word.
            said = move.verb != "fold" or move.seat in state.deal.out
            if move.street < state.deal.street or move.forced or move.implied or not said:
                continue
            if move.seat in bots:
                found.append(BotMove(move=n, seat=move.seat, text=told(move, bets.worth)))
            elif move.verb != "fold":
                found = []
        return found

    def _next_hand(self) -> views.NextHand:
        said, turns = called.called(self._state), None
        if rotation := said.rotation:
            left = rotation.left(called.players(self._state))
            turns = Rotation(games=list(rotation.games), hands=rotation.hands or None, left=left)
        return views.NextHand(**said._asdict() | {"rotation": turns})

    @cached_property
    def accounts(self) -> list[PlayersAccount]:
        return list(accounts.each(self._state.accounts, self._seats, self._names))

    def statement(self) -> Statement:
        return accounts.statement(self._state.accounts, self.accounts)

    def clock(self) -> TournamentState | None:
        """Gives what the TV shows of a tournament, while one is on."""
        now = self._state.tournament
        return tournament.of(now, self._floor()) if now and now.stage == "on" else None

    def tournament(self) -> WholeTournament | None:
        now = self._state.tournament
        return tournament.whole(now, self._floor()) if now else None

    def _floor(self) -> Floor:
        state = self._state
        hand, worth = state.cards.hand.number, state.ledger.accounts.worth
        return Floor(self._names, self._seats, director.stacks(state), hand, worth)
