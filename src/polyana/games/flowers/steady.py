"""How a sensible player weighs Tsvetarium's moves: by what each does to the worth of the beds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from polyana.core.moves import Move
from polyana.games.flowers import moves as m
from polyana.games.flowers.beds import EMPTY, Bed
from polyana.games.flowers.cards import CANS, FLOWERS, Customer
from polyana.games.flowers.legal import MOLE_CARRIES, biggest_rival_bed
from polyana.games.flowers.state import State


@dataclass(frozen=True, eq=False)
class Weights:
    """All in coins, or in shares of a customer's coins."""

    ready: float = 0.8  # an order that the bed can fill now, before it is sold
    nearly: float = 0.5  # an order that lacks one card
    further: float = 0.72  # what each further missing card leaves of that
    stock: float = 0.1  # a card on a bed, for customers yet to come
    can_stock: float = 0.25
    fresh_card: float = 0.2  # a card out of the hand is a new one drawn
    keep_can: float = 0.3
    keep_pest: float = 0.3
    twin: float = 0.6  # a second bed of one kind
    replant: float = 0.1
    spite: float = 0.7  # a rival's loss, against one's own gain


WEIGHTS = Weights()
STOCK_COUNTED = 5  # stock stays worth less than the poorest customer, so every sale is made


def weigh(state: State, moves: Sequence[Move], weights: Weights = WEIGHTS) -> list[float]:
    gardener = Gardener(state, weights)
    return [gardener.gain(move) for move in moves]


@lru_cache(maxsize=50_000)
def _worth(bed: Bed, customers: tuple[Customer, ...], spare: int, w: Weights) -> float:
    """What a bed may earn, while `spare` more cards of its kind can still be found."""
    best = 0.0
    for customer in customers:
        if isinstance(customer.wants, int):
            for cards, _ in bed.ways(customer.wants):
                if (lacks := cards - bed.length) <= spare:
                    chance = w.ready if lacks <= 0 else w.nearly * w.further ** (lacks - 1)
                    best = max(best, chance * customer.coins)
    return best


class Gardener:
    """The judgement of the seat that is to move. It looks at no hand but that seat's."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.state, self.w = state, weights
        self.seat = state.mover
        self.garden = state.gardens[self.seat]
        self.customers = tuple(state.customers)
        self.prize = max((c.coins for c in self.customers if c.wants == "biggest"), default=0)
        self.spite = weights.spite / (len(state.gardens) - 1)
        self.loose: dict[str, int] = {**state.decks.cards}  # type: ignore[dict-item]
        for garden in state.gardens:
            for bed in garden.beds:
                self.loose[bed.kind] = self.loose.get(bed.kind, 0) - bed.flowers

    def worth(self, bed: Bed, seat: int, added: int = 0) -> float:
        if not bed.kind:
            return 0.0
        w = self.w
        worth = _worth(bed, self.customers, max(0, self.loose.get(bed.kind, 0) - added), w)
        if self.prize and bed.total > biggest_rival_bed(self.state, seat):
            worth = max(worth, w.ready * self.prize)
        stock = w.stock * min(bed.length, STOCK_COUNTED) + w.can_stock * bool(bed.cans)
        return worth + stock if self.state.customer_deck else worth

    def growth(self, seat: int, number: int, cards: Sequence[str], uproot: bool) -> float:
        """What `seat` gains when `cards` go on one of its beds."""
        beds = self.state.gardens[seat].beds
        grown = EMPTY if uproot else beds[number]
        cost = self.w.replant * uproot
        if not grown.kind and any(bed.kind == cards[0] for bed in beds):
            cost += self.w.twin
        for card in cards:
            grown = grown.plus(card)
        added = len(cards) if cards[0] in FLOWERS else 0
        return self.worth(grown, seat, added) - self.worth(beds[number], seat) - cost

    def best_growth(self, seat: int, cards: Sequence[str]) -> float:
        places = self.state.gardens[seat].places(cards[0])
        return max((self.growth(seat, bed, cards, uproot) for bed, uproot in places), default=0.0)

    def loss(self, seat: int, bed: Bed, count: int) -> float:
        return self.worth(bed, seat) - self.worth(bed.without(count), seat)

    def gain(self, move: Move) -> float:
        state, seat, w = self.state, self.seat, self.w
        fresh = w.fresh_card if state.picker is None else 0.0
        match move:
            case m.Plant(card, count, bed):
                kept = w.keep_can if card in CANS else 0.0
                return self.growth(seat, bed, [card] * count, False) + fresh * count - kept
            case m.Take(card, bed, uproot):
                return self.growth(seat, bed, [card], uproot)
            case m.Accept(bed, uproot) if state.parcel:
                _, _, card, count = state.parcel
                helps_giver = self.spite * w.fresh_card * count
                return self.growth(seat, bed, [card] * count, uproot) - helps_giver
            case m.Uproot(bed) if not state.deck and not state.discard:
                # With every card in play, nothing can change until someone gives up a bed.
                return max(
                    self._replanting(bed), 0.02 / (1 + self.worth(self.garden.beds[bed], seat))
                )
            case m.Uproot(bed):
                return self._replanting(bed)
            case m.Sell():
                return self._sale(move)
            case m.Offer(card, count, to):
                theirs = self.best_growth(to, [card] * count)
                wanted = theirs > 0 and card not in CANS
                return min(0.05, fresh * count - self.spite * theirs) if wanted else -1.0
            case m.Gift(to):
                return fresh - self.spite * self.best_growth(to, ["rainbow"]) - 0.01
            case m.Attack(card, to):
                harm = self._mole(to) if card == "mole" else self._beetles(to)
                kept = w.keep_pest if state.picker is None else 0.01
                return harm + fresh - kept + 0.001 * state.gardens[to].coins * (harm > 0)
            case m.Dig(source, count, bed, uproot) if state.raid:
                dug = state.gardens[state.raid.victim].beds[source]
                harm = self.spite * self.loss(state.raid.victim, dug, count)
                return harm + self.growth(seat, bed, dug.cards()[:count], uproot)
            case m.Counter():
                return 1.0
            case m.EndTurn():
                return -0.01
        return 0.0

    def _sale(self, move: m.Sell) -> float:
        coins = self.customers[move.customer].coins
        if self.state.options.is_won_with(self.garden.coins + coins):
            return 100.0
        return (1 + self.spite) * coins - self.worth(self.garden.beds[move.bed], self.seat)

    def _replanting(self, bed: int) -> float:
        """Uprooting is worth what the hand can then plant there."""
        hand = self.garden.hand
        gains = [
            self.growth(self.seat, bed, [card] * hand.count(card), True)
            + self.w.fresh_card * hand.count(card)
            for card in dict.fromkeys(hand)
            if card in FLOWERS and (bed, True) in self.garden.places(card)
        ]
        return max(gains, default=-1.0)

    def _beetles(self, victim: int) -> float:
        return self.spite * sum(
            self.loss(victim, bed, 1) for bed in self.state.gardens[victim].beds
        )

    def _mole(self, victim: int) -> float:
        return max(
            (
                self.spite * self.loss(victim, bed, MOLE_CARRIES)
                + self.best_growth(self.seat, bed.cards()[:MOLE_CARRIES])
                for bed in self.state.gardens[victim].beds
                if bed.kind
            ),
            default=0.0,
        )
