"""How a bot is named: by a built-in's name, or by its address."""

import re
from contextlib import suppress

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

    import httpx  # It is slow to import, and is what will use the address.

    with suppress(httpx.InvalidURL, ValueError):
        url, plain = httpx.URL(typed), len(typed) <= MOST_CHARACTERS and " " not in typed
        if plain and url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return typed
    raise UserError(
        "that is no address for a bot. Write it as http://192.168.1.20:1337/, in "
        f"{MOST_CHARACTERS} characters at most."
    )


def without_password(name: str) -> str:
    return re.sub("://[^/]*@", "://", name)
