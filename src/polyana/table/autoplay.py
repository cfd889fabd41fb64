"""The moves that the server makes: for bots, for stand-ins, and passes made in advance."""

import asyncio
import logging

from polyana.bots import make_bot
from polyana.core.reading import Json
from polyana.store.errors import StoreError
from polyana.table.errors import Stale, TooMany
from polyana.table.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# Bots answer at once, and each screen sets its own pace. But a stand-in among bots would then
# finish the game before its player could come back.
STAND_IN_SECONDS = 1.5


async def autoplay(table: Table) -> None:
    """Runs until the game is over."""
    while (seat := table.game.to_move) is not None:
        table.changed.clear()
        version = table.version
        move = await _choose(table, seat) if table.status == "playing" else None
        if move is None:
            await table.changed.wait()
            continue
        try:
            await table.play(seat, version, move)
        except Stale:
            continue
        except TooMany:
            return
        except StoreError as error:
            log.warning("a bot's move was not stored, and will be tried again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)


async def _choose(table: Table, seat: int) -> Json | None:
    sight = table.sight(seat)
    if sight["view"]["phase"] in sight["passes"]:
        return {"type": "pass"}
    if table.seats[seat].stand_in:
        await asyncio.sleep(STAND_IN_SECONDS)
    if level := table.bot_at(seat):
        # A fresh secure seed each time: nothing about the shuffles can be learned from a bot.
        return make_bot(table.game.name, level).choose(sight["view"])
    return None
