"""Finds a bot by what the user typed: a built-in's name, an address or a Python file."""

from functools import cache, lru_cache
from pathlib import Path
from pkgutil import resolve_name
from runpy import run_path
from typing import cast

from table.bots.situation import Bot
from table.commands import bots
from table.errors import UserError, trying_to

# Each is imported when it is first wanted, since most tables never meet one.
_BUILT_IN = {
    "house": "house:act",
    "stern": "stern:act",
    "caller": "yardsticks:caller",
    "random": "yardsticks:random",
    "all-in": "yardsticks:all_in",
    "min-raiser": "yardsticks:min_raiser",
}


@lru_cache(maxsize=16)
def named(name: str) -> Bot:
    """Gives a built-in bot or the one at an address. A table takes no other kind."""
    if bots.is_an_address(name := bots.checked(name)):
        from table.bots.remote import Remote

        return Remote(name)
    return cast("Bot", resolve_name(f"table.bots.{_BUILT_IN[name]}"))


def named_or_written(name: str) -> Bot:
    """The command line may name a file too. It is run, so it must be one that the user trusts."""
    is_a_file = name.endswith(".py") and not bots.is_an_address(name)
    return _written(name) if is_a_file else named(name)


@cache
def _written(path: str) -> Bot:
    with trying_to(f"read {path}"):
        Path(path).open("rb").close()
    try:
        act = run_path(path).get("act")
    except (Exception, SystemExit) as error:
        why = f"{type(error).__name__}: {error}"
        raise UserError(f"{path} can't be loaded ({why}). 'python {path}' says more.") from error
    if not callable(act):
        raise UserError(f"{path} has no function called act. Write it as: def act(now): ...")
    return cast("Bot", act)
