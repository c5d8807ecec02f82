"""Marks the settings that the host's console may change while the table runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import BaseModel
from pydantic.fields import FieldInfo


@dataclass(frozen=True)
class OnConsole:
    """Put in a setting's annotation, this gives it a row under the console's Settings."""

    label: str
    hint: str = ""
    seconds: tuple[int, ...] = ()  # A duration offers these. A flag or a game offers its own.
    secrecy: bool = False  # It is listed with those that bear on who sees the cards.


class ConsoleSetting(NamedTuple):
    section: str
    name: str
    field: FieldInfo
    row: OnConsole


def on_console(settings: type[BaseModel]) -> Iterator[ConsoleSetting]:
    for section, model in settings.model_fields.items():
        for name, field in getattr(model.annotation, "model_fields", {}).items():
            for row in field.metadata:
                if isinstance(row, OnConsole):
                    yield ConsoleSetting(section, name, field, row)
