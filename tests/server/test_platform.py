"""Where the server depends on what its system does."""

import asyncio
import mimetypes
import socket
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient

from gunbai.lab import workers
from gunbai.server.app import PAGE, make_app
from gunbai.server.listening import listen
from gunbai.server.storage import Folder


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such modes")
def test_the_folders_that_hold_keys_are_closed_to_other_users(tmp_path):
    with closing(Folder(tmp_path)) as folder:
        folder.rooms().close()
        folder.profile("ann").close()
    modes = [file.parent.stat().st_mode & 0o777 for file in tmp_path.rglob("gunbai.sqlite3")]
    assert modes == [0o700] * 2


def test_a_reply_is_sent_without_waiting_for_nagles_algorithm():
    async def accepted_with():
        found = asyncio.Queue()

        def note(reader, writer):
            accepted = writer.get_extra_info("socket")
            found.put_nowait(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
            writer.close()

        listener = listen("127.0.0.1", 0, or_next=False)
        async with await asyncio.start_server(note, sock=listener):
            with socket.create_connection(listener.getsockname()):
                return await found.get()

    assert asyncio.run(accepted_with())


def test_each_file_of_the_page_has_its_own_type_whatever_the_system_calls_it(tmp_path, monkeypatch):
    files = [path for path in PAGE.rglob("[!.]*") if path.is_file()]
    mimetypes.init()
    for path in files:
        monkeypatch.setitem(mimetypes.types_map, path.suffix, "text/plain")
    with TestClient(make_app(tmp_path), base_url="http://127.0.0.1") as client:
        served = {
            path.suffix: client.get(path.relative_to(PAGE).as_posix()).headers["content-type"]
            for path in files
        }
    assert served[".js"].startswith("text/javascript")
    assert not [suffix for suffix, kind in served.items() if kind.startswith("text/plain")]


def test_a_pool_on_windows_has_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda count, *rest: count)
    assert workers.new_pool(128) == (61 if sys.platform == "win32" else 128)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    assert [workers.new_pool(count) for count in (8, 128)] == [8, 61]
