"""What Timo Denk published of his matrix, each derived again from ours."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from equity._patterns import Array
from equity.preflop._cycle import longest_cycle
from equity.preflop._matrix import BOARDS, HANDS, check, index


@dataclass(frozen=True, slots=True)
class Finding:
    title: str
    hands: tuple[str, ...]
    """The hands that the matrix gives."""
    published: str
    found: str
    """This and `published` are for people to read, and their wording may change."""
    verdict: Literal["agrees", "differs", "answered"]
    """To agree takes the same hands, and the same figures to as many places as were published."""


def findings(wins: Array) -> tuple[Finding, ...]:
    """Each published finding, beside what the matrix says."""
    check(wins)
    longest = _longest_cycle(wins)  # Going first, it holds only one more matrix at a time.
    splits = BOARDS - wins
    splits -= wins.T  # This exceeds BOARDS for hands that share a card.
    return (
        _most_uneven(wins, splits),
        _most_splits(wins, splits),
        _mirror(wins),
        _cycle(wins),
        _fewest_splits(splits),
        longest,
    )


def _most_uneven(wins: Array, splits: Array) -> Finding:
    claim = "KcKd", "Kh2c"
    hands = _record_holder(wins, wins.max(), claim)
    won, split = _at(wins, hands), _at(splits, hands)
    return Finding(
        "Most uneven",
        hands,
        "KcKd against Kh2c wins 94.16% and splits 1.53%",
        f"{_against(hands)} wins {_boards(won)} and splits {_boards(split)}",
        _verdict((hands, _percent(won), _percent(split)) == (claim, 94.16, 1.53)),
    )


def _most_splits(wins: Array, splits: Array) -> Finding:
    claim = "3c2d", "3d2c"
    hands = _record_holder(splits, splits.max(where=wins >= 0, initial=0), claim)
    won, split = _at(wins, hands), _at(splits, hands)
    return Finding(
        "Most splits",
        hands,
        "3c2d against 3d2c splits 98.57%, and each wins 0.71%",
        f"{_against(hands)} splits {_boards(split)}, and each wins {_boards(won)}",
        _verdict((hands, _percent(won), _percent(split)) == (claim, 0.71, 98.57)),
    )


def _mirror(wins: Array) -> Finding:
    hands = "4c3d", "4d3c"
    return Finding(
        "One rank higher",
        hands,
        "4c3d against 4d3c: each wins 0.73%",
        f"{_against(hands)}: each wins {_boards(_at(wins, hands))}",
        _verdict(_percent(_at(wins, hands)) == 0.73),
    )


def _cycle(wins: Array) -> Finding:
    hands = "Ac2c", "Ts9s", "2h2d"
    won = [_at(wins, (hands[n], hands[(n + 1) % 3])) for n in range(3)]
    return Finding(
        "A cycle",
        hands,
        "Ac2c beats Ts9s, which beats 2h2d, which beats Ac2c, winning 54%, 53% and 61%",
        f"They win {_boards(won[0])}, {_boards(won[1])} and {_boards(won[2])}",
        _verdict([round(100 * boards / BOARDS) for boards in won] == [54, 53, 61]),
    )


def _fewest_splits(splits: Array) -> Finding:
    claim = "9c8d", "AsAh"
    hands = _record_holder(splits, splits.min(), claim)
    fewest, claimed = _at(splits, hands), _at(splits, claim)
    return Finding(
        "Fewest splits",
        hands,
        "9c8d against AsAh splits 0.19%",
        f"{_against(hands)} splits {_boards(fewest)}. {_against(claim)} splits {_boards(claimed)}",
        _verdict((hands, _percent(fewest)) == (claim, 0.19)),
    )


def _longest_cycle(wins: Array) -> Finding:
    hands = longest_cycle(wins)
    return Finding(
        "The longest cycle",
        hands,
        "Left open: how many hands, with no card shared, can each beat the next",
        f"{len(hands)}, which is the whole deck",
        "answered",
    )


def _record_holder(counts: Array, count: int, claim: tuple[str, str]) -> tuple[str, str]:
    """Finds the match-up with that count. Of equals, it takes the most like the published one."""
    if _at(counts, claim) == count:
        return claim
    holders = np.argwhere(counts == count).tolist()
    hand, rival = max(holders, key=lambda pair: pair[1] == index(claim[1]))
    return HANDS[hand], HANDS[rival]


def _verdict(same: bool) -> Literal["agrees", "differs"]:
    return "agrees" if same else "differs"


def _at(counts: Array, hands: tuple[str, str]) -> int:
    return int(counts[index(hands[0]), index(hands[1])])


def _against(hands: tuple[str, str]) -> str:
    return " against ".join(hands)


def _percent(boards: int) -> float:
    return round(100 * boards / BOARDS, 2)


def _boards(boards: int) -> str:
    return f"{boards:,} boards ({boards / BOARDS:.3%})"
