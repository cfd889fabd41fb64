"""Operations on home cards, which keep a pupil signed in on a family's device."""

from polyana.api.operations import Routes

routes = Routes("/api")
