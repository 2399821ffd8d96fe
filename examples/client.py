"""Asks a running chess-arbiter about a game: python3 client.py [URL]"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

SERVICE = sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8080"


def ask(question: str, **body: object) -> dict[str, Any]:
    try:
        with urlopen(f"{SERVICE}/{question}", json.dumps(body).encode(), timeout=30) as response:
            return dict(json.load(response))
    except HTTPError as error:
        problem = json.load(error)
        raise ValueError(f"{problem['code']}: {problem['detail']}") from None


game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6"
print(ask("mate-count", pgn=game)["summary"])
print(ask("move-check", pgn=game, move="Bxf7+")["summary"])
try:
    ask("checkmate-check", pgn=game, moves=["O-O"])
except ValueError as refusal:
    print(refusal)
