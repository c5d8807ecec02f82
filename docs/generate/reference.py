"""The settings reference, from the models' JSON schema."""

from typing import Any

import tomlkit

from table.settings import Settings
from table.settings.console import on_console

from .markdown import table

Schema = dict[str, Any]


def keys() -> str:
    schema, blocks = Settings.model_json_schema(), []
    marked = {(setting.section, setting.name) for setting in on_console(Settings)}
    for name, section in schema["properties"].items():
        blocks += [f"## `[{name}]`", _meaning(section)]
        if "$ref" in section:
            model = schema["$defs"][section["$ref"].rpartition("/")[2]]
            fields = model["properties"].items()
            rows = [_row(key, field, (name, key) in marked) for key, field in fields]
            blocks.append(table(["Key", "Default", "Can be", "Meaning"], rows))
        else:  # The user chooses this section's keys.
            blocks.append(f"Each can be {_allowed(section['additionalProperties'])}.")
    return "\n\n".join(blocks)


def _row(key: str, field: Schema, console: bool) -> list[str]:
    meaning = _meaning(field) + (" (**console**)" if console else "")
    return [f"`{key}`", _toml(field["default"]), _allowed(field), meaning]


def _meaning(field: Schema) -> str:
    return " ".join(field["description"].split())


def _toml(value: Any) -> str:
    return f"`{_number(value) if type(value) is int else tomlkit.item(value).as_string()}`"


def _number(value: int) -> str:
    return f"{value:_}" if value >= 100_000 else str(value)


def _allowed(field: Schema) -> str:
    match field:
        case {"enum": [*others, last]}:
            return f"{', '.join(map(_toml, others))} or {_toml(last)}"
        case {"type": "boolean"}:
            return "`true` or `false`"
        case {"minimum": least, "maximum": most}:
            return f"{_number(least)} to {_number(most)}"
        case {"exclusiveMinimum": least, "maximum": most}:
            return f"over {least}, up to {most}"
        case {"items": item, "minItems": fewest, "maxItems": most}:
            count = most if fewest == most else f"{fewest} to {most}"
            return f"a list of {count}, each {_allowed(item)}"
        case {"items": item}:
            return f"a list, each {_allowed(item)}"
        case {"pattern": pattern}:
            return f"matching `{pattern}`"
        case {"type": "string"}:
            return "text"
    raise ValueError(f"No words for the range of {field}")
