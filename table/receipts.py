"""The latest commands and their answers, so that one which arrives twice is obeyed once."""

from typing import NamedTuple

from table.commands import Command
from table.errors import RefusedError

_KEPT = 20


class Receipt(NamedTuple):
    number: int  # Commands are counted from 1, across hands and restarts.
    command: str
    answer: str


def count(receipts: tuple[Receipt, ...]) -> int:
    return receipts[-1].number if receipts else 0


def adding(receipts: tuple[Receipt, ...], command: Command, answer: str) -> tuple[Receipt, ...]:
    return (*receipts, Receipt(count(receipts) + 1, str(command), answer))[-_KEPT:]


def repeated(receipts: tuple[Receipt, ...], command: Command, after: int) -> str | None:
    """Gives the first answer, if the command has been obeyed since its sender's count of them."""
    unseen = [receipt for receipt in receipts if receipt.number > after]
    if same := [receipt for receipt in unseen if receipt.command == str(command)]:
        return same[0].answer
    if after != count(receipts) and (command.verb == "undo" or len(unseen) in (0, _KEPT)):
        raise RefusedError("Another command has been given meanwhile. Look again first.")
    return None
