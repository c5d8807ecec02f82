"""Quicker forms of two standard tools, which the table uses dozens of times for each event."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

__all__ = ["cached_property", "replace"]

T = TypeVar("T")


class cached_property(Generic[T]):  # noqa: N801
    """The standard one takes a lock before Python 3.12, which costs more than most values do."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._name] = self._work_out(instance)
        return value


if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the fields' names and types only for this one.
else:

    def replace(old, /, **changes):
        """Copies the fields, without the slow `__init__` of a frozen class or any cached value."""
        new, values = object.__new__(type(old)), old.__dict__
        new.__dict__.update({name: values[name] for name in old.__dataclass_fields__}, **changes)
        return new
