"""A game's cards and rules as a PDF."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from polyana.games import rules_of
from polyana.printing import Choices, Paper, make_pdf
from polyana.printing.kit import Language
from polyana.table import errors
from polyana.web.access import TheRates

router = APIRouter()

# One at a time, and in a thread of its own, so that a queue of PDFs holds up nothing else.
_press = ThreadPoolExecutor(1, "printing")


@lru_cache(maxsize=8)
def _pdf(game: str, choices: Choices, client: Path) -> bytes:
    try:
        rules = rules_of(game)
    except ValueError as error:
        raise errors.NotFound("not_found", str(error)) from None
    return make_pdf(rules, choices, client)


@router.get(
    "/api/games/{game}/print",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def print_game(
    game: str,
    request: Request,
    rates: TheRates,
    lang: Language = "en",
    paper: Paper = "a4",
    backs: bool = False,
    save_ink: bool = False,
    film: bool = False,
) -> Response:
    """The game's cards and rules, to print and cut."""
    rates.spend("PDFs", request)
    choices, client = Choices(lang, paper, backs, save_ink, film), request.app.state.client
    pdf = await asyncio.wrap_future(_press.submit(_pdf, game, choices, client))
    headers = {"Content-Disposition": f'attachment; filename="{game}-{lang}.pdf"'}
    return Response(pdf, headers=headers, media_type="application/pdf")
