"""The request of poker-holdem-engine's protocol, written from a situation and read back to one.

The protocol has no history of the hand, so ours adds the field `betting`. Other bots ignore it.
"""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from table.betting.moves import Move, put_in
from table.bots.situation import Situation
from table.bots.tendencies import Tendencies
from table.cards import BOARD_SIZES, Faces, street_of
from table.commands import Limit

_Chips = Annotated[float, Field(ge=0, le=1e15)]  # The engine lets a bot bet part of a chip.


class _Part(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True
    )


class Card(_Part):
    rank: Literal["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    type: Literal["C", "D", "H", "S"]


class Player(_Part):
    id: str | int = ""
    name: str = ""
    state: Literal["active", "fold", "out"]
    chips: _Chips
    chips_bet: _Chips
    cards: list[Card] | None = None


class Betting(_Part):
    """It has an entry in `seats` and `tendencies` for each of the players."""

    limit: Limit
    bb: int = Field(ge=1)
    seats: list[int]
    moves: list[Move] = Field(max_length=300)
    most_raise_amount: int | None = None
    tendencies: list[Tendencies]


class Request(_Part):
    tournament_id: str | int = ""
    game: int = 1
    hand: int = 1
    spin_count: int = 0
    sb: _Chips
    buyin: _Chips = 0
    dealer: int = Field(default=0, ge=0)
    pot: _Chips = 0
    sidepots: list[dict[str, _Chips]] = []
    common_cards: list[Card]
    call_amount: _Chips
    minimum_raise_amount: _Chips
    me: int = Field(ge=0)
    players: list[Player] = Field(min_length=2, max_length=23)
    betting: Betting | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        count = len(self.players)
        if max(self.me, self.dealer) >= count:
            raise ValueError("me and dealer must be places in players")
        own, board = _faces(self.players[self.me].cards or []), _faces(self.common_cards)
        if len(own) != 2 or len(board) not in BOARD_SIZES or len({*own, *board}) < len(board) + 2:
            raise ValueError("the bot needs 2 cards, and a board of 0, 3, 4 or 5 others")
        if self.betting and {len({*self.betting.seats}), len(self.betting.tendencies)} != {count}:
            raise ValueError("betting must have a seat and tendencies for each player")
        return self


def request_for(now: Situation) -> dict[str, object]:
    """It is JSON, whose amounts are whole numbers."""
    seats, totals, active = sorted(now.stacks), put_in(now.moves), {now.seat, *now.rivals}
    betting = Betting(
        limit=now.limit,
        bb=now.blinds[1],
        seats=seats,
        moves=[move._replace(at=0) for move in now.moves],
        most_raise_amount=now.most and now.most - now.bet,
        tendencies=[now.tendencies.get(seat, Tendencies()) for seat in seats],
    )
    turns = (move for move in now.moves if move.street == now.street and not move.forced)
    return {
        "tournamentId": now.match,
        "game": 1,
        "hand": now.hand,
        "spinCount": sum(move.seat == now.seat for move in turns),
        "sb": now.blinds[0],
        "buyin": now.stacks[now.seat],
        "dealer": seats.index([*now.stacks][-1]),
        "pot": now.pot,
        "sidepots": _side_pots(now),
        "commonCards": _cards(now.board),
        "callAmount": now.call,
        "minimumRaiseAmount": now.least - now.bet if now.least else now.call + now.blinds[1],
        "me": seats.index(now.seat),
        "players": [
            {
                "id": str(seat),
                "name": now.names.get(seat, f"Seat {seat}"),
                "state": "active" if seat in active else "fold",
                "chips": now.stacks[seat] - totals[seat],
                "chipsBet": totals[seat],
                **({"cards": _cards(now.cards)} if seat == now.seat else {}),
            }
            for seat in seats
        ],
        "betting": betting.model_dump(mode="json"),
    }


def situation_in(request: Request) -> Situation:
    told, me, board = request.betting, request.players[request.me], _faces(request.common_cards)
    seats = told.seats if told else range(1, len(request.players) + 1)
    ring, first = list(zip(seats, request.players, strict=True)), request.dealer + 1
    dealt = {seat: each for seat, each in ring[first:] + ring[:first] if each.state != "out"}
    blinds = round(request.sb), told.bb if told else max(1, round(2 * request.sb))
    now = Situation(
        cards=_faces(me.cards or []),
        board=board,
        seat=seats[request.me],
        stacks={seat: round(each.chips) + round(each.chips_bet) for seat, each in dealt.items()},
        moves=tuple(told.moves if told else _likely_moves(dealt, blinds, street_of(len(board)))),
        street=street_of(len(board)),
        call=round(min(request.call_amount, me.chips)),
        least=None,
        most=None,
        blinds=blinds,
        limit=told.limit if told else "no-limit",
        names={seat: each.name for seat, each in dealt.items()},
        tendencies=dict(zip(seats, told.tendencies, strict=True)) if told else {},
        match=str(request.tournament_id) if told else f"{request.tournament_id} {request.game}",
        hand=request.hand,
    )
    most = told.most_raise_amount if told else round(me.chips)
    if not most or most <= now.call:
        return now
    least = min(round(request.minimum_raise_amount), most)
    return now._replace(least=now.bet + least, most=now.bet + most)


def _likely_moves(dealt: dict[int, Player], blinds: tuple[int, int], street: int) -> list[Move]:
    """Makes up the shortest betting that leaves each player with the chips that they have in."""
    totals = {seat: round(each.chips_bet) for seat, each in dealt.items()}
    can_act = [totals[n] for n, each in dealt.items() if each.state == "active" and each.chips]
    earlier = min(can_act, default=0) if street else max(totals.values())
    moves = list[Move]()
    for seat, blind in zip(dealt, blinds, strict=False):  # The engine has no rule for heads-up.
        moves.append(Move(seat, 0, "blind", min(blind, totals[seat]), min(blind, totals[seat])))
    posted = put_in(moves)
    before = {seat: max(min(total, earlier), posted[seat]) for seat, total in totals.items()}
    later = {seat: total - before[seat] for seat, total in totals.items() if street}
    for number, bets, level in (0, before, blinds[1]), (street, later, 0):
        for seat in sorted(bets, key=bets.__getitem__):
            if chips := bets[seat] - (0 if number else posted[seat]):
                move = Move(seat, number, "call", chips, bets[seat])
                if move.to > level:
                    move, level = move._replace(verb="raise" if level else "bet"), move.to
                moves.append(move)
    return moves + [Move(n, street, "fold") for n, each in dealt.items() if each.state == "fold"]


def _side_pots(now: Situation) -> list[dict[str, int]]:
    """Once anyone is all in, the engine lists a pot for each different stake."""
    totals = put_in(now.moves)
    stakes = sorted({0, *totals.values()})
    if len({totals[seat] for seat in now.stacks}) < 2 or all(map(now.behind, now.stacks)):
        return []
    return [
        {"minChipsBet": top, "pot": (top - floor) * sum(n >= top for n in totals.values())}
        for floor, top in pairwise(stakes)
    ]


def _cards(faces: Faces) -> list[dict[str, str]]:
    return [
        {"rank": rank.replace("T", "10"), "type": suit.upper()} for rank, suit in map(list, faces)
    ]


def _faces(cards: list[Card]) -> Faces:
    return tuple(card.rank.replace("10", "T") + card.type.lower() for card in cards)
