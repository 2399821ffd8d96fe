"""Whether memory stays within its bound, and flat, under every kind of client at once.

One server is kept busy for the whole time by the clients in KINDS, each in a loop. Its resident
memory is read ten times a second, and its peak from the kernel. The positions are seeded.
It exits 1 if the peak is over the bound, or if a request gets an answer that it never should.
"""

import argparse
import gzip
import json
import random
import resource
import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cache
from statistics import median

import chess
from support.harness import arbiter, table
from support.servers import POSITION, Server, serving

# What the manual promises for the default settings on two cores.
DEFAULT_BOUND = 300_000_000
KNIGHT_CASE = b"4c2b2c3d4f5d7a7d7g"
OPENINGS = ["e4 e5 Nf3", "d4 d5 c4 e6 Nc3 Nf6", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6"]
CROWD = 600
# What a client records if it does not wait for a status.
UNREAD = 0
Client = Callable[[Server, random.Random], int]


def raw(method: str, path: str, body: bytes = b"", header: str = "Host: localhost") -> bytes:
    head = f"{method} {path} HTTP/1.1\r\n{header}\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


@cache
def batch(items: int, plies: int) -> bytes:
    item = {"question": "game-status", "input": {"moves": "Nf3 Nf6 Ng1 Ng8 " * (plies // 4)}}
    return json.dumps({"requests": [item] * items}).encode()


@cache
def judge_text(mebibytes: int) -> bytes:
    return KNIGHT_CASE * ((mebibytes << 20) // len(KNIGHT_CASE))


@cache
def gzipped_judge_text(mebibytes: int) -> bytes:
    body = gzip.compress(judge_text(mebibytes))
    return raw("POST", "/judge/knight-escapes", body, "Content-Encoding: gzip")


def search(rng: random.Random) -> bytes:
    question = {"moves": rng.choice(OPENINGS), "max_moves": 16, "timeout_ms": 10_000}
    return json.dumps(question).encode()


def four_pieces(rng: random.Random) -> str:
    while True:
        symbols = ["K", "k", rng.choice("QRBNP"), rng.choice("QRBNPqrbnp")]
        board = chess.Board(None)
        for square, symbol in zip(rng.sample(chess.SQUARES, 4), symbols, strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(symbol))
        if board.is_valid():
            return board.fen()


def hold(server: Server, requests: list[bytes], seconds: float) -> int:
    """Sends each on a connection of its own, reads nothing, and leaves after a while."""
    with ExitStack() as connections:
        for request in requests:
            client = connections.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.settimeout(5)
            # The server may close it to make room, or refuse the body.
            with suppress(OSError):
                client.connect(("127.0.0.1", server.port))
                client.sendall(request)
        time.sleep(seconds)
    return UNREAD


def ask_quickly(server: Server, _rng: random.Random) -> int:
    return server.post("/mate-count", POSITION)[0]


def ask_endgame(server: Server, rng: random.Random) -> int:
    question = {"fen": four_pieces(rng), "max_moves": 100, "timeout_ms": 10_000}
    return server.post("/mate-search", json.dumps(question))[0]


def search_long(server: Server, rng: random.Random) -> int:
    return server.post("/mate-search", search(rng))[0]


def send_batch(server: Server, rng: random.Random) -> int:
    return server.post("/batch", batch(*rng.choice([(3000, 4), (10_000, 4), (2000, 40)])))[0]


def send_judge_text(server: Server, rng: random.Random) -> int:
    return server.post("/judge/knight-escapes", judge_text(rng.choice([1, 2, 4, 16])))[0]


def send_awkward_body(server: Server, rng: random.Random) -> int:
    """Each takes several times its size to read."""
    size = rng.choice([1, 2, 4, 16]) * 1_000_000
    comparison = b'{"input": "f7 e4 h8", "output": "%b2"}'
    path, template, filling = rng.choice(
        [
            ("/judge/mate-count/compare", comparison, b"\\n"),
            ("/judge/mate-count/compare", comparison, b"\x7f"),
            ("/batch", b'{"requests": [{"question": "%b"}]}', b"\x80"),
            ("/batch", b'{"requests": ["%b"]}', b"\x7f"),
        ]
    )
    return server.post(path, template % (filling * (size // len(filling))))[0]


@cache
def long_game() -> str:
    """Random moves that do not end the game: a pawn's or a capture when one is due."""
    rng = random.Random(1)
    board = chess.Board()
    while board.ply() < 3000:
        is_due = board.halfmove_clock > 80
        moves = list(board.legal_moves)
        rng.shuffle(moves)
        for move in sorted(moves, key=lambda move: board.is_zeroing(move) != is_due):
            board.push(move)
            if any(board.legal_moves) and not board.is_repetition(2):
                break
            board.pop()
        else:
            break
    return " ".join(move.uci() for move in board.move_stack)


def queue_long_games(server: Server, rng: random.Random) -> int:
    """Each is read, and then held while its searches wait for a worker."""
    body = json.dumps({"moves": long_game(), "timeout_ms": 10_000}).encode()
    return hold(server, [raw("POST", "/game-review", body)] * rng.choice([2, 2, 40]), 6)


def fetch_picture(server: Server, rng: random.Random) -> int:
    size = rng.choice([2048, rng.randint(16, 2048)])
    picture = rng.choice(["png?fen=start", "gif?moves=e2e4,e7e5,g1f3,b8c6,f1b5"])
    return server.request("GET", f"/board.{picture}&size={size}", None)[0]


def leave_early(server: Server, rng: random.Random) -> int:
    requests = [raw("POST", "/mate-search", search(rng)), raw("POST", "/batch", batch(10_000, 4))]
    return hold(server, requests, rng.uniform(0.1, 2))


def never_read(server: Server, rng: random.Random) -> int:
    request = rng.choice([raw("POST", "/batch", batch(10_000, 4)), gzipped_judge_text(2)])
    return hold(server, [request] * 4, 20)


def crowd_in(server: Server, rng: random.Random) -> int:
    filler = "Filler: " + "x" * 31_000
    request = rng.choice(
        [
            raw("POST", "/mate-count", b" " * 16_000, filler)[:-1],
            raw("POST", "/mate-count", POSITION.encode().ljust(16_000), filler) * 3,
            raw("GET", "/assets/swagger-ui-bundle.js", header="Accept-Encoding: gzip"),
        ]
    )
    return hold(server, [request] * CROWD, 8)


# The name, the number of such clients, and one turn of each.
KINDS: list[tuple[str, int, Client]] = [
    ("Quick questions", 1, ask_quickly),
    ("Four-piece endgames", 6, ask_endgame),
    ("Searches of 10 s", 2, search_long),
    ("Batches", 2, send_batch),
    ("Judge text, up to 16 MiB", 1, send_judge_text),
    ("Bodies that grow as they are read", 1, send_awkward_body),
    ("Reviews of 3,000 plies, never read", 1, queue_long_games),
    ("Pictures, up to 2,048 pixels", 2, fetch_picture),
    ("Clients that leave", 1, leave_early),
    ("Large answers, never read", 2, never_read),
    (f"{CROWD} connections that stall", 1, crowd_in),
]


def repeat(client: Client, server: Server, seed: int, deadline: float) -> Counter[str]:
    rng = random.Random(seed)
    outcomes: Counter[str] = Counter()
    while time.monotonic() < deadline:
        try:
            status = client(server, rng)
            outcomes["turns" if status == UNREAD else f"got {status}"] += 1
        except ConnectionError:
            # Among the crowd, a connection can be closed to make room before its request is in.
            outcomes["were closed"] += 1
        time.sleep(0.2)
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seconds", type=int, default=600, help="default: %(default)s")
    parser.add_argument("--mebibytes", type=int, help="for --max-memory-bytes; default: none")
    options = parser.parse_args()
    bound = options.mebibytes << 20 if options.mebibytes else DEFAULT_BOUND
    flags = [f"--max-memory-bytes={bound}"] if options.mebibytes else []
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    clients = [(name, client) for name, count, client in KINDS for _ in range(count)]
    outcomes: dict[str, Counter[str]] = {name: Counter() for name, _ in clients}
    with serving([arbiter(), *flags]) as server, ThreadPoolExecutor(len(clients)) as pool:
        idle = server.megabytes("VmRSS")
        deadline = time.monotonic() + options.seconds
        running = [
            (name, pool.submit(repeat, client, server, seed, deadline))
            for seed, (name, client) in enumerate(clients)
        ]
        samples = []
        while time.monotonic() < deadline:
            samples.append(server.megabytes("VmRSS"))
            time.sleep(0.1)
        for name, each in running:
            outcomes[name] += each.result()
        peak = server.megabytes("VmHWM")
        cpu_seconds = server.cpu_seconds()

    rows = [
        (name, ", ".join(f"{count} {what}" for what, count in sorted(seen.items())))
        for name, seen in outcomes.items()
    ]
    table(["Clients", "Requests"], rows)
    size = len(samples) // 4
    quarters = [samples[start : start + size] for start in range(0, 4 * size, size)]
    table(
        ["Measure", "Result"],
        [
            ("Idle", f"{idle:.0f} MB"),
            ("Median in each quarter", ", ".join(f"{median(each):.0f}" for each in quarters)),
            ("Highest in each quarter", ", ".join(f"{max(each):.0f}" for each in quarters)),
            ("Peak", f"{peak:.0f} MB, of {bound / 1e6:.0f}"),
            ("The server's CPU time", f"{cpu_seconds:.0f} s in {options.seconds}"),
        ],
    )
    expected = {"turns", "were closed", "got 200", "got 413", "got 503"}
    if unexpected := {what for seen in outcomes.values() for what in seen} - expected:
        raise SystemExit(f"some requests {', '.join(unexpected)}")
    if peak * 1e6 > bound:
        raise SystemExit("the peak is over the bound")


if __name__ == "__main__":
    main()
