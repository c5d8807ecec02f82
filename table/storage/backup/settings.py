"""How the settings get into a backup, and which of them come out of it again."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from table import settings
from table.errors import UserError
from table.settings import Settings
from table.storage import settings_file
from table.storage.backup import rows
from table.wording import listed

_UNUSABLE = OSError, TOMLKitError, UnicodeError, UserError

_NOTE, _USUAL = "settings file", "table.toml"


def file_of(folder: Path, database: Connection) -> Path:
    """The one that the table last ran with, since another command can't see its --config."""
    named = noted(database)
    return Path(named) if named and Path(named).is_file() else folder / _USUAL


def note_for(folder: Path, file: Path) -> str:
    return "" if file == folder / _USUAL else str(file.absolute())


def noted(database: Connection) -> str:
    return rows.note(database, _NOTE)


def set_note(note: str, database: Connection) -> None:
    with database:
        rows.set_note(database, _NOTE, note)


def restore(text: str, file: Path) -> Iterator[str]:
    """Yields what the user should know. Settings that can't be used never stop a restore."""
    own, own_text = Settings(), None
    with suppress(*_UNUSABLE):
        own_text = settings_file.read(file)
        own = settings.check(tomlkit.parse(own_text).unwrap())
    try:
        document = tomlkit.parse(text)
        theirs = settings.check(document.unwrap())
        kept = [key for key in differences(own, theirs) if _is_the_machines(key, theirs)]
        for section, name in (key.split(".") for key in kept):
            document.setdefault(section, {})[name] = getattr(getattr(own, section), name)
        settings.check(document.unwrap())
        if (text := tomlkit.dumps(document)) != own_text:
            settings_file.write(file, text)
    except _UNUSABLE as error:
        why = f"can't write {file}: {error.strerror}" if isinstance(error, OSError) else error
        yield f"The settings were not restored ({why})."
        return
    if kept:
        yield f"This machine keeps its own {listed(kept)}. To change that, edit {file}."


def differences(old: Settings, new: Settings) -> list[str]:
    """Each is named as in `table.seats`."""
    first, second = _flat(old), _flat(new)
    return [key for key in first if first[key] != second[key]]


def _flat(values: Settings) -> dict[str, Any]:
    sections = values.model_dump(exclude={"channels"})
    flat = {f"{name}.{key}": v for name, keys in sections.items() for key, v in keys.items()}
    return flat | {"channels": values.channels}


def _is_the_machines(key: str, theirs: Settings) -> bool:
    """Another machine's value could keep this one from starting, or put the cards on its TV."""
    if key in ("wiring.spi_bus", "wiring.spi_device"):
        return not Path(f"/dev/spidev{theirs.wiring.spi_bus}.{theirs.wiring.spi_device}").exists()
    return key.startswith(("server.", "kiosk.", "readers.driver")) and key != "server.names"
