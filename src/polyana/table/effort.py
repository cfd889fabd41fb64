"""Who did what in a game. It is worked out when the game ends, from the marks on its moves."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from polyana.core.game import Game
from polyana.core.record import read_record
from polyana.games import initial_game, replay, rules_of

#: A move's `player`, in place of a profile's id: a bot or a stand-in; a pupil who has been deleted.
ROBOT, ERASED = "robot", "erased"


@dataclass
class Effort:
    """What one player did in one seat."""

    moves: int = 0
    #: What the seat scored while this player was the last to have moved in it.
    points: int = 0
    #: The customers whom those moves served.
    customers: list[str] = field(default_factory=list)


#: One seat's, by player.
Efforts = dict[str | None, Effort]


def efforts_in(
    game: Game, players: Sequence[str | None], owners: Sequence[str | None]
) -> list[Efforts]:
    """Replays the game. `players` has each move's mark, or None for its seat's owner."""
    record, served = read_record(game.record()), rules_of(game.name).served
    past = initial_game(record)
    efforts: list[Efforts] = [defaultdict(Effort) for _ in owners]
    latest, scores, mover = [Effort() for _ in owners], past.scores(), past.to_move or 0
    for events, player in zip(replay(past, record), players, strict=False):
        latest[mover] = effort = efforts[mover][player or owners[mover]]
        effort.moves += 1
        effort.customers += served(events)
        before, scores, mover = scores, past.scores(), past.to_move or 0
        for seat, score in enumerate(scores):
            latest[seat].points += score - before[seat]
    return [dict(one) for one in efforts]
