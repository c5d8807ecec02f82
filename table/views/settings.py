"""The settings that the console shows and changes, as `table.settings` declares them."""

from collections.abc import Callable
from typing import Any

from pydantic import create_model

import equity
from table.settings import Settings
from table.settings.console import ConsoleSetting, on_console
from table.views.shapes import Shape
from table.wording import duration

SETTINGS = {setting.name: setting for setting in on_console(Settings)}


def model(name: str, base: type[Shape], doc: str, field: Callable[[Any], Any]) -> Any:
    """Makes a model with a field for each of them, from its type."""
    fields: dict[str, Any] = {
        n: field(each.field.rebuild_annotation()) for n, each in SETTINGS.items()
    }
    return create_model(name, __base__=base, __doc__=doc, **fields)


HostSettings = model("HostSettings", Shape, "Those that the host may change.", lambda t: (t, ...))


class Choice(Shape):
    value: bool | float | str
    label: str


class SettingRow(Shape):
    name: str
    label: str
    hint: str
    secrecy: bool
    """Whether it bears on who sees the cards."""
    choices: list[Choice]


def values(settings: Settings) -> Any:
    return HostSettings(**{name: _value(settings, each) for name, each in SETTINGS.items()})


def rows(settings: Settings, playing: equity.Game) -> list[SettingRow]:
    hints = {name: each.row.hint for name, each in SETTINGS.items()}
    if playing.name != settings.table.game:
        hints["game"] = f"From the next hand. This one stays {playing.heading}"
    return [
        SettingRow(
            name=name,
            label=each.row.label,
            hint=hints[name],
            secrecy=each.row.secrecy,
            choices=[Choice(value=v, label=label) for v, label in _choices(settings, each).items()],
        )
        for name, each in SETTINGS.items()
    ]


def _value(settings: Settings, setting: ConsoleSetting) -> Any:
    return getattr(getattr(settings, setting.section), setting.name)


def _choices(settings: Settings, setting: ConsoleSetting) -> dict[Any, str]:
    value = _value(settings, setting)
    if isinstance(value, bool):
        return {True: "Yes", False: "No"}
    if setting.row.seconds:  # The file may hold any other value.
        return {seconds: duration(seconds) for seconds in (*setting.row.seconds, value)}
    return {name: game.heading for name, game in equity.GAMES.items()}
