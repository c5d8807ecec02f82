"""How often each thing happens, and how long it takes. The rates are our own guesses."""

from dataclasses import dataclass
from typing import TypeAlias

from hwsim import Fault

Span: TypeAlias = tuple[float, float]  # Seconds are drawn evenly from between the two.

FAULTS = (Fault.UNPLUGGED, Fault.LOOSE, Fault.RESET, Fault.HUNG, Fault.NOISY, Fault.WEAK)


@dataclass(frozen=True)
class Habits:
    # The deal
    two_decks: bool = True
    sit_out: float = 0.1  # A seat sits out a hand.
    card_s: Span = (0.25, 0.9)
    slide: float = 0.15  # A dealt, burnt, folded or swept card crosses one or two spots.
    slide_s: Span = (0.05, 0.7)  # It lies on each for this long.
    late: float = 0.03  # A hole card falls short, and is pushed on to its spot later.
    late_s: Span = (1, 12)
    unread: float = 0.004  # A hole card's sticker is dead.
    grab: float = 0.15  # A hole card is picked up as it lands.
    grab_s: Span = (0.4, 1.0)

    # The players
    think_s: Span = (1, 4)
    fold: float = 0.4  # A turn before the flop is a fold. After it, half as many are.
    peek_every_s: float = 20
    peek_s: Span = (0.5, 4.5)
    hold: float = 0.15  # After a peek, the cards stay in the hand.
    hold_s: Span = (6, 20)
    wander: float = 0.05  # After a peek, a card lies on a neighbour's spot for a while.
    wander_s: Span = (1, 8)

    # The board
    burn_on_board: float = 0.3  # A burn rests on the next board spot.
    burn_s: Span = (0.2, 1.6)
    stacked_flop: float = 0.3
    wrong_card: float = 0.03  # A flop or turn has a card that is then replaced.
    wrong_card_s: Span = (2.5, 8)
    all_in: float = 0.08  # A betting round before the river ends all in.
    tabled: float = 0.7  # At a showdown or all-in, the hands are pushed off their spots.
    run_twice: float = 0.3  # An all-in is run twice.
    rabbit: float = 0.25  # A hand that ends short of the river has a rabbit hunt.

    # Between hands
    muck_cleared: float = 0.8  # Folded cards are soon taken off the muck reader.
    scoop: float = 0.5  # A hand's last cards are pushed on to the muck reader together.
    sweep_s: Span = (0.3, 2.5)
    swap_s: Span = (1.5, 8)  # Two decks are swapped in this time.
    shuffle_s: Span = (8, 25)  # One is shuffled in this.
    idle_deck: float = 0.15  # In a hand, a spot hears one to four cards of the other deck.
    idle_deck_s: Span = (3, 20)

    fault_every_s: float = 600
    fault_s: Span = (0.2, 8)

    # With no muck reader, some endings look the same to the readers as others with another result.
    # Unless the table is hasty, a fold has this long before a showdown or the river's sweep, and
    # the winner's cards stay down until a rabbit hunt has begun.
    hasty: bool = False
    count_out_s: Span = (6.5, 12)
