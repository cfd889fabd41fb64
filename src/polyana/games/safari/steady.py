"""How a sensible player weighs Safari's moves: by the sums that the zoos are likely to have."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from polyana.core.moves import Move
from polyana.games.safari.cards import POINTS
from polyana.games.safari.moves import Draw, Peek, Reveal, Swap
from polyana.games.safari.scoring import is_pair, readings
from polyana.games.safari.state import SLOTS, State

Known = tuple[str | None, ...]


@dataclass(frozen=True, eq=False)
class Weights:
    """All in points."""

    unknown: float = 4.4  # a face-down card
    pair_hope: float = 0.1  # the share of a card that a face-down partner may yet cancel
    progress: float = 0.5  # turning a card up brings the round's end nearer
    take_open: float = 2.8  # the gain for which the open card beats a draw from the deck
    lead: float = 1.0  # the lead over the best rival that is enough to end the round
    ending: float = 1.5  # what each point of lead beyond that, or short of it, counts
    spite: float = 0.7  # a rival's loss through Tarzan, against one's own gain


WEIGHTS = Weights()
PATIENCE = 15  # after so many turns each, a card is turned up on every turn, so rounds end


def weigh(state: State, moves: Sequence[Move], weights: Weights = WEIGHTS) -> list[float]:
    keeper = Keeper(state, weights)
    return [keeper.gain(move) for move in moves]


@lru_cache(maxsize=100_000)
def likely_sum(zoo: Known, pairs: str, w: Weights) -> float:
    return min(
        sum(_likely_column(cards[top], cards[top + 3], pairs, w) for top in range(3))
        for cards in readings(zoo)
    )


def _likely_column(top: str | None, bottom: str | None, pairs: str, w: Weights) -> float:
    if top and bottom:
        return 0 if is_pair(top, bottom, pairs) else POINTS[top] + POINTS[bottom]
    known = top or bottom
    return (POINTS[known] + w.unknown if known else 2 * w.unknown) * (1 - w.pair_hope)


def _with(zoo: Known, slot: int, card: str | None) -> Known:
    return (*zoo[:slot], card, *zoo[slot + 1 :])


class Keeper:
    """The judgement of the seat that is to move. It looks only at cards that this seat knows."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.w = state, weights
        seat = state.turn
        self.zoos = state.zoos[seat:] + state.zoos[:seat]  # one's own first, then clockwise
        self.known = [tuple(zoo.known_to(seat)) for zoo in self.zoos]
        self.sums = [self.sum(zoo) for zoo in self.known]

    def sum(self, zoo: Known) -> float:
        return likely_sum(zoo, self.state.options.pairs, self.w)

    def gain(self, move: Move) -> float:
        state = self.state
        match move:
            case Swap(slot) if state.held:
                return self.swapping(state.held, slot)
            case Draw("discard"):
                return self.best_swap(state.discard[-1]) - self.w.take_open
            case Peek(slot):  # free, if the elephant is to be swapped in anyway
                free = not state.options.sticky_elephant and self.known[0][slot] is None
                best = self.best_swap("elephant")
                return best + 0.01 if free and best > 0 else min(best, 0) - 1
            case Reveal(slot):
                return -abs(slot - 1)
        return 0.0

    def best_swap(self, card: str) -> float:
        return max(self.swapping(card, slot) for slot in SLOTS if slot not in self.zoos[0].stuck)

    def swapping(self, card: str, slot: int) -> float:
        w, own = self.w, self.zoos[0]
        mine, rivals = self.sum(_with(self.known[0], slot, card)), self.sums[1:]
        turns_up = not own.up[slot]
        ends = turns_up and own.up.count(False) == 1
        gain = self.sums[0] - mine + w.progress * turns_up
        if card == "tarzan":
            passes = zip(self.known, self.known[1:], strict=False)
            rivals = [self.sum(_with(taker, slot, giver[slot])) for giver, taker in passes]
            gain += w.spite * (min(rivals) - min(self.sums[1:]))
            ends = ends or self._fills_a_rival(slot)
            turns_up = not self.zoos[-1].up[slot]  # any other face-down card only moves on
        if self.state.turns_played >= PATIENCE * len(self.zoos):
            return gain + 100 * turns_up
        return gain + w.ending * (min(rivals) - mine - w.lead) if ends else gain

    def _fills_a_rival(self, slot: int) -> bool:
        return any(
            (giver.up[slot] or self.state.options.tarzan_reveals)
            and not taker.up[slot]
            and taker.up.count(False) == 1
            for giver, taker in zip(self.zoos, self.zoos[1:], strict=False)
        )
