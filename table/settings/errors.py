"""Puts pydantic's complaint about a setting into words that say what to write instead."""

from typing import Any

from pydantic_core import ErrorDetails

from firmware import Wiring
from table.errors import suggest


def explain(error: ErrorDetails, sections: dict[str, dict[str, Any]]) -> str:
    path = [part for part in error["loc"] if isinstance(part, str)]
    key = ".".join(path)
    if not path:
        return str(error["ctx"]["error"])
    if error["type"] in ("model_type", "dict_type"):
        return f"{key} is a section. Write [{key}], with its keys on the lines below."
    if key == "server.names":
        return f'{key} can\'t be {error["input"]!r}. Give bare names, as in ["poker.example.org"].'
    if error["type"] in ("tuple_type", "too_short", "too_long"):
        example = list(getattr(Wiring, path[-1]))
        return f"{key} can't be {error['input']!r}. Give a list of pins, such as {example}."
    if error["type"] != "extra_forbidden":
        return f"{key} can't be {error['input']!r}. {error['msg']}."

    for section, keys in sections.items():
        if path[-1] in keys:
            return f"{key} is in the wrong place. Put it under [{section}]."
    return f"there is no setting {key}. {suggest(path[-1], sections.get(path[0], sections))}"
