"""A puzzle trainer with no chess library, and one request a turn: python3 trainer.py [URL]"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

SERVICE = sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8080"
PUZZLE = "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1"
MATE_IN = 2


def ask(question: str, **body: object) -> dict[str, Any]:
    try:
        with urlopen(f"{SERVICE}/{question}", json.dumps(body).encode(), timeout=30) as response:
            return dict(json.load(response))
    except HTTPError as error:
        raise ValueError(json.load(error)["detail"]) from None


def show(status: dict[str, Any], moves_left: int) -> None:
    """Prints the board of a /game-status answer, and its legal moves."""
    for rank in status["fen"].split()[0].split("/"):
        print(*"".join("." * int(each) if each.isdigit() else each for each in rank))
    print(f"{status['turn'].title()} mates in {moves_left}. Legal moves:")
    print(*(move["san"].rstrip("+#") for move in status["legal_moves"]), flush=True)


def main() -> None:
    status = ask("game-status", fen=PUZZLE)
    moves_left = MATE_IN
    show(status, moves_left)
    for typed in sys.stdin:
        try:
            answer = ask("move-check", fen=status["fen"], move=typed.strip(), mate_in=moves_left)
        except ValueError as unreadable:
            print(unreadable)
            continue
        print(answer["summary"])
        if not answer["correct"]:
            continue
        # `next` is the position after the move and the best defence to it.
        status = answer["next"]
        if status["result"]:
            print("Solved.", status["summary"])
            return
        moves_left = answer["mate_within"] - 1
        show(status, moves_left)


if __name__ == "__main__":
    main()
