"""Servers on loopback, and load on them."""

import http.client
import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT, Command

# A middlegame with 43 legal moves, one of which mates.
POSITION = json.dumps({"fen": "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4"})


@dataclass
class Load:
    requests: int
    p50_ms: float
    p99_ms: float


@dataclass
class Server:
    pid: int
    port: int
    start_up_ms: float = 0

    def get(self, path: str) -> bytes:
        return self.request("GET", path, None)[1]

    def post(self, path: str, body: str | bytes) -> tuple[int, bytes]:
        return self.request("POST", path, body)

    def request(self, method: str, path: str, body: str | bytes | None) -> tuple[int, bytes]:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, {"Content-Type": "application/json"})
            response = connection.getresponse()
            return response.status, response.read()

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, field: str) -> float:
        """VmRSS is resident memory now, VmHWM at its peak."""
        status = dict(line.split(":", 1) for line in Path(f"/proc/{self.pid}/status").read_text().splitlines())
        return int(status[field].split()[0]) * 1024 / 1e6

    def load(self, path: str, connections: int, seconds: int) -> Load:
        options = ["--threads=1", f"--connections={connections}", f"--duration={seconds}s"]
        script = f"--script={ROOT / 'benches/post.lua'}"
        command = ["wrk", *options, script, f"http://127.0.0.1:{self.port}{path}", "--", POSITION]
        report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
        if report["failed"]:
            raise SystemExit(f"{report['failed']} requests to {path} failed")
        return Load(report["requests"], report["p50_us"] / 1000, report["p99_us"] / 1000)


@contextmanager
def serving(command: Command) -> Iterator[Server]:
    """Starts a server that takes its port from PORT or UVICORN_PORT, and waits for its first answer."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {**os.environ, "HOST": "127.0.0.1", "PORT": str(port), "UVICORN_PORT": str(port)}
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            server = Server(process.pid, port)
            while not answers(server):
                if time.perf_counter() - started > 30:
                    raise SystemExit(f"{command[0]} did not start")
                time.sleep(0.0005)
            server.start_up_ms = (time.perf_counter() - started) * 1000
            yield server
        finally:
            process.kill()


def answers(server: Server) -> bool:
    try:
        return server.post("/mate-count", POSITION)[0] == 200
    except ConnectionError:
        return False
