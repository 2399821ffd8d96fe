"""CPU time of /game-status against the length of the game.

Knights go out and back, so that no capture or pawn move lets an earlier position be forgotten, and
every fourth one is a repetition.
"""

import argparse
import json

from harness import arbiter, spread, table
from servers import Server, serving

PLIES_PER_PASS = 400_000
PASSES = 5


def microseconds_per_ply(server: Server, plies: int) -> float:
    moves = ["Nf3", "Nf6", "Ng1", "Ng8"] * (plies // 4)
    body = json.dumps({"moves": moves})
    requests = PLIES_PER_PASS // plies
    before = server.cpu_seconds()
    for _ in range(requests):
        status, answer = server.post("/game-status", body)
        if status != 200:
            raise SystemExit(answer.decode())
    return (server.cpu_seconds() - before) / (requests * plies) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plies", type=int, nargs="*", default=[1000, 4000, 16000])
    lengths = parser.parse_args().plies
    with serving([arbiter(), "serve", "--max-plies", str(max(lengths))]) as server:
        rows = [
            [f"{plies:,}", spread(microseconds_per_ply(server, plies) for _ in range(PASSES))]
            for plies in lengths
        ]
    table(["Plies", "CPU µs a ply"], rows)


if __name__ == "__main__":
    main()
