import pytest

from tests.support.desk import DeskClub


@pytest.fixture
def desk(tmp_path, errors):
    """A club at the desk, where `club` is one between real servers."""
    club = DeskClub(tmp_path)
    yield club
    club.store.close()
