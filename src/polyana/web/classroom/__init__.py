"""The routes of teachers and pupils."""

from polyana.web.classroom import classes, lessons, pupils, reports, teachers

ROUTERS = [door.router for door in (teachers, classes, lessons, reports, pupils)]
