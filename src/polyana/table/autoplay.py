"""The moves that the server makes: for bots, for stand-ins, and passes made in advance."""

import asyncio
import logging

from polyana.core.errors import IllegalMove
from polyana.core.reading import Json
from polyana.store.errors import StoreError
from polyana.table.errors import NotAllowed, Stale, TooMany
from polyana.table.table import Table
from polyana.table.thinking import Thinker

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# Bots answer at once, and each screen sets its own pace. But a stand-in among bots would then
# finish the game before its player could come back.
STAND_IN_SECONDS = 1.5


async def autoplay(table: Table, thinker: Thinker) -> None:
    """Runs until the game is over."""
    while (seat := table.game.to_move) is not None:
        table.changed.clear()
        version = table.version
        try:
            if table.is_out_of_time:
                await table.call_time()
            elif table.goes_on and (move := await _choose(table, seat, thinker)):
                await table.play(seat, version, move)
            else:
                await table.changed.wait()
        except (Stale, NotAllowed, IllegalMove) as refusal:
            if table.changed.is_set():  # while the bot was thinking
                continue
            log.error("a bot's move was refused: %s", refusal)
            await table.changed.wait()
        except TooMany:
            return
        except StoreError as error:
            log.warning("a bot's move was not stored, and will be tried again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)


async def _choose(table: Table, seat: int, thinker: Thinker) -> Json | None:
    if table.has_passed(seat):
        return {"type": "pass"}
    if table.seats[seat].stand_in:
        await asyncio.sleep(STAND_IN_SECONDS)
    if (level := table.bot_at(seat)) and table.game.to_move == seat:
        return await thinker.choose(level, table.game.view(seat))
    return None
