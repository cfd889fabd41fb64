"""Plays a table's bot seats. They answer at once: each screen sets its own pace."""

import asyncio
import logging

from polyana.bots import make_bot
from polyana.store.errors import StoreError
from polyana.table.errors import Stale, TooMany
from polyana.table.table import Table

log = logging.getLogger(__name__)
RETRY_SECONDS = 1.0


async def autoplay(table: Table) -> None:
    """Runs until the game is over."""
    while (seat := table.game.to_move) is not None:
        level = table.seats[seat].bot
        if level is None or table.status == "waiting":
            table.changed.clear()
            await table.changed.wait()
            continue
        # A fresh secure seed each time: nothing about the shuffles can be learned from a bot.
        move = make_bot(table.game.name, level).choose(table.view(seat))
        try:
            await table.play(seat, table.version, move)
        except Stale:
            continue
        except TooMany:
            return
        except StoreError as error:
            log.warning("a bot's move was not stored, and will be tried again: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
