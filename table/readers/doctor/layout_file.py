"""Puts a layout into the settings file."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import tomlkit

from table import settings
from table.cards import Spot
from table.errors import UserError, trying_to
from table.settings import Settings
from table.storage import settings_file


def load(path: Path) -> Settings:
    """The file may be yet to be made, or have a layout that no longer fits its table."""
    try:
        return settings.load(path) if path.exists() else Settings()
    except UserError:
        return settings.load(path, without="channels")


def complete(found: Mapping[Spot, int], readers: Sequence[int], old: Settings) -> dict[Spot, int]:
    """A spot that was not found keeps its channel if that is free, and else takes one that is."""
    layout = dict(found)
    layout |= {s: c for s, c in old.layout.items() if s not in found and c not in found.values()}
    for spot in old.layout:
        spare = (c for c in [*readers, *old.layout.values()] if c not in layout.values())
        if spot not in layout:
            layout[spot] = next(spare)
    return {spot: layout[spot] for spot in old.layout}


def as_text(layout: Mapping[Spot, int]) -> str:
    _put(layout, document := tomlkit.document())
    return tomlkit.dumps(document)


def _put(layout: Mapping[Spot, int], document: tomlkit.TOMLDocument) -> None:
    wanted = {spot.name: channel for spot, channel in layout.items()}
    if not isinstance(document.get("channels"), dict):
        document["channels"] = {}
    for stale in set(document["channels"]) - set(wanted):
        del document["channels"][stale]
    document["channels"].update(wanted)


def save(layout: Mapping[Spot, int], path: Path) -> None:
    with trying_to(f"write {path}", "Copy the lines above into it yourself."):
        try:
            settings_file.edit(path, partial(_put, layout))
        except UserError as why:
            raise UserError(f"The layout does not fit {path}, which is unchanged: {why}") from why
