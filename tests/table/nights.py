"""Table scripts played into a database, as the daemon would store them."""

from table.settings import Settings
from table.sim import runner, script
from table.storage import hands, players
from table.storage.database import open_database


def play(folder, text):
    """Carries on from the hand in play, if there is one. Returns what `show` saw."""
    with open_database(folder) as database:

        def prepare(table):
            table.on_decision = lambda now, over: hands.save(database, now, [over] * bool(over))
            if in_play := hands.in_play(database):
                table.resume(in_play)
            table.set_players(players.seated(database))

        return list(runner.run(script.parse(text, Settings()), prepare))


def records(folder):
    with open_database(folder) as database:
        return [hands.load(database, number) for number in hands.latest(database, 1000)]
