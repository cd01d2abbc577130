"""Judge an ambush, play it out against a running server, and then loot the slain.

    make serve
    python3 examples/fight.py [URL] [SEED]

It holds no rule: the server says what a character can do, and what comes of it.
"""

import sys
from typing import Any

from client import LOCAL, Json, send

LAST_ROUND = 30


def fighter(name: str, team: str, guns: int, weapon: str, armor: str, x: int, y: int) -> Json:
    return {
        "ref": name,
        "team": team,
        "skills": [{"skill": "SMALL_GUNS", "value": guns}],
        "weapon": {"catalogId": weapon},
        "armor": {"catalogId": armor},
        "position": {"x": x, "y": y},
    }


AMBUSH = {
    "characters": [
        fighter("Ian", "party", 95, "10mm-smg", "metal-armor", 0, 0),
        fighter("Katja", "party", 100, "colt-hunting-rifle", "metal-armor", 0, 3),
        fighter("Scab", "raiders", 55, "colt-10mm-pistol", "leather-jacket", 9, 0),
        fighter("Wire", "raiders", 60, "desert-eagle", "leather-jacket", 10, 4),
    ],
    "map": {"walls": [{"from": {"x": 7.5, "y": -2}, "to": {"x": 7.5, "y": 2}, "kind": "HALF_COVER"}]},
}


def main(url: str = LOCAL, seed: str = "junktown") -> None:
    def post(operation: str, **body: Any) -> Json:
        return send(url, operation, body)

    print("Odds:", post("simulate-fight", **AMBUSH, runs=20, seed=seed)["summary"])

    reply = post("start-fight", **AMBUSH, seed=seed)
    print("Start:", reply["summary"])
    while not reply["fight"]["over"] and reply["fight"]["round"] <= LAST_ROUND:
        # The raiders play themselves, up to the party's next turn.
        reply = post("auto-play", fight=reply["fight"], teams=["raiders"], seed=reply["nextSeed"])
        for step in reply["steps"]:
            print(f"  {step[step['operation']]['summary']} ({step['reason']})")
        # An app would show these as buttons. This player always presses the first.
        if options := post("fight-options", fight=reply["fight"])["options"]:
            reply = post("act", fight=reply["fight"], steps=options[0]["steps"], seed=reply["nextSeed"])
            print(f"> {options[0]['label']}: {reply['summary']}")

    end = post("end-fight", fight=reply["fight"])
    print("End:", end["summary"])
    if bodies := [each for each in end["characters"] if each["ref"] in end["slain"]]:
        print("Loot:", post("loot", bodies=bodies, seed=reply["nextSeed"])["summary"])


if __name__ == "__main__":
    main(*sys.argv[1:3])
