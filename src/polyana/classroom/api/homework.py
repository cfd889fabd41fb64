"""Operations by which homework is set and followed."""

from polyana.api.operations import Routes

routes = Routes("/api")
