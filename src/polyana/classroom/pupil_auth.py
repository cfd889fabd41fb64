"""Signs pupils in and out, by the class's code, a name, and three pictures."""

import secrets
from collections.abc import Collection, Sequence

from polyana.classroom.classes import find_pupil
from polyana.classroom.lockout import Lockout, Source
from polyana.common.errors import NotAllowed, NoToken, no_code
from polyana.common.tokens import hash_token, new_token, parse_code
from polyana.store.database import Database
from polyana.store.queries import classes as queries
from polyana.store.queries.classes import Class, Pupil
from polyana.store.queries.profiles import update_profile
from polyana.store.queries.pupil_sessions import set_session

OPEN_SECONDS = 45 * 60  # then sign-in closes by itself
LOCKOUT = Lockout(attempts=5, seconds=300)
MAX_ON_TABLET = 3
#: A device is heard from several times a minute. Not each of those is worth a write.
NOTED_SECONDS, PRESENT_SECONDS = 20, 90


async def set_open(database: Database, class_id: str, is_open: bool) -> None:
    until = database.clock.now() + OPEN_SECONDS if is_open else 0
    await database.write(queries.change_class, class_id, open_until=until)


async def find_open_class(database: Database, typed: str) -> Class:
    found = await database.read(queries.find_classes, code=parse_code(typed))
    if not found:
        raise no_code()
    if found[0].open_until < database.clock.now() or found[0].archived_at:
        raise NotAllowed("sign_in_closed", "the teacher has not opened sign-in")
    return found[0]


async def sign_in(
    database: Database,
    source: Source,
    class_: Class,
    pupil_id: str,
    pictures: Sequence[int],
    beside: Sequence[str],
) -> tuple[Pupil, str]:
    """Signs the pupil in here, and out elsewhere. `beside` has the device's other tokens."""
    pupil = await find_pupil(database, class_.id, pupil_id)
    tablet = await _tablet_id(database, pupil, beside)
    async with LOCKOUT.attempt(database, pupil.id, class_.teacher_id, source):
        if "".join(map(str, pictures)) != pupil.pictures:
            raise NotAllowed("wrong_pictures", "those are not this pupil's pictures")
    token, now = new_token(), database.clock.now()
    await database.write(set_session, pupil.id, hash_token(token), tablet, now)
    return pupil, token


async def _tablet_id(database: Database, pupil: Pupil, beside: Sequence[str]) -> str:
    """Returns the id of the device that the others are signed in on, or a new one."""
    for token in beside:
        if other := await _find_by_token(database, token):
            if other.class_id != pupil.class_id:
                message = "a pupil of another class is signed in on this device"
                raise NotAllowed("other_class", message)
            on_it = await database.read(
                queries.find_pupils, class_id=other.class_id, tablet=other.tablet
            )
            if len({pupil.id, *(one.id for one in on_it)}) > MAX_ON_TABLET:
                message = f"at most {MAX_ON_TABLET} pupils share a device"
                raise NotAllowed("tablet_full", message, limit=MAX_ON_TABLET)
            return str(other.tablet)
    return secrets.token_hex(8)


async def sign_out(database: Database, ids: Collection[str]) -> None:
    """Ends the pupils' tokens. A bot stands in at the lesson's table until they are back."""
    for id in ids:  # one at a time, since each may have a year of seats
        await database.write(set_session, id)


async def authenticate(database: Database, *tokens: str | None) -> Pupil:
    """Returns the first pupil whom one of the tokens proves."""
    for token in tokens:
        if token and (pupil := await _find_by_token(database, token)):
            return pupil
    raise NoToken("no_pupil", "this needs the token of a pupil who is signed in")


async def _find_by_token(database: Database, token: str) -> Pupil | None:
    found = await database.read(queries.find_pupils, token_hash=hash_token(token))
    return found[0] if found else None


async def note_presence(database: Database, pupil: Pupil) -> None:
    if (now := database.clock.now()) - (pupil.seen_at or 0) > NOTED_SECONDS:
        await database.write(update_profile, pupil.id, seen_at=now)


def is_present(pupil: Pupil, now: float) -> bool:
    return pupil.token_hash is not None and now - (pupil.seen_at or 0) < PRESENT_SECONDS
