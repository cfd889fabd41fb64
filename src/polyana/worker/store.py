"""The browser's `Store`: its tables and logs, and on top of them the profiles."""

import asyncio
from collections.abc import Collection
from contextlib import AbstractAsyncContextManager
from weakref import WeakValueDictionary

from msgspec import Struct, convert, json

from polyana.core.models import Json
from polyana.learning.goal import Goal
from polyana.learning.settings import Settings
from polyana.profiles.store import PlayedGame, PreferenceName, Preferences, Profile
from polyana.worker import keys
from polyana.worker.database import Storage, Transaction
from polyana.worker.logs import BrowserLogStore
from polyana.worker.tables import BrowserTableStore, StoredStep, StoredTable, vacate_seats


class StoredProfile(Struct):
    profile: Profile
    token_hashes: list[str]
    #: The keys that have been set, of the goal and of the settings.
    preferences: dict[PreferenceName, Json] = {}


class BrowserStore(BrowserTableStore, BrowserLogStore):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        """Locks within this tab. Two tabs that ask at one moment get a question each, no worse."""
        return self._locks.setdefault(name, asyncio.Lock())

    async def add_profile(self, profile: Profile, token_hash: str) -> None:
        """Stores a profile. One that is here already keeps its log, goal, settings and tokens."""

        async def add(transaction: Transaction) -> None:
            old = await self.get(StoredProfile, keys.profile(profile.id))
            hashes = {token_hash, *(old.token_hashes if old else ())}
            stored = StoredProfile(profile, sorted(hashes), old.preferences if old else {})
            transaction.put(keys.profile(profile.id), stored)

        await self.write(add)

    async def change_profile(self, id: str, name: str, avatar: str) -> None:
        async def change(transaction: Transaction) -> None:
            if stored := await self.get(StoredProfile, keys.profile(id)):
                stored.profile = stored.profile._replace(name=name, avatar=avatar)
                transaction.put(keys.profile(id), stored)
            for table in await self.read(StoredTable, keys.TABLES):
                for number, seat in enumerate(table.seats):
                    if seat.profile_id == id:
                        table.seats[number] = seat._replace(name=name, avatar=avatar)
                        transaction.put(keys.table(table.id), table)
                        transaction.notify_all.add(table.id)

        await self.write(change)

    async def read_preferences(self, id: str) -> Preferences:
        stored = await self.get(StoredProfile, keys.profile(id))
        own = stored.preferences if stored else {}
        return Preferences(
            convert(own.get("goal", {}), Goal), convert(own.get("settings", {}), Settings)
        )

    async def change_preferences(self, id: str, name: PreferenceName, changes: Json) -> None:
        async def change(transaction: Transaction) -> None:
            if stored := await self.get(StoredProfile, keys.profile(id)):
                stored.preferences[name] = stored.preferences.get(name, {}) | changes
                transaction.put(keys.profile(id), stored)

        await self.write(change)

    async def list_profiles(self) -> list[Profile]:
        stored = await self.read(StoredProfile, keys.PROFILES)
        return sorted((one.profile for one in stored), key=lambda profile: profile.created_at)

    async def find_profile(self, token_hash: str) -> Profile | None:
        stored = await self.read(StoredProfile, keys.PROFILES)
        return next((one.profile for one in stored if token_hash in one.token_hashes), None)

    async def delete_profiles(self, ids: Collection[str]) -> None:
        async def delete(transaction: Transaction) -> None:
            for table in await self.list_tables():
                if theirs := [n for n, seat in enumerate(table.seats) if seat.profile_id in ids]:
                    vacate_seats(transaction, table, theirs)
            for id in ids:
                transaction.delete(keys.profile(id))
                transaction.delete(keys.profile_log(id))
                transaction.delete(keys.log_end(id))
                transaction.delete(keys.checkpoint(id))
                transaction.delete(keys.entries(id))

        await self.write(delete)

    async def played_games(self, profile_id: str) -> list[PlayedGame]:
        return [
            await self._played_game(table, number)
            for table in await self.list_tables()
            for number, seat in enumerate(table.seats)
            if seat.profile_id == profile_id
        ]

    async def _played_game(self, table: StoredTable, number: int) -> PlayedGame:
        steps = [stored.step for stored in await self.read(StoredStep, keys.steps(table.id))]
        seat, result = table.seats[number], table.result
        return PlayedGame(
            table=table.id,
            game=json.decode(table.record)["game"],
            created_at=table.created_at,
            seat=number,
            name=seat.name or "",
            avatar=seat.avatar or "",
            help=seat.help,
            moves=[step.move for step in steps if step.seat == number and not step.stand_in],
            scores=[one.score for one in result] if result else None,
            score=result[number].score if result else None,
            won=result[number].won if result else None,
        )
