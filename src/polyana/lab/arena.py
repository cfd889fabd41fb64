"""Bots against each other. Each deal is played once with every bot in every seat."""

from collections.abc import Sequence
from math import ceil

from polyana.core.reading import Json
from polyana.lab.matches import Match, Progress, play_all
from polyana.lab.rates import percentile, rate


def arena(
    game: str,
    bots: Sequence[str],
    options: Json,
    games: int,
    seed: str,
    jobs: int,
    progress: Progress,
) -> Json:
    """`games` is rounded up to whole deals."""
    seats = len(bots)
    matches = [
        Match(game, options, [*bots[shift:], *bots[:shift]], f"{seed}-{deal}")
        for deal in range(ceil(games / seats))
        for shift in range(seats)
    ]
    results = play_all(matches, jobs, progress)

    def standing(entrant: int) -> Json:
        played = [(result, (entrant - n) % seats) for n, result in enumerate(results)]
        wins = [result.wins[seat] for result, seat in played]
        seconds = [spent for result, seat in played for spent in result.thinking[seat]]
        return {
            "bot": bots[entrant],
            "wins": round(sum(wins), 2),
            **rate([wins[deal : deal + seats] for deal in range(0, len(wins), seats)]),
            "p99_seconds": round(percentile(seconds, 0.99), 4),
        }

    return {
        "game": game,
        "options": options,
        "seed": seed,
        "games": len(results),
        "unfinished": sum(not any(result.wins) for result in results),
        "bots": [standing(entrant) for entrant in range(seats)],
    }
