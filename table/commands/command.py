"""Every command: how it is typed, and who may give it besides the host."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from table.cards import Faces
from table.commands.rotation import Rotation
from table.money.worth import PLAIN, Worth

Limit: TypeAlias = Literal["no-limit", "pot-limit", "fixed-limit"]
Correction: TypeAlias = Literal["fold", "unfold", "reveal", "next", "misdeal", "board", "show"]
HouseRule: TypeAlias = Literal["ante", "big-blind-ante", "straddle", "bomb-pot", "usual-limit"]
Stakes: TypeAlias = Literal["blinds", "button", Limit, HouseRule]
OneHand: TypeAlias = Literal["game", "boards", "rotation"]
Money: TypeAlias = Literal["stack", "rebuy", "cash-out", "void", "recount"]
Bookkeeping: TypeAlias = Literal["assign", "chip-value"]
Action: TypeAlias = Literal["bet", "call", "check", "all-in"]
Round: TypeAlias = Literal["checked-round", "called-round"]
Edit: TypeAlias = Literal["rewind", "amend"]
Seating: TypeAlias = Literal["seat", "unseat", "bot"]  # These go by way of the database.
Other: TypeAlias = Literal["undo", "winner", "countdown", "cancel", "new-night", Seating]
Verb: TypeAlias = (
    Literal["tournament"]
    | Other
    | Correction
    | Stakes
    | OneHand
    | Money
    | Bookkeeping
    | Action
    | Round
    | Edit
)
Giver: TypeAlias = Literal["host", "player", "countdown"]
# Each pot has its number, which is 1 for the main pot, and its winners. Its low half, if that has
# winners of its own, has minus that number.
PotAwards: TypeAlias = tuple[tuple[int, tuple[int, ...]], ...]


class Syntax(NamedTuple):
    arguments: str = ""
    control_card: bool = False  # A spare tag may be enrolled to give it.
    player: bool = False  # A player's phone may give it for its own seat, which it leaves out.


COMMANDS: dict[Verb, Syntax] = {
    "fold": Syntax("SEAT", player=True),
    "unfold": Syntax("SEAT"),
    "reveal": Syntax(control_card=True),
    "misdeal": Syntax(control_card=True),
    "next": Syntax(control_card=True),
    "countdown": Syntax(control_card=True),
    "cancel": Syntax(),
    "undo": Syntax(),
    "board": Syntax("SPOT CARD [on BOARD]"),
    "show": Syntax("SEAT CARDS"),
    "winner": Syntax("SEATS [low SEATS] [pot N] [hand N]"),
    "game": Syntax("NAME"),
    "rotation": Syntax("GAME, GAME... [every HANDS|orbit]|off"),
    "boards": Syntax("1|2"),
    "blinds": Syntax("SMALL BIG"),
    **dict.fromkeys(get_args(Limit), Syntax()),
    "usual-limit": Syntax(),
    "ante": Syntax("CHIPS"),
    "big-blind-ante": Syntax("CHIPS"),
    "straddle": Syntax("SEAT|off"),
    "bomb-pot": Syntax("CHIPS"),
    "button": Syntax("SEAT [small SEAT big SEAT]"),
    "stack": Syntax("SEAT CHIPS"),
    "rebuy": Syntax("SEAT CHIPS"),
    "cash-out": Syntax("SEAT [CHIPS]"),
    "void": Syntax("ENTRY"),
    "chip-value": Syntax("MONEY [for CHIPS] [keep money|chips]"),
    "recount": Syntax("ENTRY CHIPS"),
    "assign": Syntax("account ID to SEAT"),
    "new-night": Syntax(),
    "tournament": Syntax("ACTION ..."),
    "seat": Syntax("SEAT NAME"),
    "unseat": Syntax("SEAT"),
    "bot": Syntax("SEAT NAME|ADDRESS"),
    "bet": Syntax("SEAT CHIPS", player=True),
    "call": Syntax("SEAT", player=True),
    "check": Syntax("SEAT", player=True),
    "all-in": Syntax("SEAT", player=True),
    **dict.fromkeys(get_args(Round), Syntax("[to SEAT]")),
    "rewind": Syntax("MOVE hand N"),
    "amend": Syntax("MOVE CHIPS hand N"),
}
ENTRIES = "fold", *get_args(Action), *get_args(Round)  # With `hand N`, they correct that hand.
SEATING = get_args(Seating)
CONTROLS = tuple(verb for verb, syntax in COMMANDS.items() if syntax.control_card)
USAGE = ", ".join(f"{v} {s.arguments}".strip() for v, s in COMMANDS.items()) + ", or blinds off"


class Command(NamedTuple):
    verb: Verb
    number: int = 0  # This is the seat, or `board`'s spot, `winner`'s hand or `boards`' count.
    faces: Faces = ()
    chips: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    by: Giver = "host"
    name: str = ""  # This is a player's, a bot's or a game's. It keeps its letter case.
    account: int = 0  # It stands for the seat of a player who has none.
    worth: Worth = PLAIN
    pot: int = 0  # The winners are of this pot alone.
    board: int = 0  # The card is for this one of two boards.
    blinds_at: tuple[int, ...] = ()  # The small and the big blind are at these seats.
    hand: int = 0  # It corrects the bets of this earlier hand.
    low: tuple[int, ...] = ()  # These won the low half, and `winners` the high.
    rotation: Rotation | None = None

    def __str__(self) -> str:
        return self.said(PLAIN)

    @property
    def action(self) -> str:
        """A `tournament` command has its words as its name, and the first says what to do."""
        return self.name.partition(" ")[0] if self.verb == "tournament" else ""

    def said(self, worth: Worth) -> str:
        """Gives it as it would be typed at a table whose chips are worth this."""
        chips = [worth.money(n) if worth.in_money else n for n in self.chips]
        if self.hand:
            return f"{self._replace(hand=0).said(worth)} hand {self.hand}"
        if self.verb in get_args(Round) and self.number:
            return f"{self.verb} to {self.number}"
        if self.by == "player":
            return " ".join(map(str, ["player", self.number, self.verb, *chips]))
        if self.verb == "tournament":
            return f"tournament {self.name}"
        if self.verb == "chip-value":
            return f"chip-value {self.worth.price} keep {self.name}".removesuffix(" keep ")
        if self.verb == "rotation":
            return f"rotation {self.rotation or 'off'}"
        if self.verb == "assign":
            return f"assign account {self.account} to {self.number}"
        if self == Command("blinds"):
            return "blinds off"
        if self == Command("straddle"):
            return "straddle off"
        if self.blinds_at:
            return "button {} small {} big {}".format(self.number, *self.blinds_at)
        if self.board:
            return f"{self._replace(board=0)} on {self.board}"
        number: list[object] = [self.number] if self.number else []
        if self.verb == "cash-out" and not self.number:
            number = [f"account {self.account}" if self.account else "all"]
        if self.winners:
            pot = [f"pot {self.pot}"] if self.pot else []
            low = ["low", *self.low] if self.low else []
            number = [*self.winners, *low, *pot, *(f"hand {hand}" for hand in number)]
        return " ".join(map(str, [self.verb, *number, *self.faces, *chips, self.name])).strip()
