"""Queries about a class's goal, and what a teacher has set for one pupil."""

from typing import NamedTuple

from msgspec import json
from sqlalchemy import Connection, select

from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.learning.goal import Goal
from polyana.store.queries.classes import change_class
from polyana.store.schema import classes, profiles


class OwnGoal(NamedTuple):
    pupil_id: str
    goal: Goal | None
    help: HelpLevel | None


def read_class_goal(connection: Connection, class_id: str) -> Goal:
    stored = connection.scalar(select(classes.c.goal).filter_by(id=class_id))
    return json.decode(stored or "{}", type=Goal)


def change_class_goal(connection: Connection, class_id: str, changes: Json) -> Goal:
    query = select(classes.c.goal).filter_by(id=class_id).with_for_update(key_share=True)
    stored = json.encode(json.decode(connection.scalar(query) or "{}") | changes)
    change_class(connection, class_id, goal=stored.decode())
    return json.decode(stored, type=Goal)


def find_own_goals(connection: Connection, /, **columns: object) -> list[OwnGoal]:
    """Returns those of these pupils who have a goal or help of their own."""
    query = select(profiles.c.id, profiles.c.goal, profiles.c.help).filter_by(**columns)
    rows = connection.execute(
        query.where(profiles.c.goal.is_not(None) | profiles.c.help.is_not(None))
    )
    return [
        OwnGoal(id, json.decode(goal, type=Goal) if goal else None, help) for id, goal, help in rows
    ]
