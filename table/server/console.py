"""What the host is told beyond the room view. None of it depends on a hidden card."""

from collections import Counter

import equity
from table.commands import CONTROLS
from table.commands.bots import BUILT_IN
from table.decks.enrolment import lacking
from table.history import pots, summary
from table.history.summary import HandSummary
from table.readers.health import ReaderHealth
from table.secrecy import HISTORY, visible
from table.server import dealer
from table.server.doctor import DoctorState
from table.server.enrolment import Progress
from table.server.joining import PhoneRequest
from table.server.kiosk import KioskState
from table.server.services import Services
from table.server.set_up import SetUpStep
from table.settings import GameName
from table.storage import tags
from table.views import Shape, accounts, settings
from table.views.accounts import PlayersAccount
from table.views.settings import HostSettings, SettingRow
from table.views.shapes import Statement
from table.views.tournament import WholeTournament

_REASONS, _QUESTIONS = 60, 10


class PlayerEntry(Shape):
    id: int
    name: str
    seat: int | None
    phone: bool


class DeckEntry(Shape):
    name: str
    lacking: list[str]
    unheard: list[str]
    """The enrolled cards that its last check did not hear."""


class Console(dealer.Desk):
    reasons: list[str]
    """Why the table decided what it did, the latest first."""
    questions: list[HandSummary]
    """Tonight's hands of which the table could not tell the winner, the latest first."""
    more_questions: int
    """So many more are left out until these have been answered."""
    contested: list[pots.Contested]
    """The pots of the hand on screen, once its betting is over."""
    accounts: list[PlayersAccount]
    statement: Statement
    statement_text: str
    """It is for pasting into a chat."""
    tournament: WholeTournament | None
    """The time left is in the snapshot, so that this changes only when something happens."""
    players: list[PlayerEntry]
    phone_requests: list[PhoneRequest]
    """The phones that wait to be confirmed."""
    faces: list[str]
    """The cards that a deck needs for the game in the settings."""
    decks: list[DeckEntry]
    control_cards: dict[str, int]
    """How many give each command."""
    deck_work: Progress | None
    deck_work_obstacle: str | None
    """Why the decks can't be touched now."""
    readers: list[ReaderHealth]
    readers_obstacle: str | None
    """Why the seats can't be changed now, nor the doctor run."""
    keeps_readers: bool
    """Whether each spot keeps its reader when the number of seats is changed."""
    doctor: DoctorState | None
    kiosk: KioskState
    set_up: SetUpStep | None
    """The step that a new table's set-up has reached."""
    settings: HostSettings
    setting_rows: list[SettingRow]
    """How the console offers each of those."""
    games: list[GameName]
    bots: list[str]
    """The built-in ones."""
    dealers_choice: bool
    """Another game than the one in the settings has been played or called tonight."""


def of(services: Services) -> Console:
    table, stored = services.table, services.persistence.stored
    seats = {player.id: seat for seat, player in stored.seated.items()}
    faces, decks = table.settings.table.faces, tags.by_deck(stored.cards.values())
    controls, questions = Counter(stored.controls.values()), table.questions()
    present = table.present
    statement = present.statement()
    return Console(
        **dict(dealer.desk(table.state, of_the_host=True)),
        reasons=list(reversed(table.reasons))[:_REASONS],
        questions=[summary.of(hand, stored.names) for hand in questions[:_QUESTIONS]],
        more_questions=len(questions[_QUESTIONS:]),
        contested=pots.contested(visible(table.state.record, HISTORY)),
        accounts=present.accounts,
        statement=statement,
        statement_text=accounts.text(statement),
        tournament=present.tournament(),
        players=[
            PlayerEntry(id=n, name=name, seat=seats.get(n), phone=n in stored.phones)
            for n, name in stored.names.items()
        ],
        phone_requests=list(services.joining.requests.values()),
        faces=list(faces),
        decks=[
            DeckEntry(
                name=deck, lacking=lacking(faces, has), unheard=services.enrolment.unheard(deck)
            )
            for deck, has in decks.items()
        ],
        control_cards={command: controls[command] for command in CONTROLS},
        deck_work=services.enrolment.progress,
        deck_work_obstacle=services.enrolment.obstacle,
        readers=list(services.health.readers.values()),
        readers_obstacle=services.rewiring.obstacle,
        keeps_readers=services.rewiring.keeps_readers,
        doctor=services.doctor.state,
        kiosk=services.kiosk.state,
        set_up=services.set_up.step,
        settings=settings.values(table.settings),
        setting_rows=settings.rows(table.settings, table.state.cards.hand.game),
        games=list(equity.GAMES),
        bots=list(BUILT_IN),
        dealers_choice=table.is_dealers_choice(),
    )
