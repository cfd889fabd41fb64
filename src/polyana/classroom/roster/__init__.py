"""Reads a class list as a teacher saved or pasted it, and keeps only the pupils' names."""

from polyana.classroom.roster.names import Order, Pupil, sort_key
from polyana.classroom.roster.reading import Roster, read_roster
from polyana.classroom.roster.refusals import LARGEST_FILE, MOST_PUPILS

__all__ = ["LARGEST_FILE", "MOST_PUPILS", "Order", "Pupil", "Roster", "read_roster", "sort_key"]
