"""Simulated children play real games with the real tutor, beside twins who are drilled."""

from collections import deque
from itertools import cycle
from random import Random
from statistics import mean, median
from typing import NamedTuple

from polyana.bots import make_bot
from polyana.bots.workers import worker_pool
from polyana.core.reading import Json
from polyana.core.tutoring import Question
from polyana.games import new_game, rules_of
from polyana.lab.child import Child
from polyana.learning.facts import FACTS, fact_of
from polyana.learning.memory import DAY, Memory
from polyana.learning.tutor import MOVES_ON_SCREEN, Sitting

GAME, PLAYERS = "flowers", 3  # the model is fixed to one game
LONGEST_COURSE = 365  # days; a child who needs more is counted with the questions so far


class Course(NamedTuple):
    """One child's way to mastery."""

    #: The questions of each day's game.
    games: list[int]
    weak: int
    tracked: int
    right: int
    #: The questions that the same child needs when they are drawn uniformly.
    uniform: int


class Pupil:
    """A simulated child at a table, under "Ask me"."""

    def __init__(self, child: Child) -> None:
        self.child, self.memory = child, Memory()
        self.weak = self.tracked = self.right = 0

    def play(self, seed: str, seat: int) -> int:
        """Plays one game as `steady` would, asking as the browser does. Returns its questions."""
        game, bot = new_game(GAME, PLAYERS, seed), make_bot(GAME, "steady", seed)
        tutoring = rules_of(GAME).tutoring
        assert tutoring
        here: list[Question] = []
        latest: deque[list[Json]] = deque(maxlen=MOVES_ON_SCREEN)
        while (mover := game.to_move) is not None:
            view = game.view(mover)
            move = bot.choose(view)
            if mover == seat == view["turn"]:
                events = [event for events in latest for event in events]

                def sitting(view: Json = view, events: list[Json] = events) -> Sitting:
                    return Sitting(tutoring, seed, view, "ask", events, self.child.day * DAY)

                while asked := sitting().ask("turn", here, self.memory):
                    here += map(self._answer, asked)
                if move["type"] == "sell":
                    about = {"bed": move["bed"]}
                    here += map(self._answer, sitting().reckon(about, here))
            latest.append([event.seen_by(seat) for event in game.play(move)])
        return len(here)

    def _answer(self, question: Question) -> Question:
        prompt = question.prompt
        fact = fact_of(prompt.rows, prompt.each)
        self.weak += fact is not None and self.memory[fact].is_weak(question.asked_at)
        right = self.child.recalls(fact)
        self.tracked += fact is not None
        self.right += fact is not None and right
        answer = prompt.answer if right else prompt.answer + 1
        answered = question._replace(answered_at=self.child.day * DAY, answer=answer)
        self.memory.note(answered)
        return answered


def follow(seed: str) -> Course:
    random = Random(f"child {seed}")
    ability = random.uniform(0.7, 1.4)
    pupil, games = Pupil(Child(ability, random)), []
    for day in range(LONGEST_COURSE):
        games.append(pupil.play(f"{seed}-{day}", day % PLAYERS))
        if pupil.child.has_mastered():
            break
        pupil.child.sleep()
    uniform = drill(Child(ability, random), games, random)
    return Course(games, pupil.weak, pupil.tracked, pupil.right, uniform)


def drill(child: Child, days: list[int], random: Random) -> int:
    """The questions to mastery, with as many a day as `days` has, round and round."""
    asked = 0
    for count, _ in zip(cycle(days), range(LONGEST_COURSE)):
        for fact in random.choices(FACTS, k=count):
            child.recalls(fact)
        asked += count
        if child.has_mastered():
            break
        child.sleep()
    return asked


def simulate(children: int, seed: str, jobs: int = 1) -> Json:
    seeds = [f"{seed}-{child}" for child in range(children)]
    if jobs == 1:
        courses = list(map(follow, seeds))
    else:
        with worker_pool(min(jobs, children)) as pool:
            courses = list(pool.map(follow, seeds))
    games = [questions for course in courses for questions in course.games]
    return {
        "children": children,
        "questions_per_game": mean(games),
        "games_within_15_to_25": mean(15 <= questions <= 25 for questions in games),
        "weak_share": sum(course.weak for course in courses) / sum(games),
        "right_share": sum(c.right for c in courses) / sum(c.tracked for c in courses),
        "days_to_master": median(len(course.games) for course in courses),
        "questions_to_master": median(sum(course.games) for course in courses),
        "questions_to_master_uniform": median(course.uniform for course in courses),
    }
