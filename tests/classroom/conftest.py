import pytest

from tests.schooling import Teacher


@pytest.fixture
def teacher(server, api):
    return Teacher(server, api)


@pytest.fixture
def signed_in(teacher):
    """Makes a class of so many, of whom the first `present` are signed in."""

    def make(count, present=None):
        own = teacher.new_class(*[f"Pupil{number:02} Kid{number}" for number in range(count)])
        for pupil in own.pupils[:present]:
            pupil.sign_in()
        return own

    return make
