import pytest

from tests.support.desk import DeskClub


@pytest.fixture
def club(tmp_path, errors):
    club = DeskClub(tmp_path)
    yield club
    club.store.close()


@pytest.fixture
def ann(club):
    return club.player("Ann")


@pytest.fixture
def bob(club):
    return club.player("Bob")


@pytest.fixture
def arno(club):
    """The arbiter."""
    return club.player("Arno")


@pytest.fixture
def olga(club):
    """The organiser."""
    return club.player("Olga")


@pytest.fixture
async def game(club, ann, bob):
    """Draughts, with Ann to move."""
    return await club.begin(ann, bob)
