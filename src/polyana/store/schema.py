"""The schema as it is now. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()

teachers = Table(
    "teachers",
    metadata,
    Column("id", String, primary_key=True),
    Column("login", String, nullable=False, unique=True),
    Column("name", String, nullable=False),
    Column("password_hash", String, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("teacher_id", ForeignKey(teachers.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("expires_at", Double, nullable=False),  # every time is in Unix seconds
)

invitations = Table(
    "invitations",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("is_first", Boolean, nullable=False),
    Column("expires_at", Double, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("account", String, primary_key=True),  # a pupil's id, or the hash of a login
    Column("source", String, primary_key=True),  # the hash of a device or an address; "" for all
    Column("remaining", Integer, nullable=False),
    Column("until", Double, nullable=False),
)

# Where a teacher, or one of their pupils, has signed in from.
known_addresses = Table(
    "known_addresses",
    metadata,
    Column("teacher_id", ForeignKey(teachers.c.id, ondelete="CASCADE"), primary_key=True),
    Column("address_hash", String, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("id", String, primary_key=True),
    Column("teacher_id", ForeignKey(teachers.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("code", String, nullable=False, unique=True),
    Column("open_until", Double, nullable=False),
    Column("goal", Text),  # a JSON object of the keys that have been set
    Column("archived_at", Double),
)

# The teachers with whom a class is shared, besides its owner.
colleagues = Table(
    "colleagues",
    metadata,
    Column("class_id", ForeignKey(classes.c.id, ondelete="CASCADE"), primary_key=True),
    Column(
        "teacher_id", ForeignKey(teachers.c.id, ondelete="CASCADE"), primary_key=True, index=True
    ),
)

homework = Table(
    "homework",
    metadata,
    Column("class_id", ForeignKey(classes.c.id, ondelete="CASCADE"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("set_at", Double, nullable=False),
    Column("data", Text, nullable=False),
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", String, primary_key=True),
    Column("class_id", ForeignKey(classes.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("game", String, nullable=False),
    Column("options", Text, nullable=False),
    Column("help", String, nullable=False),
    Column("began_at", Double, nullable=False),
    Column("bell_at", Double, nullable=False),
    Column("paused_at", Double),
    Column("ended_at", Double, index=True),
    Column("deck", Text),
    Column("number", Integer, nullable=False, server_default="0"),  # its order within the class
    Column("check_setup", Text),  # JSON, in a lesson that is a placement or a check
    Column("by_level", Boolean, nullable=False, server_default=false()),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("record", Text, nullable=False),  # the saved game before its first move, as JSON
    Column("created_at", Double, nullable=False),
    Column("rematch", String),  # the id of the table where the same players went on
    Column("hints", Boolean, nullable=False, server_default=false()),
    Column("lesson_id", ForeignKey(lessons.c.id), index=True),
    Column("paused", Boolean, nullable=False, server_default=false()),
    Column("last_round", Integer),
    Column("kept", Boolean, nullable=False, server_default=false()),  # it will never expire
    Index("ix_tables_kept", "kept", "created_at"),
)

profiles = Table(
    "profiles",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("avatar", String, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("recovery_hash", String, unique=True),
    Column("moving_hash", String, unique=True),
    Column("moving_until", Double),
    Column("adding_hash", String, unique=True, index=True),
    Column("adding_until", Double),
    Column("goal", Text),  # these two are JSON objects of the keys that have been set
    Column("settings", Text),
    Column("log_revision", Integer, nullable=False, server_default="0"),  # see `LogEnd`
    # A pupil's alone:
    Column("token_hash", String, unique=True),  # of the tablet where they are signed in
    Column("class_id", ForeignKey(classes.c.id), index=True),
    Column("full_name", String),
    Column("pictures", String),
    Column("tablet", String),
    Column("seen_at", Double),
    Column("help", String),  # the teacher's choice for this pupil
)

home_cards = Table(
    "home_cards",
    metadata,
    Column("profile_id", ForeignKey(profiles.c.id, ondelete="CASCADE"), primary_key=True),
    Column("code", String, nullable=False, unique=True),
)

# What each pupil got in a lesson that was a placement or a check.
check_results = Table(
    "check_results",
    metadata,
    Column("lesson_id", ForeignKey(lessons.c.id, ondelete="CASCADE"), primary_key=True),
    Column(
        "profile_id", ForeignKey(profiles.c.id, ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("data", Text, nullable=False),
)

# The devices that hold a profile. Their times are the system's, since only people read them.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("profile_id", ForeignKey(profiles.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("id", String, nullable=False),
    Column("label", String),
    Column("added_at", Double, nullable=False),
    Column("used_at", Double, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", String),
    Column("bot", String),
    Column("token_hash", String),  # not in a lesson, where the pupil's own token holds the seat
    Column("stand_in", String),  # the level of the bot that plays for this person
    Column("help", String, nullable=False, server_default="show"),
    Column("avatar", String),
    # This key keeps a profile from being deleted while its name stands in a game.
    Column("profile_id", ForeignKey(profiles.c.id), index=True),
    Column("passes", String),
    Column("taken_by", String),
)

moves = Table(
    "moves",
    metadata,
    # This key is the last word on which move a version belongs to.
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("stand_in", Boolean, nullable=False, server_default=false()),
    Column("player", String),  # see `Step`
    Column("is_last", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

# The seats in lessons that pupils have been moved from.
former_seats = Table(
    "former_seats",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("profile_id", ForeignKey(profiles.c.id), primary_key=True, index=True),
    Column("name", String, nullable=False),
    Column("avatar", String, nullable=False),
    Column("help", String, nullable=False),
)

# The results of games in lessons, and of profiles' games. Only erasing a pupil changes a row.
standings = Table(
    "standings",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("profile_id", ForeignKey(profiles.c.id), index=True),
    Column("name", String),
    Column("avatar", String),
    Column("bot", String),
    Column("robot_share", Double),
)

codes = Table(
    "codes",
    metadata,
    Column("code", String, primary_key=True),
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("seat", Integer),  # set in a code that moves a seat to another device
    Column("expires_at", Double, nullable=False),
    Column("token_hash", String),  # such a code works only while the seat has this token
)

questions = Table(
    "questions",
    metadata,
    Column("id", String, nullable=False),
    Column("profile_id", ForeignKey(profiles.c.id, ondelete="CASCADE")),
    Column("table_id", ForeignKey(tables.c.id, ondelete="SET NULL"), index=True),
    Column("seat", Integer),
    Column("turn", Integer),
    Column("game", String, nullable=False),
    Column("occasion", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("row_count", Integer, nullable=False),
    Column("row_size", Integer, nullable=False),
    Column("asked_for", String, nullable=False),
    Column("shown", Boolean, nullable=False),
    Column("asked_at", Double, nullable=False),
    Column("answered_at", Double),
    Column("answer", Integer),
    Column("imported_table", String),  # an imported question's table, where it has no seat
    Column("operation", String, nullable=False, server_default="multiply"),
    Column("picture", Boolean, nullable=False, server_default=true()),
    Column("ms", Integer),
    Column("utc_offset", Integer),
    Index("ix_questions_log", "profile_id", "answered_at", "asked_at"),
    # One export may go into several profiles. A guest's questions have no profile.
    Index("ix_questions_id", "id", "profile_id", unique=True),
)

# A cache of what a profile's answers add up to. Any row may be deleted at any time.
checkpoints = Table(
    "checkpoints",
    metadata,
    Column("profile_id", ForeignKey(profiles.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", String, nullable=False),
    Column("before", Double, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("data", Text, nullable=False),
)

# What a profile has done, other than answers and the games in `seats`.
entries = Table(
    "entries",
    metadata,
    Column("profile_id", ForeignKey(profiles.c.id, ondelete="CASCADE"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("time", Double, nullable=False),
    Column("data", Text, nullable=False),
)

# Which server has a socket for which seat. A lone server keeps that in memory.
presence = Table(
    "presence",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("server", String, primary_key=True),
)

# What has been deleted, but whose rows are still being removed.
deletions = Table(
    "deletions",
    metadata,
    Column("kind", String, primary_key=True),  # "class", "profile" or "table"
    Column("id", String, primary_key=True),
)

# The replies to requests that came with an Idempotency-Key.
replies = Table(
    "replies",
    metadata,
    Column("id", String, primary_key=True),
    Column("status", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),  # encrypted
    Column("expires_at", Double, nullable=False, index=True),
)

# From `since` on, the `Clock` was so many `seconds` ahead of the system's.
clock_offsets = Table(
    "clock_offsets",
    metadata,
    Column("since", Double, primary_key=True),
    Column("seconds", Double, nullable=False),
)

# One row: the latest time that a server saw, and the bytes that a health check wrote.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", Double, nullable=False),
    Column("filler", LargeBinary, nullable=False),
)
