"""Operations by which a class is shared or handed over."""

from polyana.api.operations import Routes

routes = Routes("/api")
