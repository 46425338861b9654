import inspect
from contextlib import closing

import pytest

from gunbai.play.service import Service
from gunbai.server import storage
from tests.play.clubs import Club
from tests.play.devices import Device


@pytest.fixture
def service(request, tmp_path):
    opens_the_file = "tmp_path" in inspect.signature(request.function).parameters
    if request.config.getoption("--postgresql") and not opens_the_file:
        url = request.getfixturevalue("postgresql").emptied()
        with closing(storage.at(url)) as opened:
            yield Service(opened.profile("player"))
    else:
        with closing(Service(tmp_path)) as running:
            yield running


@pytest.fixture
def club(storages):
    with closing(storages()) as opened:
        made = Club(opened.rooms)
        yield made
        made.hall.close()


@pytest.fixture
def device(tmp_path):
    made = []

    def device():
        made.append(Device(tmp_path / str(len(made))))
        return made[-1]

    yield device
    for one in made:
        one.service.close()
