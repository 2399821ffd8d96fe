"""A chat bot's reply to "Did I miss a mate?": python3 bot.py [URL] < game.pgn"""

import json
import sys
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

SERVICE = sys.argv[1] if len(sys.argv) > 1 else "http://localhost:8080"


def reply(pasted: str) -> str:
    body = json.dumps({"pgn": pasted}).encode()
    try:
        with urlopen(f"{SERVICE}/game-review", body, timeout=30) as response:
            review = json.load(response)
    except HTTPError as error:
        return str(json.load(error)["detail"])
    missed = [finding for finding in review["findings"] if finding["kind"] == "missed"]
    # A finding and the whole review both have a summary and an animation.
    shown = (missed or review["findings"] or [review])[0]
    return f"{shown['summary']}\n{urljoin(SERVICE, shown['animation'] or shown['diagram'])}"


print(reply(sys.stdin.read()))
