"""Makes the record of a hand from its cards, its chips and the notes that were taken."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import inf

from table.betting import bets, deal
from table.betting.bets import Bets
from table.betting.ledger import Ledger
from table.cards import TURN_SPOT, UNKNOWN, Faces, faces, high_first
from table.commands import PotAwards
from table.events import Player
from table.hand import Certainty, Hand, Seat, cards_of, dealt_by
from table.hand.state import Run
from table.records.record import (
    Discard,
    Doubt,
    Exit,
    Explanation,
    Privacy,
    Reads,
    Reason,
    Record,
    Reveal,
    SeatRecord,
    Times,
)

MOST_REASONS = 500  # Past this many in a hand, the first and the last are kept.


@dataclass(frozen=True)
class Notes:
    """What a record needs that neither the cards nor the chips can tell."""

    began_at: float | None = None  # This is Unix time.
    players: Mapping[int, int] = field(default_factory=dict)  # Each seat has its player's id.
    reasons: tuple[Reason, ...] = ()  # Their times are the log's.
    privacy: Privacy = field(default_factory=Privacy)
    awarded: tuple[int, ...] = ()  # The host says that these seats won.
    names: Mapping[int, str] = field(default_factory=dict)  # The key is the player's id.
    certainty: Certainty = field(default_factory=Certainty)  # It is for phones and bots.
    pots_awarded: PotAwards = ()
    left_lying: Mapping[int, Faces] = field(default_factory=dict)  # The key is a bot's seat.
    left_lying_at: float = inf  # The next of those is due then.
    explanations: tuple[tuple[int, Explanation], ...] = ()  # Each follows its seat.

    def reseated(
        self, seating: Mapping[int, Player], dealt_in: Collection[int] = (), naming: bool = True
    ) -> "Notes":
        """A hand stays with whoever was dealt it. `naming` lets an unnamed seat take a player."""
        players = {seat: who for seat, who in self.players.items() if seat in dealt_in}
        for seat, player in seating.items():
            if naming and seat not in players and player.id not in players.values():
                players[seat] = player.id
        names = {**self.names, **{player.id: player.name for player in seating.values()}}
        names = {who: name for who, name in names.items() if who in players.values()}
        return replace(self, players=players, names=names)

    def adding(self, at: float, texts: Iterable[str]) -> "Notes":
        reasons = (*self.reasons, *(Reason(at, text) for text in texts))
        if len(reasons) > MOST_REASONS:
            reasons = reasons[: MOST_REASONS * 4 // 5] + reasons[-MOST_REASONS // 5 :]
        return replace(self, reasons=reasons)

    def explaining(self, seat: int, new: Explanation) -> "Notes":
        """Any for this move or a later one were for moves that have been undone."""
        kept = (each for each in self.explanations if each[1].move < new.move)
        return replace(self, explanations=(*kept, (seat, new)))

    def until(self, at: float) -> "Notes":
        return replace(self, reasons=tuple(each for each in self.reasons if each.at <= at))


def record(
    hand: Hand, ledger: Ledger, notes: Notes, seating: Mapping[int, Player], end: float, wary: bool
) -> Record:
    """The pots are left for `table.showdown` to pay. If `wary`, no view sees a possible burn."""
    start, betting = hand.began_at, bets.of(ledger, deal.of(hand, ledger))
    cleared = [at - start for at in (hand.board_cleared_at, hand.table_cleared_at) if at]
    runs = (*hand.runs, hand.second) if hand.has_two_boards else hand.runs
    landed = tuple(tuple(rest.since - start for rest in run) for run in runs)
    boards, rabbit = _boards(hand.latched, hand.rabbit_from)
    if hand.has_two_boards:
        boards, rabbit = _boards(runs, None)
    reveal = None
    if (at := hand.revealed_at) is not None:
        reveal = Reveal(round(at - start, 3), dealt_by(hand.runs[0], at))
    if betting:
        moves = (move._replace(at=max(0.0, round(move.at - start, 3))) for move in betting.moves)
        betting = replace(betting, moves=tuple(moves))
    return Record(
        number=hand.number,
        began_at=notes.began_at or 0.0,
        game=hand.game.name,
        deck=hand.deck or "",
        boards=boards,
        rabbit=rabbit,
        misdeal=hand.misdeal,
        privacy=notes.privacy,
        seats=tuple(_seat(hand, s, notes, betting) for s in hand.seats if s.dealt_in),
        reasons=tuple(Reason(round(at - start, 3), text) for at, text in notes.reasons),
        reveal=reveal,
        bets=betting,
        unsure=tuple(seat.number for seat in hand.seats if seat.unsure),
        doubt=None if hand.doubt is None else Doubt(hand.doubt, _exits(hand, end)),
        names={s.number: _name(s, hand, notes, seating) for s in hand.seats},
        times=Times(start, landed, min(cleared, default=None), end - start),
        unlatched=None
        if wary or hand.has_two_boards
        else _boards(hand.likely_runs, hand.rabbit_from),
        fouls=faces(cards_of(hand.fouls)),
        exposed=_exposed(hand),
        over=_is_over(hand),
        two_boards=hand.has_two_boards,
        abreast=_is_abreast(hand),
        board_doubt=hand.board_doubt,
        typed=bool(hand.typed_faces),
        drawn_at=hand.drawn_at and round(hand.drawn_at - start, 3),
    )


def _is_abreast(hand: Hand) -> bool:
    turn_at = min((rest.since for rest in hand.runs[0][TURN_SPOT:]), default=inf)
    return any(rest.since < turn_at for rest in hand.second)


def _is_over(hand: Hand) -> bool:
    """With no board to sweep, a fold that only the clock decided may be cards that are held."""
    sure = all(seat.mucked_at or seat.ruled_out for seat in hand.seats if seat.folded)
    ended = (sure and hand.decided_at) or (hand.drawn_at and hand.revealed)
    return hand.is_swept or bool(ended and hand.table_cleared_at)


def _boards(runs: tuple[Run, ...], rabbit_from: int | None) -> tuple[tuple[Faces, ...], Faces]:
    *earlier, last = (faces(cards_of(run)) for run in runs)
    board = last[:rabbit_from]
    return (*earlier, board), last[len(board) :]


def _seat(hand: Hand, seat: Seat, notes: Notes, betting: Bets | None) -> SeatRecord:
    folded_on = folded_at = None
    if seat.folded and seat.folded_at is not None:
        # The betting knows best, since cards may reach the muck after the next street is out.
        moves = betting.moves if betting else ()
        by_bets = [m.street for m in moves if m.seat == seat.number and m.verb == "fold"]
        street = min([hand.street_at(seat.folded_at), *by_bets])
        folded_on = hand.game.rounds[street]
        folded_at = round(seat.folded_at - hand.began_at, 3)
    shown = faces(hand.face_up(seat))
    return SeatRecord(
        seat.number,
        notes.players.get(seat.number),
        faces(hand.hole(seat)),
        high_first(shown) if hand.game.draws else shown,  # Their order would tell which were drawn.
        folded_on,
        folded_at,
        _reads(hand, seat, notes),
        _discard(hand, seat),
        tuple(each for n, each in notes.explanations if n == seat.number),
        notes.left_lying.get(seat.number, ()),
    )


def _discard(hand: Hand, seat: Seat) -> Discard | None:
    """Leaves out a card that may be elsewhere: typed in, drawn again, or another seat's."""
    if not (discard := seat.discard):
        return None
    thrown = (c for c in discard.thrown if hand.owners[c] is seat and c not in seat.doubted)
    elsewhere = hand.typed_faces.union(faces(hand.latched_cards))
    drawn = set(cards_of(discard.drawn)) if discard.count else set()
    return Discard(
        round(discard.at - hand.began_at, 3),
        discard.count,
        tuple(face for face in faces(thrown) if face not in elsewhere),
        faces(card for card in hand.hole(seat) if card in drawn),
    )


def _exits(hand: Hand, end: float) -> tuple[Exit, ...]:
    times = {s.number: s.mucked_at or s.left_at or end for s in hand.seats if s.unsure}
    return tuple(
        Exit(seat, hand.street_at(at), round(at - hand.began_at, 3)) for seat, at in times.items()
    )


def _reads(hand: Hand, seat: Seat, notes: Notes) -> Reads:
    missing, given_up = seat.whole - len(seat.known), seat.unread or seat.doubted or not seat.claims
    if seat.discard:  # In a draw, cards that are missing may be still to come.
        given_up = not hand.game.draws or seat.discard.count is None or hand.is_swept
    fouls = [card for card in seat.cards if card.face in hand.game.stripped]
    return Reads(
        # A card that was read late was there from the deal.
        times=tuple(sorted(min(rest.since, hand.dealt_at) - hand.began_at for rest in seat.held)),
        missing=missing,
        unread=max(0, missing - len(seat.typed)) if given_up else 0,
        waiting=bool(hand.miscount) or not (seat.full or seat.discard or seat.unread or seat.typed),
        fouls=len(fouls),
        shown_fouls=sum(card in hand.shown for card in fouls),
        sure=notes.certainty.holds_for(seat.kept),
        by_choice=seat.number in hand.shown_by_choice,
    )


def _exposed(hand: Hand) -> Faces:
    """A face that the host typed in is left out if a hidden hand turns out to hold it."""
    seen = {
        *hand.shown,
        *(rest.card for run in (*hand.runs, hand.second, hand.fouls) for rest in run),
    }
    hidden = {card for seat in hand.seats for card in seat.cards}.difference(hand.shown)
    return tuple(sorted(set(faces(seen)).difference(faces(hidden), [UNKNOWN])))


def _name(seat: Seat, hand: Hand, notes: Notes, seating: Mapping[int, Player]) -> str:
    n, nobody = seat.number, f"Seat {seat.number}"
    if seat.dealt_in:
        return notes.names.get(notes.players.get(n, 0), nobody)
    playing = {notes.players.get(each.number) for each in hand.seats if each.dealt_in}
    return seating[n].name if n in seating and seating[n].id not in playing else nobody
