"""How often each thing happens, and how long it takes. The rates are our own guesses."""

from dataclasses import dataclass
from typing import TypeAlias

from hwsim import Fault

Span: TypeAlias = tuple[float, float]  # seconds, drawn evenly from between the two

FAULTS = (Fault.UNPLUGGED, Fault.LOOSE, Fault.RESET, Fault.HUNG, Fault.NOISY, Fault.WEAK)


@dataclass(frozen=True)
class Habits:
    # The deal
    two_decks: bool = True
    sit_out: float = 0.1  # of seats, in each hand
    card_s: Span = (0.25, 0.9)
    slide: float = 0.15  # of cards that are dealt, burnt, folded or swept: over one or two spots
    slide_s: Span = (0.05, 0.7)  # on each
    late: float = 0.03  # of hole cards: it falls short, and is pushed on to its spot later
    late_s: Span = (1, 12)
    unread: float = 0.004  # of hole cards: its sticker is dead
    grab: float = 0.15  # of hole cards: it is picked up as it lands
    grab_s: Span = (0.4, 1.0)

    # The players
    think_s: Span = (1, 4)
    fold: float = 0.4  # of turns before the flop, and half that after it
    peek_every_s: float = 20
    peek_s: Span = (0.5, 4.5)
    hold: float = 0.15  # of peeks: the cards stay in the hand
    hold_s: Span = (6, 20)
    wander: float = 0.05  # of peeks: a card is put down on a neighbour's spot for a while
    wander_s: Span = (1, 8)

    # The board
    burn_on_board: float = 0.3  # of burns: it rests on the next board spot
    burn_s: Span = (0.2, 1.6)
    stacked_flop: float = 0.3
    wrong_card: float = 0.03  # of flops and turns: it lies there, and is then replaced
    wrong_card_s: Span = (2.5, 8)
    all_in: float = 0.08  # of betting rounds before the river
    tabled: float = 0.7  # of showdowns and all-ins: the hands are pushed off their spots
    run_twice: float = 0.3  # of all-ins
    rabbit: float = 0.25  # of hands that end short of the river

    # Between hands
    muck_cleared: float = 0.8  # of folds: the cards are soon taken off the muck reader
    scoop: float = 0.5  # of hands: the last cards are pushed on to the muck reader together
    sweep_s: Span = (0.3, 2.5)
    swap_s: Span = (1.5, 8)  # with two decks
    shuffle_s: Span = (8, 25)  # with one
    idle_deck: float = 0.15  # of hands: one to four cards of the other deck are heard on a spot
    idle_deck_s: Span = (3, 20)

    fault_every_s: float = 600
    fault_s: Span = (0.2, 8)

    # With no muck reader, some endings look the same to the readers as others with another result.
    # Unless the table is hasty, a fold has this long before a showdown or the river's sweep, and
    # the winner's cards stay down until a rabbit hunt has begun.
    hasty: bool = False
    count_out_s: Span = (6.5, 12)
