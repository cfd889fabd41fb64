import pytest


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'Поляна 1.db'}"
    return request.getfixturevalue("postgres").new_database()
