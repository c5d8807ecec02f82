"""Whether some cards favour a seat.

A tight player shows more aces than a loose one, so ranks are judged only in published hands. But
nobody plays the ace of spades more than the ace of clubs, so suits are judged in shown hands too.
Only too many is odd: too few is what a bad tag gives.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from table.cards import RANKS, spoken
from table.history.shuffles.chance import Count, hypergeometric, oddest, total
from table.history.shuffles.deals import DECKS, FACES, FEWEST, Cards, Deal
from table.history.shuffles.findings import ShuffleFinding

ENOUGH = 50  # "Fair" needs this many known hands at the average seat.

EACH_RANK = {f"{'an' if rank in '8A' else 'a'} {name}": rank for rank, name in RANKS.items()}
HIGH = {"a ten or higher": "TJQKA"}


def find(deals: Sequence[Deal], rate: float) -> ShuffleFinding:
    known = defaultdict[int, list[Cards]](list)
    published = defaultdict[int, list[tuple[str, Cards]]](list)
    for deal in deals:
        for seat, hole in deal.holes.items():
            if hole:
                known[seat].append(hole)
            if hole and deal.published:
                published[seat].append((deal.game, hole))
    hands = sum(any(deal.holes.values()) for deal in deals)
    each = sum(map(len, known.values())) // max(len(known), 1)
    families = [
        [count for seat in known for count in _cards(seat, known[seat])],
        [count for seat in published for count in _ranks(seat, published[seat], EACH_RANK)],
        [count for seat in published for count in _ranks(seat, published[seat], HIGH)],
    ]
    if hands >= FEWEST and (odd := oddest(families, rate)):
        return ShuffleFinding(
            verdict="suspect", hands=hands, sentence=f"In {hands:,} hands, {odd}."
        )
    if each < ENOUGH:
        sentence = (
            f"Too few hands to say: the average seat's cards are known in {each} of them, "
            f"and it takes {ENOUGH}."
        )
        return ShuffleFinding(verdict="too few", hands=hands, sentence=sentence)
    missed = (
        "a seat that is favoured only now and then could still pass"
        if sum(map(len, published.values())) >= ENOUGH * len(known)
        else "shown hands cannot tell whether a seat is dealt more high cards"
    )
    sentence = f"Nothing was found in {hands:,} hands, about {each:,} for each seat, but {missed}."
    return ShuffleFinding(verdict="fair", hands=hands, sentence=sentence)


def _cards(seat: int, holes: Sequence[Cards]) -> Iterator[Count]:
    """How often the seat had each card, given how many of that rank it had in each hand."""
    seen = Counter(card for hole in holes for card in hole)
    held = defaultdict[int, list[int]](list)
    for hole in holes:
        ranks = [card // 4 for card in hole]
        for rank in set(ranks):
            held[rank].append(ranks.count(rank))
    for rank, numbers in held.items():
        law = total(hypergeometric(4, number, 1) for number in numbers)
        for card in range(4 * rank, 4 * rank + 4):
            what = f"seat {seat} was seen with the {spoken(FACES[card])} {{}}"
            yield Count.of(what, seen[card], law)


def _ranks(seat: int, holes: Sequence[tuple[str, Cards]], kinds: dict[str, str]) -> Iterator[Count]:
    """How often the seat was dealt each kind of card."""
    seen = Counter(FACES[card][0] for _, hole in holes for card in hole)
    sizes = Counter((game, len(hole)) for game, hole in holes)
    for name, ranks in kinds.items():
        laws = []
        for (game, size), times in sizes.items():
            marked = sum(face[0] in ranks for face in DECKS[game])
            laws += [hypergeometric(len(DECKS[game]), marked, size)] * times
        what = f"seat {seat} was dealt {name} {{}}"
        yield Count.of(what, sum(seen[rank] for rank in ranks), total(laws))
