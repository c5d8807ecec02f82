"""The errors that a user can put right, which every layer raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class UserError(Exception):
    """Something that the user can put right. The message says what is wrong, and what to do."""


class RefusedError(UserError):
    """A request that is well formed, but makes no sense as the table stands."""


class MissingError(UserError):
    """What was asked for is not on record."""


class DamagedHandError(UserError):
    """A stored hand makes no sense, though the file is sound."""

    def __init__(self, number: int) -> None:
        super().__init__(
            f"Hand {number} is damaged, and can't be read. The other hands are not affected. "
            "A backup may have it whole."
        )


@contextmanager
def trying_to(what: str, advice: str = "Check the path.") -> Iterator[None]:
    """Turns an OSError into a UserError that gives the system's reason."""
    try:
        yield
    except OSError as error:
        raise UserError(f"Can't {what}: {error.strerror}. {advice}") from error


def suggest(typed: str, choices: Iterable[str]) -> str:
    """The sentence that follows "there is no such thing"."""
    choices = list(choices)
    if close := get_close_matches(typed.lower(), choices, n=1, cutoff=0.75):
        return f"Did you mean {close[0]}?"
    return f"The choices are {', '.join(choices)}."
