"""A game's cards and rules as a PDF."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from polyana.core.rules import Rules
from polyana.games import read_deck, rules_of
from polyana.printing import Choices, make_pdf
from polyana.table import errors
from polyana.web.access import TheRates
from polyana.web.shapes import Asked, DeckFile

router = APIRouter()

# One at a time, and in a thread of its own, so that a queue of PDFs holds up nothing else.
_press = ThreadPoolExecutor(1, "printing")


_ROUTE = "/api/games/{game}/print"
_PDF: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"application/pdf": {}}}},
}
Chosen = Annotated[Choices, Depends()]


class OwnDeck(Asked):
    deck: DeckFile


@router.get(_ROUTE, **_PDF)
async def print_game(game: str, choices: Chosen, request: Request, rates: TheRates) -> Response:
    """The game's cards and rules, to print and cut."""
    rates.spend("PDFs", request)
    return await _send(partial(_usual_pdf, game, choices, request.app.state.client), game, choices)


@router.post(_ROUTE, **_PDF)
async def print_own_deck(
    game: str, asked: OwnDeck, choices: Chosen, request: Request, rates: TheRates
) -> Response:
    """The same with a deck of your own: a deck file's text or data."""
    rates.spend("PDFs", request)
    rules = _rules(game)
    decks = read_deck(asked.deck, "deck", game).piles
    job = partial(make_pdf, rules, choices, request.app.state.client, decks)
    return await _send(job, game, choices)


@lru_cache(maxsize=8)
def _usual_pdf(game: str, choices: Choices, client: Path) -> bytes:
    return make_pdf(_rules(game), choices, client)


def _rules(game: str) -> Rules[Any]:
    try:
        return rules_of(game)
    except ValueError as error:
        raise errors.NotFound("not_found", str(error)) from None


async def _send(job: Callable[[], bytes], game: str, choices: Choices) -> Response:
    pdf = await asyncio.wrap_future(_press.submit(job))
    headers = {"Content-Disposition": f'attachment; filename="{game}-{choices.lang}.pdf"'}
    return Response(pdf, headers=headers, media_type="application/pdf")
