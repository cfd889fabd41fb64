"""What the classroom refuses."""

from math import ceil

from polyana.core.errors import Refusal
from polyana.table.errors import NotAllowed, NotFound, NoToken, TooMany


def no_teacher() -> Refusal:
    return NoToken("no_teacher", "this needs the token of a teacher who is signed in")


def no_pupil() -> Refusal:
    return NoToken("no_pupil", "this needs the token of a pupil who is signed in")


def wrong_password() -> Refusal:
    return NotAllowed("wrong_password", "the login or the password is wrong")


def wrong_pictures() -> Refusal:
    return NotAllowed("wrong_pictures", "those are not this pupil's pictures")


def locked(seconds: float) -> Refusal:
    wait = ceil(seconds)
    return TooMany("locked", f"too many attempts: try again in {wait} seconds", seconds=wait)


def bad_login(longest: int) -> Refusal:
    cause = f"login: it needs 1 to {longest} characters, and no spaces"
    return Refusal("bad_login", cause, longest=longest)


def bad_password(shortest: int, longest: int) -> Refusal:
    cause = f"password: it needs {shortest} to {longest} characters"
    return Refusal("bad_password", cause, shortest=shortest, longest=longest)


def login_taken() -> Refusal:
    return Refusal("login_taken", "login: another teacher has it")


def no_invitation() -> Refusal:
    return NotFound("no_invitation", "there is no such invitation, or it is used or has expired")


def no_class() -> Refusal:
    """Also for another teacher's, whose ids must tell nothing."""
    return NotFound("no_class", "you have no such class")


def not_in_class() -> Refusal:
    return NotFound("not_in_class", "this class has no such pupil")


def too_many(what: str, limit: int) -> Refusal:
    return Refusal(f"too_many_{what}", f"there can be at most {limit} {what}", limit=limit)


def sign_in_closed() -> Refusal:
    return NotAllowed("sign_in_closed", "the teacher has not opened sign-in")


def tablet_full(limit: int) -> Refusal:
    return NotAllowed("tablet_full", f"at most {limit} pupils share a device", limit=limit)


def other_class() -> Refusal:
    return NotAllowed("other_class", "a pupil of another class is signed in on this device")


def lesson_running() -> Refusal:
    return NotAllowed("lesson_running", "this class's lesson has not ended")


def no_lesson() -> Refusal:
    return NotFound("no_lesson", "this class has no lesson going on")


def lesson_finishing() -> Refusal:
    return NotAllowed("lesson_finishing", "the bell has rung, and the tables are finishing")


def tablet_split(name: str) -> Refusal:
    return Refusal("tablet_split", f"{name} must sit with those who share the device", name=name)


def no_room() -> Refusal:
    return NotAllowed("no_room", "that table has too few bots' seats; swap with a pupil instead")


def uneven_swap() -> Refusal:
    return NotAllowed("uneven_swap", "a swap needs two seated devices with as many pupils each")
