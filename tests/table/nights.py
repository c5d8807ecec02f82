"""Table scripts played into a database, as the daemon would store them."""

from functools import partial

from table.events import Seated
from table.history.bug_report import write
from table.secrecy.stand_ins import visible_recording
from table.settings import Settings
from table.sim import runner, script
from table.storage import hands, logs, players
from table.storage.database import open_database


def play(folder, text):
    """Carries on from the hand in play, if there is one. Returns what `show` saw."""
    with open_database(folder) as database:

        def prepare(table):
            table.on_save.append(partial(hands.save, database))
            if in_play := logs.in_play(database):
                table.resume(in_play)
            table.append(Seated(table.now, players.seated(database)))

        return list(runner.run(script.parse(text, Settings()), prepare))


def records(folder):
    with open_database(folder) as database:
        return [hands.load(database, number) for number in hands.latest(database, 1000)]


def recording(folder, number):
    with open_database(folder) as database:
        return logs.recording(database, number)


def bug_report(record, recording):
    return write(visible_recording(record, recording))
