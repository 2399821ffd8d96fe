"""CPU time to review a PGN file for mates in three, on one thread, beside Stockfish.

The sample is every position of every game in the file, in order, but for those with no legal
move. Each program's time includes its start; the bare searches are timed by the clock, in
process. The programs take turns, and the median round is quoted.
"""

import argparse
import json
import resource
from pathlib import Path
from statistics import median

import chess
import chess.engine
import chess.pgn
from harness import arbiter, measure, spread, table
from in_process import in_process

MAX_MOVES = 3
STOCKFISH_LIMIT = chess.engine.Limit(mate=MAX_MOVES, depth=6)


def positions_in(path: Path) -> list[chess.Board]:
    boards = []
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            boards.append(board.copy(stack=False))
            for move in game.mainline_moves():
                board.push(move)
                boards.append(board.copy(stack=False))
    return [board for board in boards if any(board.legal_moves)]


def review(binary: Path, path: Path) -> float:
    run = measure([binary, "review", path, "--jobs", "1", "--max-moves", str(MAX_MOVES)])
    rows = [json.loads(line) for line in run.output.splitlines()]
    if not rows or not all(row["review"] and row["review"]["complete"] for row in rows):
        raise SystemExit("not every game was reviewed to its end")
    return run.cpu_seconds


def bare_searches(boards: list[chess.Board]) -> tuple[float, set[int]]:
    """The time of one search for each position, and the positions with a mate."""
    seconds, lengths = in_process("search", [board.fen() for board in boards])
    return seconds * len(boards), {index for index, length in enumerate(lengths) if length != "0"}


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def stockfish(binary: Path, boards: list[chess.Board]) -> tuple[float, set[int]]:
    """The time, and the positions in which it reports a mate within the limit."""
    before = children_cpu_seconds()
    mates = set()
    with chess.engine.SimpleEngine.popen_uci(str(binary)) as engine:
        for index, board in enumerate(boards):
            info = engine.analyse(board, STOCKFISH_LIMIT, info=chess.engine.INFO_SCORE)
            if 0 < (info["score"].relative.mate() or 0) <= MAX_MOVES:
                mates.add(index)
        engine.quit()
    return children_cpu_seconds() - before, mates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="a file of games")
    parser.add_argument("--stockfish", type=Path, required=True, help="the path of its binary")
    parser.add_argument("--rounds", type=int, default=3, help="default 3")
    options = parser.parse_args()

    binary = arbiter()
    boards = positions_in(options.pgn)
    reviews = []
    searches = []
    peers = []
    for _ in range(options.rounds):
        reviews.append(review(binary, options.pgn))
        seconds, mates = bare_searches(boards)
        searches.append(seconds)
        seconds, peer_mates = stockfish(options.stockfish, boards)
        peers.append(seconds)
    if not peer_mates <= mates:
        raise SystemExit("Stockfish reports a mate that the prover does not")

    rows = [
        ("`review --jobs 1`", reviews, "-"),
        ("Its bare searches, in process", searches, len(mates)),
        ("Stockfish, `go mate 3 depth 6`", peers, len(peer_mates)),
    ]
    table(
        [f"{len(boards):,} positions", "CPU s", "Share of Stockfish's", "Mates found"],
        (
            [name, spread(times), f"{median(times) / median(peers):.3f}", found]
            for name, times, found in rows
        ),
    )


if __name__ == "__main__":
    main()
