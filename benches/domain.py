"""Mates in one and PNG diagrams, in process, beside python-chess."""

import random
import subprocess
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import cairosvg  # type: ignore[import-untyped]
import chess
import chess.svg
from fastapi_peer import mating_moves
from harness import ROOT, build, table

POSITIONS = 5000
T = TypeVar("T")


def random_positions() -> list[str]:
    rng, board, fens = random.Random(1), chess.Board(), list[str]()
    while len(fens) < POSITIONS:
        moves = list(board.legal_moves)
        if moves and board.ply() < 120:
            board.push(rng.choice(moves))
            fens.append(board.fen())
        else:
            board.reset()
    return fens


def ours(work: str, lines: Sequence[str]) -> tuple[float, list[str]]:
    command = [str(ROOT / "target/release/examples/in_process"), work]
    output = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=True).stdout
    seconds, *results = output.splitlines()
    return float(seconds), results


def theirs(work: Callable[[str], T], lines: Sequence[str]) -> tuple[float, list[T]]:
    passes = []
    for _ in range(3):
        started = time.perf_counter()
        results = [work(line) for line in lines]
        passes.append(time.perf_counter() - started)
    return min(passes) / len(lines), results


def mates_in_san(fen: str) -> list[str]:
    board = chess.Board(fen)
    return sorted(board.san(move) for move in mating_moves(board))


def png(placement: str) -> bytes:
    arrow = (chess.A1, chess.H8)
    svg = chess.svg.board(chess.BaseBoard(placement), size=360, arrows=[arrow], check=chess.E8, coordinates=True)
    return bytes(cairosvg.svg2png(svg.encode()))


def main() -> None:
    build("--features", "internals", "--example", "in_process")
    fens = random_positions()
    (our_mates, found), (their_mates, expected) = ours("mates", fens), theirs(mates_in_san, fens)
    if [sorted(line.split()) for line in found] != expected:
        raise SystemExit("the two disagree on the mates")
    # Opening positions: the more pieces, the longer a picture takes.
    boards = [fen.split()[0] for fen in fens[:10]]
    our_png, _ = ours("png", [f"fen={board}&arrows=a1h8&check=e8&coordinates=true" for board in boards])
    their_png, _ = theirs(png, boards)
    table(
        ["Work", "chess-arbiter", "python-chess", "Times as fast"],
        [
            [name, f"{mine * scale:.2f} {unit}", f"{peer * scale:.0f} {unit}", f"{peer / mine:.0f}"]
            for name, mine, peer, scale, unit in [
                ("All mates in one, FEN to SAN", our_mates, their_mates, 1e6, "µs"),
                ("A 360-pixel PNG (the peer draws with CairoSVG)", our_png, their_png, 1e3, "ms"),
            ]
        ],
    )


if __name__ == "__main__":
    main()
