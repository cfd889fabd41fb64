"""Operations of a lesson that is a placement or a check."""

from polyana.api.operations import Routes

routes = Routes("/api")
