"""How pupils come in and go out: the class's code, a name, and three pictures."""

import secrets
from collections.abc import Collection, Sequence

from polyana.classroom import errors
from polyana.classroom.classes import pupil_in
from polyana.classroom.lockout import Lockout, Source
from polyana.store import classes as stored
from polyana.store.classes import Class, Pupil
from polyana.store.database import Database
from polyana.store.profiles import change_profile
from polyana.table.codes import digits_of
from polyana.table.errors import no_code
from polyana.table.hall import Hall
from polyana.table.seats import hashed, new_token

OPEN_SECONDS = 45 * 60  # then it closes by itself
LOCKOUT = Lockout(attempts=5, seconds=300)
ON_ONE_TABLET = 3
#: A device asks after its lesson every few seconds. Not each of those is worth a write.
NOTED_SECONDS, PRESENT_SECONDS = 20, 90


async def set_open(database: Database, own: Class, is_open: bool) -> None:
    until = database.clock.now() + OPEN_SECONDS if is_open else 0
    await database.run(stored.change_class, own.id, open_until=until)


async def open_class(database: Database, typed: str) -> Class:
    found = await database.read(stored.classes_with, code=digits_of(typed))
    if not found:
        raise no_code()
    if found[0].open_until < database.clock.now():
        raise errors.sign_in_closed()
    return found[0]


async def sign_in(
    hall: Hall,
    source: Source,
    own: Class,
    pupil_id: str,
    pictures: Sequence[int],
    beside: Sequence[str],
) -> tuple[Pupil, str]:
    """`beside` has the tokens of those on the same device. Any other device is signed out."""
    database = hall.database
    pupil = await pupil_in(database, own, pupil_id)
    tablet = await _tablet(database, pupil, beside)
    async with LOCKOUT.attempt(database, pupil.id, own.teacher_id, source):
        if "".join(map(str, pictures)) != pupil.pictures:
            raise errors.wrong_pictures()
    token, now = new_token(), database.clock.now()
    changed = await database.run(stored.set_keys, pupil.id, hashed(token), tablet, now)
    await hall.reread(changed)
    return pupil, token


async def _tablet(database: Database, pupil: Pupil, beside: Sequence[str]) -> str:
    """The id of the device that others are signed in on, or a new one."""
    for token in beside:
        if mate := await _pupil_with(database, token):
            if mate.class_id != pupil.class_id:
                raise errors.other_class()
            on_it = await database.read(
                stored.pupils_with, class_id=mate.class_id, tablet=mate.tablet
            )
            if len({pupil.id, *(other.id for other in on_it)}) > ON_ONE_TABLET:
                raise errors.tablet_full(ON_ONE_TABLET)
            return str(mate.tablet)
    return secrets.token_hex(8)


async def sign_out(hall: Hall, ids: Collection[str]) -> None:
    """Their seats' tokens end too. A bot stands in at the lesson's table until they are back."""
    for id in ids:  # one at a time, since each may have a year of seats
        await hall.reread(await hall.database.run(stored.set_keys, id))


async def holder_of(database: Database, token: str | None) -> Pupil:
    if token and (pupil := await _pupil_with(database, token)):
        return pupil
    raise errors.no_pupil()


async def _pupil_with(database: Database, token: str) -> Pupil | None:
    return next(iter(await database.read(stored.pupils_with, token_hash=hashed(token))), None)


async def note_presence(database: Database, pupil: Pupil) -> None:
    if (now := database.clock.now()) - (pupil.seen_at or 0) > NOTED_SECONDS:
        await database.run(change_profile, pupil.id, seen_at=now)


def is_present(pupil: Pupil, now: float) -> bool:
    return pupil.token_hash is not None and now - (pupil.seen_at or 0) < PRESENT_SECONDS
