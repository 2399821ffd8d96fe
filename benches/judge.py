"""The judge command on a million random cases, beside any other solution."""

import argparse
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import Command, Run, arbiter, measure, table

CASES = 1_000_000
SQUARES = [file + rank for file in "abcdefgh" for rank in "12345678"]


def mate_count(rng: random.Random) -> str:
    return "\n".join(rng.choices(SQUARES, k=3)) + "\n"


def knight_escapes(rng: random.Random) -> str:
    return "".join(square[::-1] + "\n" for square in rng.sample(SQUARES, 9))


def checkmate_check(rng: random.Random) -> str:
    white, black, *others = rng.sample(SQUARES, rng.randint(2, 10) + 1)
    pieces = ["W" + black, *(rng.choice("PTBR") + square for square in others)]
    return f"{len(pieces)}\n{' '.join(pieces)}\nW{white}\n"


PROBLEMS: dict[str, tuple[Callable[[random.Random], str], str]] = {
    "mate-count": (mate_count, ""),
    "knight-escapes": (knight_escapes, "0\n"),
    "checkmate-check": (checkmate_check, ""),
}


def best_of_five(command: Command, text: Path) -> Run:
    return min((measure(command, text, text.parent) for _ in range(5)), key=lambda run: run.cpu_seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in PROBLEMS:
        parser.add_argument(f"--{name}", type=Path, metavar="BINARY", help="a solution that reads stdin or in.txt")
    options = vars(parser.parse_args())
    binary, rng, rows = arbiter(), random.Random(1), []
    for name, (case, ending) in PROBLEMS.items():
        with tempfile.TemporaryDirectory() as folder:
            text, cases = Path(folder, "in.txt"), "".join(case(rng) for _ in range(CASES))
            text.write_text(cases + ending)
            run, compared = best_of_five([binary, "judge", name], text), ["-"] * 3
            if peer_binary := options[name.replace("-", "_")]:
                peer = best_of_five([peer_binary.resolve()], text)
                differing = sum(a != b for a, b in zip(run.output.splitlines(), peer.output.splitlines(), strict=True))
                compared = [f"{peer.cpu_seconds:.3f}", f"{peer.cpu_seconds / run.cpu_seconds:.1f}", f"{differing:,}"]
            text.write_text(cases * 10 + ending)
            larger = measure([binary, "judge", name], text)
        rows.append(
            [name, f"{run.cpu_seconds:.3f}", *compared, f"{run.peak_megabytes:.1f}, {larger.peak_megabytes:.1f}"]
        )
    table(["Problem", "CPU s", "Peer's CPU s", "Times as fast", "Lines that differ", "Peak MB at 1M, 10M cases"], rows)


if __name__ == "__main__":
    main()
