"""Operations by which a teacher sets the class's goal, and a pupil's own."""

from polyana.api.operations import Routes

routes = Routes("/api")
