"""Operations that give all that is stored about a class or a pupil."""

from collections.abc import AsyncIterable

from msgspec import json

from polyana.api.operations import File, Routes
from polyana.classroom import export
from polyana.classroom.api.guards import OwnClass, OwnPupil
from polyana.classroom.api.reports import REPORTS
from polyana.classroom.school import School
from polyana.offload.json_parts import json_parts
from polyana.profiles.export import ProfileExport

routes = Routes("/api/classes/{class_id}")


@routes("GET /export", slow=True, rate=REPORTS, describes=export.ClassExport)
async def export_class(host: School, class_: OwnClass) -> File:
    """Gives all that is stored about the class and its pupils."""
    without_pupils, pupils = await export.export_class(host, class_)

    async def parts() -> AsyncIterable[bytes]:
        yield json.encode(without_pupils).removesuffix(b"]}")  # `pupils` is its last field
        separator = b""
        async for pupil in pupils:
            async for part in json_parts(pupil):
                yield separator + part
                separator = b""
            separator = b","
        yield b"]}"

    return File(parts())


@routes("GET /pupils/{pupil_id}/export", slow=True, streamed=True, rate=REPORTS)
async def export_pupil(host: School, pupil: OwnPupil) -> ProfileExport:
    """Gives all that is stored about the pupil."""
    return await export.export_pupil(host, pupil)
