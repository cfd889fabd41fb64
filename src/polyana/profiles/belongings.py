"""What is stored about a child: to learn from, to take away, or to delete."""

import time
from collections.abc import Collection

from polyana.core.reading import Json
from polyana.core.tutoring import Question
from polyana.games import GAMES
from polyana.learning import tutor
from polyana.learning.progress import progress
from polyana.store import profiles as stored
from polyana.store.database import Database
from polyana.store.profiles import Profile
from polyana.store.questions import Learner, add_questions, log_of
from polyana.table import errors
from polyana.table.hall import Hall

EXPORT_FORMAT = 1


async def warm_up(database: Database, profile: Profile, game: str, tables: list[int]) -> Question:
    tutored = {name: rules.tutoring for name, rules in GAMES.items() if rules.tutoring}
    if game not in tutored:
        raise errors.bad_setup(f"game: a warm-up takes one of: {', '.join(tutored)}")
    learner = Learner(profile.id)
    log = await database.run(log_of, learner)
    question = tutor.warm_up(game, tutored[game], tables, log, time.time())
    await database.run(add_questions, learner, [question])
    return question


async def progress_of(database: Database, profile: Profile, utc_offset: int) -> Json:
    return progress(await database.run(log_of, Learner(profile.id)), time.time(), utc_offset)


async def export(database: Database, profile: Profile) -> Json:
    log = await database.run(log_of, Learner(profile.id))
    return {
        "format": EXPORT_FORMAT,
        **profile._asdict(),
        "facts": progress(log, time.time())["facts"],
        "questions": [_exported(question) for question in log],
        "games": await database.run(stored.games_of, profile.id),
    }


def _exported(question: Question) -> Json:
    fields = question._asdict()
    kind, rows, each, _, unknown = fields.pop("prompt")
    prompt = {"kind": kind, "rows": rows, "each": each, "unknown": unknown}
    return {**fields, **prompt, "right": question.right}


async def forget(hall: Hall, ids: Collection[str]) -> None:
    await hall.erased(await hall.database.run(stored.remove_profiles, ids))
