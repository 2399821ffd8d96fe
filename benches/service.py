"""/mate-count on a FEN, beside a bare axum echo and FastAPI with python-chess."""

import sys
from statistics import median

from harness import ROOT, Command, arbiter, build, table
from servers import serving

ROUNDS = 5
SECONDS = 4
CONNECTIONS = 32


def sample(command: Command) -> list[float]:
    with serving(command) as server:
        server.load("/mate-count", CONNECTIONS, 1)
        before = server.cpu_seconds()
        load = server.load("/mate-count", CONNECTIONS, SECONDS)
        rate = load.requests / (server.cpu_seconds() - before)
        return [rate, load.p50_ms, load.p99_ms, server.megabytes("VmRSS"), server.start_up_ms]


def main() -> None:
    build("--example", "echo")
    uvicorn: Command = [sys.executable, "-m", "uvicorn", "--app-dir", ROOT / "benches", "--no-access-log"]
    commands: dict[str, Command] = {
        "chess-arbiter": [arbiter()],
        "axum echo": [ROOT / "target/release/examples/echo"],
        "FastAPI, python-chess": [*uvicorn, "fastapi_peer:app"],
    }
    # The servers take turns, so that a slow spell of the machine falls on all of them.
    rounds = [{name: sample(command) for name, command in commands.items()} for _ in range(ROUNDS)]
    medians = {
        name: [median(column) for column in zip(*(each[name] for each in rounds), strict=True)] for name in commands
    }
    ours = medians["chess-arbiter"][0]
    table(
        ["Server", "Requests a CPU-second", "Ours, times that", "p50 ms", "p99 ms", "Resident MB", "First answer ms"],
        (
            [name, f"{rate:,.0f}", f"{ours / rate:.2f}", f"{p50:.2f}", f"{p99:.2f}", f"{memory:.1f}", f"{start:.0f}"]
            for name, (rate, p50, p99, memory, start) in medians.items()
        ),
    )


if __name__ == "__main__":
    main()
