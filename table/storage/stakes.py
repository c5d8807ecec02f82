"""How the stacks, blinds and button get into a backup, and out of it again."""

import logging
from sqlite3 import Connection

from pydantic import TypeAdapter

from table import closing
from table.events import Restored
from table.storage import hands, logs

log = logging.getLogger(__name__)

_STAKES = TypeAdapter(Restored)


def settle(copy: Connection, for_the_host: bool) -> str | None:
    """Ends the game in a private copy of the database. Returns what that leaves out, if any."""
    in_play = logs.in_play(copy)
    with copy:
        copy.execute("DELETE FROM hand_in_play")
        copy.execute("DELETE FROM delayed")
        if not in_play:
            return None
        stakes, hand, its_log, withheld, unfinished = closing.of(in_play, for_the_host)
        # If a restore has left some, the table has not run since.
        copy.execute(
            "INSERT OR IGNORE INTO stakes VALUES (1, ?)", (_STAKES.dump_json(stakes).decode(),)
        )
        if hand and its_log:
            hands.add(copy, hand, its_log)
        elif hand:
            hands.amend(copy, hand)
        if hand and withheld:
            hands.keep_only_shown(copy, hand)
            return (
                f"Hand {hand.number} may still be in play, so its unshown cards are left out, and "
                "any pot that they decide is not paid. Back up again once the table has been "
                "clear for a minute."
            )
    return f"Hand {unfinished} is still being played, so it is left out." if unfinished else None


def restored(database: Connection) -> Restored | None:
    """Those of a backup, until the table has taken them up."""
    row = database.execute("SELECT stakes FROM stakes").fetchone()
    try:
        return _STAKES.validate_json(row[0]) if row else None
    except ValueError:
        log.warning("The backup's stacks can't be read, so the table keeps those that it has.")
        return None


def forget(database: Connection) -> None:
    database.execute("DELETE FROM stakes")
