"""Teachers' accounts: invitations, passwords and sessions."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from polyana.classroom import errors
from polyana.classroom.lockout import Lockout, Source, remember
from polyana.store import attempts
from polyana.store import teachers as stored
from polyana.store.database import Database
from polyana.store.errors import Taken
from polyana.store.teachers import Teacher
from polyana.table.seats import hashed, new_token, normalized, read_name

DAY = 86_400
INVITATION_SECONDS, SESSION_SECONDS = 7 * DAY, 30 * DAY
LOCKOUT = Lockout(attempts=10, seconds=900)
LONGEST_LOGIN, SHORTEST_PASSWORD, LONGEST_PASSWORD = 100, 8, 200

# OWASP's least for Argon2id. One at a time, so that a crowd at the door costs little memory.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_hashing = ThreadPoolExecutor(1, thread_name_prefix="passwords")


def read_login(typed: str) -> str:
    login = normalized("NFKC", typed.strip(), LONGEST_LOGIN).strip().casefold()
    if not 0 < len(login) <= LONGEST_LOGIN or " " in login or not login.isprintable():
        raise errors.bad_login(LONGEST_LOGIN)
    return login


async def invite(database: Database, *, first: bool = False) -> str | None:
    """A token that makes one teacher. With `first`, None once there is any."""
    token, now = new_token(), database.clock.now()
    until = now + INVITATION_SECONDS
    made = await database.run(stored.add_invitation, hashed(token), first, now, until)
    return token if made else None


async def check_invitation(database: Database, invitation: str) -> None:
    if not await database.read(stored.is_invited, hashed(invitation), database.clock.now()):
        raise errors.no_invitation()


async def join(
    database: Database, source: Source, invitation: str, login: str, name: str, password: str
) -> tuple[Teacher, str]:
    await check_invitation(database, invitation)
    teacher = Teacher(
        secrets.token_hex(8), read_login(login), read_name(name), await _hash(password)
    )
    try:
        now = database.clock.now()
        if not await database.run(stored.add_teacher, hashed(invitation), teacher, now):
            raise errors.no_invitation()
    except Taken:
        raise errors.login_taken() from None
    await remember(database, teacher.id, source)
    return teacher, await _open_session(database, teacher)


async def sign_in(
    database: Database, source: Source, login: str, password: str
) -> tuple[Teacher, str]:
    teacher = await _prove(database, source, read_login(login), password)
    return teacher, await _open_session(database, teacher)


async def sign_out(database: Database, token: str) -> None:
    await database.run(stored.remove_session, hashed(token))


async def holder_of(database: Database, token: str | None) -> Teacher:
    now = database.clock.now()
    teacher = await database.read(stored.teacher_with, hashed(token), now) if token else None
    if teacher is None:
        raise errors.no_teacher()
    return teacher


async def change_password(
    database: Database, source: Source, teacher: Teacher, old: str, new: str
) -> str:
    """Returns a new token, since every session ends."""
    await _prove(database, source, teacher.login, old)
    await set_password(database, teacher, new)
    return await _open_session(database, teacher)


async def set_password(database: Database, teacher: Teacher, password: str) -> None:
    await database.run(stored.set_password, teacher.id, await _hash(password))
    await database.run(attempts.forgive, hashed(teacher.login))


async def _prove(database: Database, source: Source, login: str, password: str) -> Teacher:
    """A login that nobody has is counted, timed and refused like any other."""
    teacher = await database.read(stored.teacher_called, login)
    async with LOCKOUT.attempt(database, hashed(login), teacher.id if teacher else "", source):
        if not await asyncio.wrap_future(_hashing.submit(_fits, teacher, password)) or not teacher:
            raise errors.wrong_password()
    return teacher


async def _open_session(database: Database, teacher: Teacher) -> str:
    token, now = new_token(), database.clock.now()
    await database.run(stored.add_session, teacher.id, hashed(token), now, now + SESSION_SECONDS)
    return token


async def _hash(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise errors.bad_password(SHORTEST_PASSWORD, LONGEST_PASSWORD)
    return await asyncio.wrap_future(_hashing.submit(_hasher.hash, _bytes(password)))


def _fits(teacher: Teacher | None, password: str) -> bool:
    try:
        return _hasher.verify(teacher.password_hash if teacher else _decoy(), _bytes(password))
    except VerificationError:
        return False


@cache
def _decoy() -> str:
    return _hasher.hash(new_token())


def _bytes(password: str) -> bytes:
    """Keyboards differ in how they spell й."""
    return normalized("NFKC", password, LONGEST_PASSWORD).encode(errors="surrogatepass")
