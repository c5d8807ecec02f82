"""How a bot is named: by a built-in's name, or by its address."""

from pydantic import AnyHttpUrl, ValidationError

from table.errors import UserError, suggest

BUILT_IN = "house", "stern", "caller", "random", "all-in", "min-raiser"
MOST_CHARACTERS = 500


def is_an_address(name: str) -> bool:
    return "://" in name


def checked(typed: str) -> str:
    """An address keeps its letter case."""
    if (name := typed.lower()) in BUILT_IN:
        return name
    if not is_an_address(typed):
        advice = suggest(typed[:40], [*BUILT_IN, "an address that starts with http://"])
        raise UserError(f"there is no bot {typed[:40]!r}. {advice}")
    try:
        if len(typed) <= MOST_CHARACTERS and typed.isprintable() and " " not in typed:
            AnyHttpUrl(typed)
            return typed
    except ValidationError:
        pass
    raise UserError(
        f"that is no address for a bot. Write it as http://192.168.1.20:1337/, in "
        f"{MOST_CHARACTERS} characters at most."
    )
