import pytest

from gunbai.play.service import Service
from tests.play.clubs import Club


@pytest.fixture
def service(tmp_path):
    running = Service(tmp_path)
    yield running
    running.close()


@pytest.fixture
def club(tmp_path):
    made = Club(tmp_path)
    yield made
    made.hall.close()
