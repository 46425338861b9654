"""Serves a built site as a plain file host would, below a path of its own."""

import functools
import http.server
import shutil
import threading
from contextlib import contextmanager


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(site_folder, scratch):
    """Of a copy, which a test may change. The server has its `address` and `folder`."""
    folder = shutil.copytree(site_folder, scratch / "www" / "some" / "path")
    handler = functools.partial(QuietFiles, directory=scratch / "www")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        serving.address = f"http://127.0.0.1:{serving.server_port}/some/path/"
        serving.folder = folder
        yield serving
        serving.shutdown()
