"""A host that has teachers, classes and lessons, and so needs the SQL store."""

from polyana.api.host import SharedHost
from polyana.classroom.feeds import ClassFeeds
from polyana.classroom.lessons import LessonService
from polyana.offload.threads import in_thread
from polyana.store.sql_store import SqlStore
from polyana.table.ports import Searcher


class School(SharedHost):
    def __init__(self, database: SqlStore, searcher: Searcher, *, limits: bool) -> None:
        super().__init__(database, searcher, database.clock, in_thread, limits=limits)
        self.database = database
        self.lessons = LessonService(database, self.tables, self.tutor)
        self.feeds = ClassFeeds(database)
