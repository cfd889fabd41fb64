"""Which of the possible questions does most good now."""

from collections.abc import Collection, Sequence

from polyana.core.tutoring import Prompt
from polyana.learning.facts import Fact, difficulty, fact_of
from polyana.learning.memory import DAY, EARLY, Memory, Recall

#: With fewer of the latest answers right, the next question is one to succeed at.
AIM = 0.8


def choose(
    prompts: Sequence[Prompt], memory: Memory, now: float, practise: Collection[int] = ()
) -> Prompt | None:
    """The first of the fair prompts about the best fact. Practised tables come before others."""
    by_fact: dict[Fact, Prompt] = {}
    for prompt in prompts:
        if (fact := fact_of(prompt.rows, prompt.each)) and memory.is_fair(prompt, now):
            by_fact.setdefault(fact, prompt)
    facts = [fact for fact in by_fact if fact[0] in practise or fact[1] in practise] or [*by_fact]
    lately = memory.lately
    worth = comfort if sum(lately) < AIM * len(lately) or not lately else need
    best = max(facts, key=lambda fact: worth(fact, memory[fact], now), default=None)
    return by_fact[best] if best else None


def need(fact: Fact, recall: Recall, now: float) -> float:
    """Misses first, then what is due and what is new, and last what is resting."""
    if recall.missed:
        return 4 + difficulty(fact)
    if not recall.asked:
        return 1.6 + 2 * difficulty(fact)
    slips = (recall.asked - recall.right) / recall.asked
    if recall.is_due(now):
        return 2.2 + difficulty(fact) + slips - recall.box / 5
    return min(1, (now - recall.met_at) / DAY) * (difficulty(fact) + slips) + _idle(recall, now)


def comfort(fact: Fact, recall: Recall, now: float) -> float:
    """How sure a right answer is, with a lean toward facts that it would move on."""
    if not recall.asked:
        return 1 - 2 * difficulty(fact)
    if recall.missed:
        return 0.9 if now - recall.met_at < EARLY else 0.3
    sure = (recall.right + 1 - difficulty(fact)) / (recall.asked + 1)
    return (
        sure + 0.1 * recall.is_due(now) - 0.5 * (now - recall.met_at < EARLY) + _idle(recall, now)
    )


def _idle(recall: Recall, now: float) -> float:
    """Rises to a little over the first hour, so that one sitting goes round its facts."""
    return 0.3 * min(1, (now - recall.met_at) / 3600)
