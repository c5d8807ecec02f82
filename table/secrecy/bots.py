"""A bot stands for a seat as a phone does, so it too gets only hands that are dealt afterwards."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from table.commands.bots import is_an_address

_HERE, _ELSEWHERE = "bot:here:", "bot:elsewhere:"


class BotViewer(NamedTuple):
    """No key has a bot's id as its digest, so no visitor can pass for one."""

    id: str


def ids_of(bots: Mapping[int, str]) -> dict[int, str]:
    """Both go by the player. An id leaves out the address, which may hold a password."""
    return {
        player: f"{_ELSEWHERE if is_an_address(bot) else _HERE}{player}"
        for player, bot in bots.items()
    }


def is_a_bot(id: str) -> bool:
    return id.startswith((_HERE, _ELSEWHERE))


def bot_seats(joined: Iterable[tuple[int, str]]) -> dict[int, str]:
    """Picks the bots from seats that are paired with the ids that stand for them."""
    return {seat: id for seat, id in joined if is_a_bot(id)}


def is_elsewhere(id: str) -> bool:
    return id.startswith(_ELSEWHERE)
