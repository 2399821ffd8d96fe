"""/mate-possible beside CHA (github.com/miguel-ambrona/D3-Chess), on one core each.

Real positions are FENs, one a line, with the side to move flagged. They go through /batch, so our
CPU time includes HTTP and JSON; CHA's leaves out its start-up. Hard positions are in the format of
CHA's tests/test-vector.txt, and each is asked once for each side. The sample is every line of a
file, or with --every N, every Nth. Each of our lines is played out, and each label is checked.
"""

import argparse
import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess
from harness import Run, arbiter, measure, spread, table
from servers import Server, pinned, serving

CORE = 0
BATCH = 500
CHA_NODES = 5_000_000
CHA_ANSWER = re.compile(r"^(winnable|unwinnable|undetermined).* time (\d+) \(", re.MULTILINE)
CHA_WORDS = {"winnable": True, "unwinnable": False, "undetermined": None}


@dataclass
class Case:
    fen: str
    winner: chess.Color
    label: bool | None = None

    def request(self, timeout_ms: int) -> dict[str, object]:
        flagged = chess.COLOR_NAMES[not self.winner]
        return {"fen": self.fen, "flagged": flagged, "timeout_ms": timeout_ms}

    def verdict(self, answer: dict[str, Any]) -> bool | None:
        """What our answer says. A refusal decides nothing, and a bad line ends the benchmark."""
        entry = answer.get(chess.COLOR_NAMES[self.winner], {"possible": None})
        if entry["possible"]:
            board = chess.Board(self.fen)
            for move in entry["line"]:
                board.push_uci(move["uci"])
            if not board.is_checkmate() or board.turn == self.winner:
                raise SystemExit(f"The line for {self.fen} does not end in mate")
        return None if entry["possible"] is None else bool(entry["possible"])


def sample(path: Path, every: int) -> list[str]:
    lines = path.read_text().splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")][::every]


def real_cases(lines: Sequence[str]) -> list[Case]:
    fens = [" ".join(line.split()[:6]) for line in lines]
    return [Case(fen, winner=not chess.Board(fen).turn) for fen in fens]


def hard_cases(lines: Sequence[str]) -> list[Case]:
    return [
        Case(line[3:].strip(), winner, label=letter != "-")
        for line in lines
        for winner, letter in zip([chess.WHITE, chess.BLACK], line[:2], strict=True)
    ]


def run_cha(binary: Path, cases: Sequence[Case]) -> Run:
    with tempfile.NamedTemporaryFile("w") as questions:
        questions.writelines(f"{case.fen} {chess.COLOR_NAMES[case.winner]}\n" for case in cases)
        questions.flush()
        return measure(pinned([binary, "-limit", str(CHA_NODES)], CORE), Path(questions.name))


def cha_verdicts(run: Run, within_ms: float = float("inf")) -> list[bool | None]:
    """CHA has no time limit, but prints how many microseconds each position took."""
    return [
        CHA_WORDS[word] if int(microseconds) <= within_ms * 1000 else None
        for word, microseconds in CHA_ANSWER.findall(run.output.decode())
    ]


def run_batches(server: Server, cases: Sequence[Case]) -> tuple[list[bool | None], float]:
    """Our verdicts, and the server's CPU seconds."""
    results = []
    before = server.cpu_seconds()
    for start in range(0, len(cases), BATCH):
        requests = [
            {"question": "mate-possible", "input": case.request(1000)}
            for case in cases[start : start + BATCH]
        ]
        _, body = server.post("/batch", json.dumps({"requests": requests}))
        results += json.loads(body)["results"]
    seconds = server.cpu_seconds() - before
    pairs = zip(cases, results, strict=True)
    return [case.verdict(result["answer"] or {}) for case, result in pairs], seconds


def decided(verdicts: Sequence[bool | None]) -> str:
    return f"{sum(verdict is not None for verdict in verdicts):,} of {len(verdicts):,}"


def contradictions(verdicts: Sequence[bool | None], others: Sequence[bool | None]) -> int:
    return sum({one, other} == {True, False} for one, other in zip(verdicts, others, strict=True))


def compare_real(server: Server, cha: Path, cases: Sequence[Case], passes: int) -> None:
    our_seconds = []
    cha_seconds = []
    for _ in range(passes):
        ours, seconds = run_batches(server, cases)
        our_seconds.append(seconds)
        run = run_cha(cha, cases)
        cha_seconds.append(run.cpu_seconds - run_cha(cha, cases[:1]).cpu_seconds)
    theirs = cha_verdicts(run)

    def each(seconds: Sequence[float]) -> str:
        return spread((total / len(cases) * 1e6 for total in seconds), ".0f")

    ratios = [theirs / ours for ours, theirs in zip(our_seconds, cha_seconds, strict=True)]
    table(
        ["Real positions", "Decided", "CPU µs each", "Times as fast as CHA"],
        [
            ["chess-arbiter", decided(ours), each(our_seconds), spread(ratios, ".1f")],
            ["CHA", decided(theirs), each(cha_seconds), "1"],
        ],
    )
    print(f"They disagree on {contradictions(ours, theirs)}.\n")


def compare_hard(server: Server, cha: Path, cases: Sequence[Case], timeout_ms: int) -> None:
    before = server.cpu_seconds()
    ours = []
    for case in cases:
        _, body = server.post("/mate-possible", json.dumps(case.request(timeout_ms)))
        ours.append(case.verdict(json.loads(body)))
    our_seconds = server.cpu_seconds() - before
    run = run_cha(cha, cases)
    labels = [case.label for case in cases]
    rows = [
        (f"chess-arbiter, {timeout_ms:,} ms", ours, f"{our_seconds:.0f}"),
        (f"CHA, {timeout_ms:,} ms", cha_verdicts(run, timeout_ms), ""),
        (f"CHA, {CHA_NODES:,} nodes", cha_verdicts(run), f"{run.cpu_seconds:.0f}"),
    ]
    table(
        ["Hard positions", "Decided", "Against the label", "CPU seconds"],
        [[name, decided(found), contradictions(found, labels), cpu] for name, found, cpu in rows],
    )
    print(f"The server's peak memory was {server.megabytes('VmHWM'):.0f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cha", type=Path, required=True, help="CHA's binary")
    parser.add_argument("--real", type=Path, help="last positions of games")
    parser.add_argument("--hard", type=Path, help="labelled hard positions")
    parser.add_argument("--every", type=int, default=1, metavar="N")
    parser.add_argument("--passes", type=int, default=5, help="over the real positions")
    parser.add_argument("--timeout-ms", type=int, default=1000, help="for a hard position")
    options = parser.parse_args()
    if not (options.real or options.hard):
        parser.error("give --real, --hard or both")
    cha = options.cha.resolve()
    with serving(pinned([arbiter(), "serve"], CORE)) as server:
        if options.real:
            cases = real_cases(sample(options.real, options.every))
            compare_real(server, cha, cases, options.passes)
        if options.hard:
            cases = hard_cases(sample(options.hard, options.every))
            compare_hard(server, cha, cases, options.timeout_ms)


if __name__ == "__main__":
    main()
