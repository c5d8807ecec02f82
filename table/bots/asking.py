"""Gets a legal action from a bot, whatever the bot does."""

from operator import index
from pathlib import Path
from traceback import extract_tb
from typing import NamedTuple

from table.bots.situation import Action, Bot, Situation, action_for, chips_for

PATIENCE_S = 5
SILENT = f"did not answer in {PATIENCE_S} s"
_MOST_REASON_CHARACTERS = 300


class BotError(Exception):
    """A bot gave no action. The message follows its name, and quotes nothing that it said."""


class Answer(NamedTuple):
    action: Action
    fault: str = ""  # The bot gave no action, and so checks or folds.


def ask(bot: Bot, now: Situation) -> Answer:
    try:
        action = bot(now)
        if not (isinstance(action, Action) and action.verb in ("fold", "check", "call", "bet")):
            raise BotError("returned something that is no action")
        reason = str(action.reason)[:_MOST_REASON_CHARACTERS]
        verb, to, _ = action_for(index(chips_for(action, now)), now)
        return Answer(Action(verb, to, reason))
    except BotError as error:
        return passing(now, str(error))
    except (Exception, SystemExit) as error:  # Its message is left out, as it may name a card.
        where = extract_tb(error.__traceback__)[-1]
        file = Path(where.filename).name
        return passing(now, f"raised {type(error).__name__} at line {where.lineno} of {file}")


def passing(now: Situation, fault: str) -> Answer:
    return Answer(action_for(0, now), fault)
