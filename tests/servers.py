"""A web server on loopback for a built site."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SUB_PATH = "/rules/"
SITE_URL = f"https://example.org{SUB_PATH}"
# What a published site's mkdocs.yml has.
PUBLISHED = {"site_url": SITE_URL, "theme": {"name": "material", "features": ["navigation.instant"]}}

# Seconds. Material starts to scroll to a link's target when its page has not come in 100 ms.
NEXT_PAGE_DELAY = 0.15
FILE_DELAY = 0.015


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        if self.server.is_slow:
            time.sleep(NEXT_PAGE_DELAY if self._is_instant_navigation(path) else FILE_DELAY)
        file = Path(self.translate_path(self.path))
        if file.name == "sitemap.xml" and file.is_file():
            # Instant navigation follows only links that the sitemap lists, port and all.
            self._send(
                200, "text/xml", file.read_bytes().replace(SITE_URL.encode(), self.server.url.encode())
            )
        else:
            super().do_GET()

    def _is_instant_navigation(self, path):
        by_script = self.headers["Sec-Fetch-Dest"] == "empty"
        by_worker = self.headers.get("Referer", "").endswith(".js")
        return path.endswith(("/", ".html")) and by_script and not by_worker

    def send_error(self, code, *details):
        page = Path(self.directory, "404.html")
        if code == 404 and page.is_file():
            self._send(404, "text/html", page.read_bytes())
        else:
            super().send_error(code, *details)

    def _send(self, status, kind, content):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def translate_path(self, path):
        prefix = self.server.prefix
        return super().translate_path(
            "/" + path.removeprefix(prefix) if path.startswith(prefix) else "/outside"
        )

    def log_message(self, *_):
        pass

    def log_request(self, *_):
        self.server.asked.append(self.path)


class Server(ThreadingHTTPServer):
    """Serves a folder under `prefix` at `url`, as a host on poor wifi does. `asked` lists the paths requested.

    It stands in for `SITE_URL`, so one build serves on any port.
    """

    request_queue_size = 64

    def __init__(self, folder, prefix=SUB_PATH, port=0, is_slow=True):
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        self.prefix, self.is_slow, self.asked = prefix, is_slow, []
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""

    def stop(self):
        self.shutdown()
        self.server_close()
