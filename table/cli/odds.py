"""`pokertable equity`: asks the library the question on the command line."""

import dataclasses
import json
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import typer

import equity
from equity import Result
from table.cli import print_odds
from table.cli.options import Json
from table.errors import UserError

_DEFAULT_GAME = "holdem"


def odds(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND...", help="2 to 10 hands or ranges, such as AsKs 'Qh??' QQ+,AKs random."
        ),
    ],
    boards: Annotated[
        list[str] | None, typer.Option("--board", metavar="CARDS", help="3 to 5, such as 2c9sTs.")
    ] = None,
    deads: Annotated[
        list[str] | None,
        typer.Option("--dead", metavar="CARDS", help="Known not to come. It may be given again."),
    ] = None,
    game: Annotated[str, typer.Option(help=f"One of {', '.join(equity.GAMES)}.")] = _DEFAULT_GAME,
    categories: Annotated[
        bool, typer.Option("--categories", help="Add the chance of finishing with each category.")
    ] = False,
    next_cards: Annotated[
        bool, typer.Option("--next", help="Add the equities after each possible next card.")
    ] = False,
    work: Annotated[
        int, typer.Option(help="The most work to spend on ranges, before sampling instead.")
    ] = equity.WORK,
    seed: Annotated[int, typer.Option(help="For sampling.")] = 0,
    as_json: Json = False,
) -> None:
    """Work out exact odds."""
    game, board, dead = game.lower(), " ".join(boards or ()), " ".join(deads or ())
    _check_commas(hands, game)
    try:
        result = equity.calculate(hands, board, dead, game, work=work, seed=seed)
        chances = equity.categories(hands, board, dead, game) if categories else ()
        after = equity.next_cards(hands, board, dead, game) if next_cards else {}
    except ValueError as error:
        raise UserError(f"{error}{_hint(hands, game)}") from error
    if as_json:
        more = {
            "categories": [{kind.value: hand[kind] for kind in hand} for hand in chances],
            "next_cards": {card: _fields(after[card]) for card in after},
        }
        typer.echo(json.dumps(_fields(result) | {key: more[key] for key in more if more[key]}))
        return

    holes = [_hole(hand, game) for hand in hands]
    names = [hole or " ".join(hand.split()) for hole, hand in zip(holes, hands, strict=True)]
    print_odds.odds(names, result, as_counts=all(holes))
    for title, cards in (("Board", equity.parse_cards(board)), ("Dead", equity.parse_cards(dead))):
        if cards:
            typer.echo(f"{title}: {' '.join(cards)}")
    if all(holes) and equity.parse_cards(board):
        print_odds.made_hands(names, board, dead, game)
    if chances:
        print_odds.categories(names, chances)
    if after:
        print_odds.next_cards(names, after)


def _check_commas(hands: Sequence[str], game: str) -> None:
    """The shell splits a range at a space, which would seat another player."""
    for hand, following in pairwise(hands):
        if (hand.endswith(",") and not _hole(hand, game)) or following.startswith(","):
            raise UserError(
                f"Is {following} part of {hand} or another player? Leave out the space beside the "
                "comma, or the comma."
            )


def _hint(hands: Sequence[str], game: str) -> str:
    """Points out what the shell has split, a board with no --board, or another game's hands."""
    sizes = {len(_cards(hand)) for hand in hands}
    fitting = [each for each in equity.GAMES.values() if sizes == {each.hole_cards}]
    if fitting and not {game, _DEFAULT_GAME} & {each.name for each in fitting}:
        return f" For {fitting[0].title}, add --game {fitting[0].name}."
    if sizes & {1, 3, 5} or len(hands) == 1:
        return " Spaces separate arguments, as in: AsKs QQ+,AKs --board 2c9sTs"
    return ""


def _cards(hand: str) -> tuple[str, ...]:
    try:
        return equity.parse_cards(hand)
    except ValueError:
        return ()


def _hole(hand: str, game: str) -> str | None:
    """Its standard spelling, unless it is a range or has an unknown card."""
    whole = game in equity.GAMES and len(_cards(hand)) == equity.GAMES[game].hole_cards
    return "".join(_cards(hand)) if whole else None


def _fields(result: Result) -> dict[str, object]:
    fields = dataclasses.asdict(result)
    return {key: fields[key] for key in fields if key != "error" or not result.exact}
