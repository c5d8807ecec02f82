"""Which players are bots. A bot has a name, a seat and an account, like anyone."""

from collections.abc import Collection, Mapping
from itertools import chain, count
from sqlite3 import Connection
from string import ascii_uppercase

from table.commands.bots import is_an_address
from table.storage import players


def load(database: Connection) -> dict[int, str]:
    """Gives each one's built-in name or address, by its player's id."""
    return dict(database.execute("SELECT player, bot FROM bots"))


def seat(database: Connection, number: int, bot: str) -> str:
    """Returns its player's name."""
    elsewhere = [player.id for n, player in players.seated(database).items() if n != number]
    name = name_for(bot, players.names(database), load(database), elsewhere)
    player = players.seat(database, number, name)
    with database:
        database.execute("REPLACE INTO bots VALUES (?, ?)", (player.id, bot))
    return player.name


def name_for(
    bot: str, names: Mapping[int, str], bots: Mapping[int, str], seated: Collection[int]
) -> str:
    """One that has played before comes back, with its chips. No person's name is ever taken."""
    if idle := [player for player in bots if bots[player] == bot and player not in seated]:
        return names[min(idle)]
    first = f"{'Web' if is_an_address(bot) else bot.capitalize()} bot"
    # A number would run into the amount, as in "House bot 2 bets 2".
    letters = (f"{first} {letter * n}" for n in count(1) for letter in ascii_uppercase[1:])
    choices = chain([first], letters)
    return next(name for name in choices if not players.among(names, name))
