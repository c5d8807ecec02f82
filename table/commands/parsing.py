"""Reads a command as it was typed, or says how to write it."""

import re
from difflib import get_close_matches

import equity
from table.cards import BOARD, Faces
from table.commands import bots, games
from table.commands.command import COMMANDS, ENTRIES, Command, Verb
from table.errors import UserError
from table.money import amounts
from table.money.worth import PLAIN, Worth
from table.tournament import syntax as tournaments

_MOST_MOVES = 250
_COUNT, _ID = re.compile("[1-9][0-9]{0,8}"), re.compile("-?[1-9][0-9]{0,8}")
_VALUE = re.compile("(?P<price>.+?)(?: for (?P<chips>.+?))?(?: keep (?P<keep>money|chips))?")
_MOST_SHOWN = max(game.hole_cards for game in equity.GAMES.values())
_SEATS = "(?:(?!low|pot|hand).)+"
_WINNERS = re.compile(
    f"(?:high )?({_SEATS})(?: low (?P<low>{_SEATS}))?"
    r"(?: pot (?P<pot>\S+))?(?: hand (?P<hand>\S+))?"
)
_SPELLINGS = {
    r"^(board )?board(?=[0-9])": "board ",
    r"^raise ": "bet ",
    r"^(?=rebuy [0-9]+$|add-on )": "tournament ",
    r"^all ?in\b": "all-in",
    r"^(no|pot|fixed|usual) limit$": r"\1-limit",
    r"^(big[ -]blind|bb)[ -]ante ": "big-blind-ante ",
    r"^bomb ?pot ": "bomb-pot ",
    r"^(ante|big-blind-ante|bomb-pot) off$": r"\1 0",
    r"^(cash|chip|new) ?(out|value|night)\b": r"\1-\2",
    r"^(check|call)(ed)?[ -]a?round\b": r"\1ed-round",
}


def parse(text: str, seats: int, worth: Worth = PLAIN) -> Command:
    if (line := _respelt(text)) == "blinds off":
        return Command("blinds")
    first, *words = line.split(" ")
    if first in ENTRIES and words[-2:-1] == ["hand"]:
        entry = parse(" ".join([first, *words[:-2]]), seats, worth)
        return entry._replace(hand=_hand(words[-1]))
    for verb in (verb for verb in COMMANDS if verb == first):
        match COMMANDS[verb].arguments, words:
            case "" | "[to SEAT]", []:
                return Command(verb)
            case "ACTION ...", _:
                numbers, number, account = tournaments.parse(words, seats, worth.currency)
                return Command(verb, number, chips=numbers, name=" ".join(words), account=account)
            case "[to SEAT]", ["to", seat]:
                return Command(verb, seat_number(seat, seats))
            case "MOVE hand N", [move, "hand", hand]:
                return Command(verb, _number(move, "move", _MOST_MOVES), hand=_hand(hand))
            case "MOVE CHIPS hand N", [move, *amount, "hand", hand] if amount:
                number, to = _number(move, "move", _MOST_MOVES), _amount(verb, amount, worth)
                return Command(verb, number, chips=to, hand=_hand(hand))
            case "SEAT|off", ["off" | "0"]:
                return Command(verb)
            case "CHIPS", [_, *_]:
                return Command(verb, chips=(amounts.read(" ".join(words), worth, least=0),))
            case "NAME", [_, *_]:
                return Command(verb, name=games.named(" ".join(words)))
            case _, [_, *_] if verb == "rotation":
                turns = None if words == ["off"] else games.rotation(" ".join(words))
                return Command(verb, rotation=turns)
            case "1|2", [count]:
                return Command(verb, _boards(count))
            case "SEAT [small SEAT big SEAT]", [seat, "small", small, "big", big]:
                return _positions(*(seat_number(word, seats) for word in (seat, small, big)))
            case "SEAT" | "SEAT|off" | "SEAT [small SEAT big SEAT]", [seat]:
                return Command(verb, seat_number(seat, seats))
            case "SEAT CHIPS", [seat, *amount] if amount:
                return Command(verb, seat_number(seat, seats), chips=_amount(verb, amount, worth))
            case "SMALL BIG", [_, *_] if words[1:] or "/" in line:
                return Command(verb, chips=_blinds(words, worth))
            case "SEAT [CHIPS]", ["all"]:
                return Command(verb)
            case "SEAT [CHIPS]", ["account", who, *amount] if _ID.fullmatch(who):
                return Command(verb, chips=_amount(verb, amount, worth), account=int(who))
            case "SEAT [CHIPS]", [seat, *amount]:
                return Command(verb, seat_number(seat, seats), chips=_amount(verb, amount, worth))
            case "account ID to SEAT", ["account", who, "to", seat] if _ID.fullmatch(who):
                return Command(verb, seat_number(seat, seats), account=int(who))
            case "ENTRY", [number] if _COUNT.fullmatch(number):
                return Command(verb, int(number))
            case "ENTRY CHIPS", [number, *amount] if amount and _COUNT.fullmatch(number):
                return Command(verb, int(number), chips=_amount(verb, amount, worth))
            case _, [_, *_] if verb == "chip-value" and (said := _VALUE.fullmatch(" ".join(words))):
                value = amounts.read_worth(said["price"], said["chips"] or "1")
                return Command(verb, worth=value, name=said["keep"] or "")
            case "SEAT NAME", [seat, _, *_]:
                name = text.split(maxsplit=2)[2].strip()
                return Command(verb, seat_number(seat, seats), name=name)
            case "SEAT NAME|ADDRESS", [seat, _]:
                return Command(verb, seat_number(seat, seats), name=bots.checked(text.split()[2]))
            case "SPOT CARD [on BOARD]", [spot, *cards, "on", board] if cards:
                typed = parse(" ".join([verb, spot, *cards]), seats)
                return typed._replace(board=_number(board, "board", 2))
            case "SPOT CARD [on BOARD]", [spot, *cards] if cards:
                return Command(verb, _number(spot, "board spot", len(BOARD)), _faces(cards, 1))
            case _, _ if verb == "winner" and (won := _WINNERS.fullmatch(" ".join(words))):
                return _winners(won, seats)
            case "SEAT CARDS", [seat, *cards] if cards:
                return Command(verb, seat_number(seat, seats), _faces(cards, _MOST_SHOWN))
        usage = f"{verb} {COMMANDS[verb].arguments}".strip()
        raise UserError(f"can't read {text[:40]!r}. Write it as: {usage}.")
    close = get_close_matches(first, COMMANDS, n=1, cutoff=0.75)
    advice = f"Did you mean {close[0]}?" if close else "'pokertable host --help' lists them."
    raise UserError(f"there is no command {first[:40]!r}. {advice}")


def parse_players(text: str, seat: int, worth: Worth = PLAIN) -> Command:
    """A player's `show` names no card, since the table shows those that it has read."""
    first, *words = _respelt(text).split(" ")
    if (first, words) == ("show", []):
        return Command("show", seat, by="player")
    for verb, syntax in COMMANDS.items():
        if verb == first and syntax.player and bool(words) == ("CHIPS" in syntax.arguments):
            return Command(verb, seat, chips=_amount(verb, words, worth), by="player")
    raise UserError(f"can't read {text[:40]!r}. Write: show, fold, check, call, bet 30 or all-in.")


def _respelt(text: str) -> str:
    line = " ".join(text.lower().split())
    for typed, meant in _SPELLINGS.items():
        line = re.sub(typed, meant, line)
    return line


def _number(word: str, what: str, most: int) -> int:
    if word not in map(str, range(1, most + 1)):
        raise UserError(f"there is no {what} {word[:20]!r}. Give a number from 1 to {most}.")
    return int(word)


def seat_number(word: str, seats: int) -> int:
    return _number(word, "seat", seats)


def _seats(words: list[str], most: int) -> tuple[int, ...]:
    return tuple(sorted({seat_number(word, most) for word in words}))


def _winners(won: re.Match[str], seats: int) -> Command:
    return Command(
        "winner",
        _hand(won["hand"]) if won["hand"] else 0,
        winners=_seats(won[1].split(), seats),
        low=_seats((won["low"] or "").split(), seats),
        pot=_number(won["pot"], "pot", seats) if won["pot"] else 0,
    )


def _boards(word: str) -> int:
    if word not in ("1", "2"):
        raise UserError(f"a hand can't have {word[:20]!r} boards. Give 1 or 2.")
    return int(word)


def _positions(button: int, small: int, big: int) -> Command:
    """Heads up, the button is the small blind."""
    ring = sorted({button, small, big}, key=lambda seat: (seat < button, seat))
    if big == small or ring[-1] != big:
        raise UserError("the small blind and then the big follow the button. Check the seats.")
    return Command("button", button, blinds_at=(small, big))


def _hand(word: str) -> int:
    if not _COUNT.fullmatch(word):
        raise UserError(f"there is no hand {word[:20]!r}. Give its number, as the TV shows it.")
    return int(word)


def _amount(verb: Verb, words: list[str], worth: Worth) -> tuple[int, ...]:
    if not (text := " ".join(words)):
        return ()
    if verb == "bet" and re.fullmatch("-[0-9]{1,20}|0|[1-9][0-9]{9,19}", text):
        return (int(text),)  # An absurd bet gets through, so that its refusal can give the choices.
    return (amounts.read(text, worth, least=0 if verb in ("stack", "cash-out", "recount") else 1),)


def _blinds(words: list[str], worth: Worth) -> tuple[int, int]:
    blinds = amounts.read_two(words, worth, least=(0, 1))
    if blinds[0] > blinds[1]:
        raise UserError("the small blind is more than the big one. Give the small one first.")
    return blinds


def _faces(words: list[str], most: int) -> Faces:
    try:
        faces = equity.parse_cards(words)
    except ValueError as error:
        raise UserError(str(error)) from error
    if not 0 < len(set(faces)) == len(faces) <= most:
        several = f" or up to {most} different ones" if most > 1 else ""
        raise UserError(f"name one card{several}.")
    return faces
