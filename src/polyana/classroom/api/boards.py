"""The operation that gives a class as its teacher sees it now."""

from polyana.api.operations import Routes
from polyana.classroom.api.guards import OwnClass
from polyana.classroom.board import ClassBoard, build_board
from polyana.classroom.school import School

routes = Routes("/api")


@routes("GET /classes/{class_id}")
async def get_board(host: School, class_: OwnClass) -> ClassBoard:
    """Gives the pupils, who is present, and the lesson's tables. Its socket sends the same."""
    return await build_board(host, class_)
