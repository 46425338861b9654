"""What holds for the whole suite."""

import pytest

from gunbai.lab.workers import cores
from gunbai.server import storage


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Browser tests spend much of their time waiting."""
    return cores() + 1


def pytest_addoption(parser):
    about = "keep the `service` fixture's profile in PostgreSQL"
    parser.addoption("--postgresql", action="store_true", help=about)


@pytest.fixture(scope="session")
def postgresql():
    # Imported late, since most runs need no psycopg.
    from benchmarks import local_postgresql

    if local_postgresql.programs() is None:
        pytest.skip("PostgreSQL is not installed")
    with local_postgresql.LocalPostgreSQL(durable=False) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def storages(request, tmp_path):
    """Opens one host's storage, as each of its processes would."""
    if request.param == "sqlite":
        return lambda: storage.Folder(tmp_path)
    url = request.getfixturevalue("postgresql").emptied()
    return lambda: storage.at(url)
