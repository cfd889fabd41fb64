"""The operations of teachers and pupils. They are declared as `polyana.api.operations` says."""

from collections.abc import Awaitable, Callable

from polyana.classroom.api import (
    boards,
    checks,
    classes,
    exports,
    goals,
    home_cards,
    homework,
    lessons,
    pupils,
    reports,
    rosters,
    sharing,
    sockets,
    teachers,
)

_CLASSES = teachers, rosters, classes, boards, goals, sharing
_TEACHING = lessons, checks, homework, home_cards, reports, exports
OPERATIONS = [
    operation
    for module in (*_CLASSES, *_TEACHING, pupils)
    for operation in module.routes.operations
]
SOCKETS: dict[str, Callable[..., Awaitable[None]]] = {
    "/api/classes/{class_id}/socket": sockets.serve_board,
    "/api/pupil/socket": sockets.serve_pupils,
}
