"""A web server on loopback for a built site."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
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
    """Serves a folder under `prefix` at `url`. `asked` lists the paths requested."""

    def __init__(self, folder, prefix="/", port=0):
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        self.prefix, self.asked = prefix, []
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""

    def stop(self):
        self.shutdown()
        self.server_close()
