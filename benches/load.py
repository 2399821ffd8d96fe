"""How the service holds up: beside searches, at ten times the input, and under the largest bodies."""

import json
import os
import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

from harness import arbiter, table
from servers import POSITION, Server, serving

LARGEST_BODY = 16 << 20
CLIENTS = 50
KNIGHT_CASE = "4c2b2c3d4f5d7a7d7g"
Row = tuple[str, str]


def search(timeout_ms: int) -> str:
    return json.dumps({"moves": "d4 d5 c4 e6 Nc3 Nf6", "max_moves": 16, "timeout_ms": timeout_ms})


def batch(items: int, question: str = POSITION) -> str:
    return '{"requests": [' + ",".join([f'{{"question": "mate-count", "input": {question}}}'] * items) + "]}"


def seconds(server: Server, path: str, body: str) -> float:
    encoded = body.encode()
    started = time.perf_counter()
    status, _ = server.post(path, encoded)
    if status != 200:
        raise SystemExit(f"{path} answered {status}")
    return time.perf_counter() - started


def beside_searches(server: Server) -> Iterator[Row]:
    cores = len(os.sched_getaffinity(0))
    yield "`/checkmate-check` p99, nothing else running", f"{server.load('/checkmate-check', 8, 3).p99_ms:.1f} ms"
    with ThreadPoolExecutor(cores) as pool:
        searches = [pool.submit(seconds, server, "/mate-search", search(6000)) for _ in range(cores)]
        time.sleep(0.5)
        yield "The same, every core searching", f"{server.load('/checkmate-check', 8, 5).p99_ms:.1f} ms"
        yield "Those searches, past their deadline", f"{(max(each.result() for each in searches) - 6) * 1000:.0f} ms"


def after_leaving(server: Server) -> Iterator[Row]:
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        body = search(10_000)
        client.sendall(f"POST /mate-search HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        time.sleep(3)
    left = time.perf_counter()
    while b"searches_running 1" in server.get("/metrics"):
        time.sleep(0.001)
    yield "A search, past its client's leaving", f"{(time.perf_counter() - left) * 1000:.0f} ms"


def scaling(server: Server) -> Iterator[Row]:
    bodies: dict[str, Callable[[int], str]] = {
        "/batch": lambda times: batch(1000 * times),
        "/judge/knight-escapes": lambda times: KNIGHT_CASE * 90_000 * times,
    }
    for path, body in bodies.items():
        small, large = (min(seconds(server, path, body(times)) for _ in range(9)) for times in (1, 10))
        yield f"`{path}` at ten times the input", f"{large / small:.1f} times as long ({large * 1000:.0f} ms)"


def floods(server: Server) -> Iterator[Row]:
    """Three waves of each kind on one server, since memory that is freed but kept adds up."""
    game = json.dumps({"moves": "Nf3 Nf6 Ng1 Ng8 " * 100})
    kinds = [
        ("bodies of 16 MiB", "/judge/knight-escapes", KNIGHT_CASE * (LARGEST_BODY // len(KNIGHT_CASE))),
        ("bodies of 16 MiB", "/batch", batch(10_000, game).ljust(LARGEST_BODY)),
        ("lists of 10,000 bad items", "/batch", json.dumps({"requests": [1] * 10_000})),
    ]
    with ThreadPoolExecutor(CLIENTS) as pool:
        for what, path, body in kinds:
            waves = (pool.map(server.post, [path] * CLIENTS, [body.encode()] * CLIENTS) for _ in range(3))
            statuses = Counter(status for wave in waves for status, _ in wave)
            outcome = ", ".join(f"{count} got {status}" for status, count in sorted(statuses.items()))
            yield f"3 waves of {CLIENTS} {what} to `{path}`", outcome
    yield "Peak memory through all those waves", f"{server.megabytes('VmHWM'):.0f} MB"


def main() -> None:
    binary = arbiter()
    with serving([binary]) as server:
        rows = [*beside_searches(server), *after_leaving(server), *scaling(server)]
    with serving([binary]) as server:
        table(["Measure", "Result"], [*rows, *floods(server)])


if __name__ == "__main__":
    main()
