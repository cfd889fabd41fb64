"""A class between teachers, through the routes."""

from copy import copy

from tests.schooling import Teacher


def seen_by(teacher, own):
    """The same class, asked about with another teacher's token."""
    seen = copy(own)
    seen.teacher = teacher
    return seen


def id_of(teacher, own):
    return next(
        one["id"] for one in own.ask("GET", "/teachers").json() if one["login"] == teacher.login
    )


def share(own):
    """Shares the class with a new teacher, and gives it as they have it."""
    colleague = Teacher(own.teacher.server, own.api)
    own.do("POST", "/teachers", login=colleague.login)
    return seen_by(colleague, own)


def hand_over(own, shared):
    return own.ask("PUT", "/owner", teacher=id_of(shared.teacher, own))
