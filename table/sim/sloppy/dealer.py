"""Deals one hand after another, and says what each really was."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, cycle, repeat
from random import Random
from typing import NamedTuple

import equity
from table.cards import BOARD, MUCK, Card, seat_spots
from table.settings import Settings
from table.sim.decks import DECKS, other_deck
from table.sim.moves import Break, Mend
from table.sim.sloppy.habits import FAULTS, Habits
from table.sim.sloppy.player import Player
from table.sim.sloppy.timeline import Cue, Kind, Timeline

_LOOK_S = (2.5, 6.0)  # Players look at the last board card before anything is cleared.


class Truth(NamedTuple):
    holes: dict[int, frozenset[str]]  # Cards with dead stickers are left out.
    folded: frozenset[int]
    boards: tuple[tuple[str, ...], ...]
    rabbit: tuple[str, ...]


class Dealt(NamedTuple):
    cues: list[Cue]  # They are in order, and timed from the hand's first card.
    seconds: float  # The next hand's first card comes then.
    truth: Truth


class SloppyDealer:
    def __init__(self, settings: Settings, habits: Habits, rng: Random) -> None:
        self._settings, self._habits, self._rng = settings, habits, rng
        self._button = count()

    def hands(self, games: Iterable[str] = ()) -> Iterator[Dealt]:
        """Deals one hand of each of these games, and then the table's game."""
        decks = cycle(DECKS if self._habits.two_decks else DECKS[:1])
        for game in chain(games, repeat(self._settings.table.game)):
            yield self.deal(next(decks), equity.GAMES[game])

    def deal(self, deck: str, game: equity.Game) -> Dealt:
        t = Timeline(list(self._settings.layout), self._habits, self._rng)
        seats = range(1, self._settings.table.seats + 1)
        playing = [seat for seat in seats if not t.chance(self._habits.sit_out)]
        playing = playing if len(playing) > 1 else list(seats)
        first = next(self._button) % len(playing)
        return _Hand(t, deck, game, playing[first:] + playing[:first]).play(other_deck(deck))


class _Hand:
    def __init__(self, timeline: Timeline, deck: str, game: equity.Game, seats: list[int]) -> None:
        self._t, self._habits, self._game = timeline, timeline.habits, game
        self._muck = MUCK in timeline.spots
        self._careful = not (self._muck or self._habits.hasty)
        self._stub = [Card(deck, face) for face in timeline.rng.sample(game.deck, len(game.deck))]
        self._players = [Player(seat, timeline) for seat in seats]
        self._live = list(self._players)
        self._board: list[Card] = []
        self._runs: list[list[Card]] = []
        self._out: list[Card] = []  # These have left the stub.
        self._now = 0.0
        self._counted_at = 0.0  # The last fold has had time to count by then.

    def play(self, idle_deck: str) -> Dealt:
        t = self._t
        for player in self._players * self._game.hole_cards:
            player.receive(self._now, self._draw())
            self._wait(self._habits.card_s)
        all_in = self._bet()
        while len(self._live) > 1 and len(self._board) < len(BOARD) and not all_in:
            self._street(self._board, may_err=True)
            all_in = self._bet()
        rabbit = self._showdown() if len(self._live) > 1 else self._hunt_rabbit()

        self._wait(self._habits.swap_s if self._habits.two_decks else self._habits.shuffle_s)
        self._mishaps(idle_deck)
        holes = {
            p.seat: frozenset(c.face for c in p.cards if c not in t.dead) for p in self._players
        }
        truth = Truth(
            holes,
            frozenset(player.seat for player in self._players if player not in self._live),
            tuple(tuple(card.face for card in run) for run in (*self._runs, self._board)),
            tuple(card.face for card in rabbit),
        )
        return Dealt(sorted(t.cues, key=lambda cue: cue.at), self._now, truth)

    def _bet(self) -> bool:
        """Returns whether those left are all in."""
        t = self._t
        for player in list(self._live):
            self._wait(self._habits.think_s)
            if len(self._live) > 1 and t.chance(self._habits.fold / (2 if self._board else 1)):
                self._fold(player)
            if len(self._live) == 1:
                return False
        return len(self._board) < len(BOARD) and t.chance(self._habits.all_in)

    def _fold(self, player: Player) -> None:
        t = self._t
        self._now = max(self._now, player.ready_at)
        # With no muck reader, a fold dates from when the cards left, so no street may come between.
        player.fidget(self._now, may_keep_hold=self._muck or not self._board)
        player.lift(self._now)
        self._live.remove(player)
        self._counted_at = self._now + t.span(self._habits.count_out_s)
        self._wait((0.2, 1.5))
        self._now = t.slide(self._now, player.cards, seat_spots(player.seat))
        if self._muck:
            for card in player.cards:
                t.place(self._now, MUCK, card)
            if t.chance(self._habits.muck_cleared):
                player.lift(self._now + t.span((1, 2)))

    def _street(self, board: list[Card], may_err: bool = False) -> None:
        t, habits = self._t, self._habits
        spots = BOARD[len(board) : max(3, len(board) + 1)]
        self._wait((0.5, 1.5))
        if self._spare(board) > 0:
            self._now = t.slide(self._now, burn := [self._draw()], spots[:1])
            if t.chance(habits.burn_on_board):
                self._now = t.rest(self._now, spots[0], burn, habits.burn_s)
        self._wait(habits.card_s)

        cards = [self._draw() for _ in spots]
        laid = list(cards)
        may_err = may_err and spots[-1] != BOARD[-1] and self._spare(board + cards) >= len(spots)
        if may_err and t.chance(habits.wrong_card):
            for n in range(len(spots)) if t.chance(0.5) else [t.rng.randrange(len(spots))]:
                laid[n] = self._draw()
        if len(laid) > 1 and t.chance(habits.stacked_flop):
            for card in laid:
                t.place(self._now, spots[0], card, Kind.PASSING)
            self._wait(habits.card_s)
        for spot, card in reversed(list(zip(spots, laid, strict=True))):
            t.place(self._now, spot, card, Kind.DEALT if card in cards else Kind.PASSING)
            self._wait((0.05, 0.4))
        if laid != cards:
            self._wait(habits.wrong_card_s)
            for wrong in (card for card in laid if card not in cards):
                t.lift(self._now, wrong)
            self._wait((1, 4))
            for spot, card in zip(spots, cards, strict=True):
                if card not in laid:
                    t.place(self._now, spot, card, Kind.DEALT)
        board += cards

    def _showdown(self) -> list[Card]:
        t, habits = self._t, self._habits
        self._now = max(self._now, *(player.ready_at + 1.2 for player in self._live))
        self._now = max(self._now, self._counted_at * self._careful)
        tabled = t.chance(habits.tabled)
        for player in self._live:
            at = self._now + t.span((0, 4))
            player.fidget(at if tabled else self._now, may_keep_hold=self._muck and tabled)
            if tabled:
                player.lift(at)
        self._now += 4

        shared = list(self._board)
        self._run_out(self._board)
        if len(shared) < len(BOARD) and self._spare(shared) >= 0 and t.chance(habits.run_twice):
            if t.chance(0.7):  # Otherwise the second run goes on top of the first.
                for card in self._board[len(shared) :]:
                    t.lift(self._now, card)
            self._runs, self._board = [self._board], shared
            self._run_out(self._board)
        self._sweep([card for player in self._live for card in player.cards])
        return []

    def _hunt_rabbit(self) -> list[Card]:
        """Perhaps. Either way, the winner gives up the hand."""
        t, (winner,) = self._t, self._live
        leaves_at = max(self._now, winner.ready_at) + t.span((1.2, 9))
        hunted = list(self._board)
        if len(hunted) == len(BOARD):
            leaves_at = max(leaves_at, self._counted_at * self._careful)
        elif t.chance(self._habits.rabbit):
            self._wait((0.5, 3))
            self._street(hunted)
            leaves_at = max(leaves_at, (self._now + 0.5) * self._careful)
            while len(hunted) < len(BOARD) and t.chance(0.7):
                self._street(hunted)
            self._wait(_LOOK_S)
        winner.fidget(leaves_at, may_keep_hold=self._muck)
        winner.lift(leaves_at)
        self._now = max(self._now, leaves_at)
        self._sweep(winner.cards)
        return hunted[len(self._board) :]

    def _run_out(self, board: list[Card]) -> None:
        while len(board) < len(BOARD):
            self._street(board)
            self._wait((1, 3))
        self._wait(_LOOK_S)

    def _sweep(self, last_hands: list[Card]) -> None:
        t, start = self._t, self._now
        scoop = self._muck and t.chance(self._habits.scoop)
        spread = (0.0, t.span((0.1, 0.6) if scoop else self._habits.sweep_s))
        for card in self._out:
            t.lift(at := start + t.span(spread), card)
            if scoop and card in last_hands:
                at = t.rest(at, MUCK, [card], (1, 3))
            self._now = max(self._now, t.slide(at + 0.05, [card]))

    def _mishaps(self, idle_deck: str) -> None:
        """These have nothing to do with the play."""
        t, habits = self._t, self._habits
        if habits.two_decks and t.chance(habits.idle_deck):
            cards = [Card(idle_deck, f) for f in t.rng.sample(self._game.deck, t.rng.randint(1, 4))]
            seconds = min(t.span(habits.idle_deck_s), self._now - 1)
            at = t.span((0, self._now - 1 - seconds))
            t.rest(at, t.rng.choice(t.spots), cards, (seconds, seconds))
        at = 0.0
        while (at := at + t.rng.expovariate(1 / habits.fault_every_s)) < self._now:
            spot = t.rng.choice(t.spots)
            t.cues.append(Cue(at, Break(spot, t.rng.choice(FAULTS))))
            t.cues.append(Cue(at + t.span(habits.fault_s), Mend(spot)))

    def _spare(self, board: list[Card]) -> int:
        """How many more cards the stub has than this board needs. Omaha can leave it only 12."""
        return len(self._stub) - (len(BOARD) - len(board))

    def _draw(self) -> Card:
        self._out.append(self._stub.pop())
        return self._out[-1]

    def _wait(self, span: tuple[float, float]) -> None:
        self._now += self._t.span(span)
