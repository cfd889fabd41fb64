"""Queries about the stored summary of a profile's log. `ProfileStore` describes them."""

from sqlalchemy import Connection, Double, String, bindparam, select

from polyana.core.tutoring import Question
from polyana.learning.tutor import LATEST_QUESTIONS
from polyana.profiles.store import Checkpoint, LogEnd
from polyana.store.queries.imports import insert_or_update
from polyana.store.queries.questions import QUESTION, question_from
from polyana.store.schema import checkpoints, profiles, questions

# These are built once, since every question and each pupil of a report needs them.
_ID, _BEFORE = bindparam("id", type_=String), bindparam("before", type_=Double)
_CHECKPOINT = select(*(checkpoints.c[one] for one in Checkpoint._fields)).filter_by(profile_id=_ID)
_OWN = select(*QUESTION).where(questions.c.profile_id == _ID)
_LATER = _OWN.where(questions.c.answered_at >= _BEFORE)
# The bound keeps PostgreSQL from sorting every question that was ever left unanswered.
_UNANSWERED = (
    _OWN.where(questions.c.answered_at.is_(None), questions.c.asked_at >= _BEFORE)
    .order_by(questions.c.asked_at.desc())
    .limit(LATEST_QUESTIONS)
)
_REVISION = select(profiles.c.log_revision).filter_by(id=_ID)


def read_log_end(connection: Connection, profile_id: str) -> LogEnd:
    row = connection.execute(_CHECKPOINT, {"id": profile_id}).first()
    checkpoint, latest = Checkpoint(*row) if row else None, list[Question]()
    if checkpoint:
        since = {"id": profile_id, "before": checkpoint.before}
        # In this order, a question that is answered meanwhile is not read twice.
        for query in _LATER, _UNANSWERED:
            latest += map(question_from, connection.execute(query, since))
    # It is read last, so that it counts every answer above.
    revision = connection.scalar(_REVISION, {"id": profile_id})
    return LogEnd(checkpoint, sorted(latest, key=lambda one: one.asked_at), revision or 0)


def save_checkpoint(connection: Connection, profile_id: str, checkpoint: Checkpoint) -> None:
    add = insert_or_update(connection, checkpoints)
    replace = add.on_conflict_do_update(index_elements=["profile_id"], set_=checkpoint._asdict())
    connection.execute(replace, checkpoint._asdict() | {"profile_id": profile_id})
