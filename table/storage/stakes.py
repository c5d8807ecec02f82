"""How the stacks, blinds and button get into a backup, and out of it again."""

import logging
from sqlite3 import Connection

from pydantic import TypeAdapter

from table import closing
from table.closing import Reader
from table.events import Restored
from table.storage import hands, logs

log = logging.getLogger(__name__)

_STAKES = TypeAdapter(Restored)


def settle(copy: Connection, for_the_host: bool) -> str | None:
    """Ends the game in a private copy of the database. Returns what that leaves out, if any."""
    in_play = logs.in_play(copy)
    with copy:
        if not in_play:
            return None
        reader = Reader.SEAL if for_the_host else Reader.OWNER
        stakes, hand, its_log, withheld, unfinished = closing.of(in_play, reader)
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


def withhold(copy: Connection) -> bool:
    """Takes out of a settled copy any payment that the room has not seen. Says whether it did."""
    public = closing.of(in_play, Reader.ROOM) if (in_play := logs.in_play(copy)) else None
    if not (public and public.withheld):
        return False
    with copy:
        copy.execute(
            "REPLACE INTO stakes VALUES (1, ?)", (_STAKES.dump_json(public.stakes).decode(),)
        )
        if public.hand:
            hands.amend(copy, public.hand)
    return True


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
