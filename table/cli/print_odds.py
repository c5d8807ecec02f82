"""Prints odds for people to read."""

from collections.abc import Mapping, Sequence
from shutil import get_terminal_size

from rich.console import Console, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

import equity
from equity import Category, Result
from table.wording import counted


def odds(names: Sequence[str], result: Result, as_counts: bool) -> None:
    labels = [name if len(name) <= 24 else f"{name[:21]}..." for name in names]
    table = _table("Hand", ["Equity", "Wins", "Ties", ""])
    width = max(0, min(30, get_terminal_size().columns - max(map(len, labels)) - 34))
    for label, share, *counts in zip(
        labels, result.equities, result.wins, result.ties, strict=True
    ):
        numbers = (f"{n:,}" if as_counts else _percent(n / result.boards) for n in counts)
        bar = ProgressBar(1, share, width, complete_style="green", finished_style="green")
        table.add_row(Text(label), _percent(share), *numbers, bar if width else "")
    if not result.exact:
        how = (
            f"Sampled, over {result.boards:,} deals, and good to {100 * result.error:.2f} points "
            "either way. More --work comes closer."
        )
    elif as_counts:
        how = f"Exact, over {counted(result.boards, 'board')}."
    else:
        how = "Exact, over every deal and board."
    _print(table, how)


def made_hands(hands: Sequence[str], board: str, dead: str, game: str) -> None:
    table = Table.grid(padding=(0, 2))
    to_come = len(equity.parse_cards(board)) < 5
    outs = equity.outs(hands, board, dead, game) if to_come else ()
    for n, hand in enumerate(hands):
        made = equity.best_hand(hand, board, game)
        table.add_row(hand, f"{made.name}: {' '.join(made.cards)}")
        if outs and outs[n].behind:
            count, cards = len(outs[n].winning), " ".join(outs[n].winning)
            table.add_row("", f"{counted(count, 'out')}: {cards}" if count else "no outs")
            if outs[n].tying:
                table.add_row("", f"{len(outs[n].tying)} to tie: {' '.join(outs[n].tying)}")
    _print("", table)


def categories(names: Sequence[str], chances: Sequence[Mapping[Category, float]]) -> None:
    table = _table("Finishes with", names)
    for category in reversed(Category):
        table.add_row(category.value, *(_percent(chance[category]) for chance in chances))
    _print("", table)


def next_cards(names: Sequence[str], after: Mapping[str, Result]) -> None:
    table = _table("Next card", names)
    for card, result in after.items():
        table.add_row(card, *map(_percent, result.equities))
    _print("", table)


def _table(first: str, numbers: Sequence[str]) -> Table:
    columns = (Column(name, justify="right") for name in numbers)
    return Table(first, *columns, box=None, pad_edge=False)


def _print(*parts: RenderableType) -> None:
    """Ignores the terminal's width, since a squeezed table would split its numbers."""
    for part in parts:
        Console(width=200, highlight=False).print(part)


def _percent(share: float) -> str:
    """0 and 100 only when they are certain."""
    rounded = f"{share:.2%}"
    return (
        rounded
        if share in (0, 1)
        else {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(rounded, rounded)
    )
