"""Reads a class list as a teacher saved or pasted it, and keeps only the pupils' names.

`files` opens the bytes as sheets of rows. `guess` takes one sheet through `columns`, `pupil_rows`
and `names`, and `reader` chooses the sheet and the class. `grid` shows the teacher each guess.
"""

from polyana.classroom.roster.names import Order, sort_key
from polyana.classroom.roster.refusals import MAX_FULL_NAME_LENGTH, MAX_PUPILS, MAX_ROSTER_BYTES

__all__ = ["MAX_FULL_NAME_LENGTH", "MAX_PUPILS", "MAX_ROSTER_BYTES", "Order", "sort_key"]
