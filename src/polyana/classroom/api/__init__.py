"""The operations of teachers and pupils. They are declared as `polyana.api.operations` says."""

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
    teachers,
)

_CLASSES = teachers, rosters, classes, boards, goals, sharing
_TEACHING = lessons, checks, homework, home_cards, reports, exports
OPERATIONS = [
    operation
    for module in (*_CLASSES, *_TEACHING, pupils)
    for operation in module.routes.operations
]
