"""A stand-in for an OpenAI-compatible server, on loopback, that answers as it is told."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Stream:
    text: str
    finish: str | None = "stop"
    """None drops the connection."""
    stall: bool = False
    error: str = ""


@dataclass
class Answer:
    status: int
    body: object
    headers: dict = field(default_factory=lambda: {"Content-Type": "application/json"})


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script = []
        """The next replies. After them, each is "Reply N" for the Nth request."""
        self.requests = []
        self.keys = []
        self.closing = threading.Event()

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.keys.append(self.headers["Authorization"])
        self._answer(Answer(200, {"data": [{"id": "small"}, {"id": "large"}]}))

    def do_POST(self):
        server = self.server
        assert self.path == "/v1/chat/completions"
        server.keys.append(self.headers["Authorization"])
        server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        reply = server.script.pop(0) if server.script else Stream(f"Reply {len(server.requests)}")
        with suppress(OSError):
            (self._stream if isinstance(reply, Stream) else self._answer)(reply)

    def _answer(self, answer):
        self.send_response(answer.status)
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer.body).encode())

    def _stream(self, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(b": keep-alive\n\n")
        for start in range(0, len(reply.text), 5):
            self._event({"choices": [{"delta": {"content": reply.text[start : start + 5]}}]})
        if reply.stall:
            self.server.closing.wait()
        elif reply.error:
            self._event({"error": {"message": reply.error}})
        elif reply.finish:
            self._event({"choices": [{"delta": {}, "finish_reason": reply.finish}]})
            self._event({"choices": [], "usage": {}})
            self.wfile.write(b"data: [DONE]\n\n")

    def _event(self, value):
        self.wfile.write(f"data: {json.dumps(value, ensure_ascii=False)}\n\n".encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with StandIn() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.closing.set()
        server.shutdown()
        thread.join()
