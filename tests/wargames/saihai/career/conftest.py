from contextlib import closing

import pytest

from gunbai.play.service import Service
from tests.wargames.saihai.career.campaigning import Player


@pytest.fixture
def player(tmp_path):
    with closing(Service(tmp_path)) as service:
        yield Player(service, tmp_path)
