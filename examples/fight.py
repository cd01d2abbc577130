"""Play a short fight against a running server, then patch up, loot and level up.

    make serve
    python3 examples/fight.py [URL] [SEED]

It needs only the standard library, and holds no rule: it chooses, and the server decides.
"""

import json
import sys
from math import dist
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]
LAST_ROUND = 30


def fighter(
    name: str, team: str, level: int, guns: int, weapon: str, armor: str, place: tuple[int, int]
) -> Json:
    return {
        "ref": name,
        "name": name,
        "team": team,
        "level": level,
        "attributes": {"perception": 7, "agility": 8},
        "skills": [{"skill": "SMALL_GUNS", "value": guns}, {"skill": "FIRST_AID", "value": 80}],
        "weapon": {"catalogId": weapon, "loaded": 2},
        "armor": {"catalogId": armor},
        "position": {"x": place[0], "y": place[1]},
    }


CAST = [
    fighter("Ian", "party", 3, 95, "10mm-smg", "metal-armor", (0, 0)) | {"experience": 5_700},
    fighter("Katja", "party", 3, 100, "colt-hunting-rifle", "metal-armor", (0, 3)) | {"experience": 5_500},
    fighter("Scab", "raiders", 2, 55, "colt-10mm-pistol", "leather-jacket", (9, 0)),
    fighter("Wire", "raiders", 3, 60, "desert-eagle", "leather-jacket", (10, 4)),
]


class Table:
    """All the state there is: the latest sheets, and the seed for the next roll."""

    def __init__(self, url: str, seed: str) -> None:
        self.url, self.seed, self.sheets = url, seed, CAST

    def play(self, operation: str, *, quietly: bool = False, **step: Any) -> Json | None:
        """Run one operation as a step of `batch`, which takes refs for characters. None if it is refused."""
        body = {"seed": self.seed, "characters": self.sheets, "steps": [{operation: step}]}
        request = Request(
            f"{self.url}/v1/batch", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        try:
            with urlopen(request) as response:
                reply = json.load(response)
        except HTTPError as error:
            with error:
                if error.code == 409:  # the rules forbid it, and nothing has changed
                    return None
                sys.exit(f"{operation} failed: {error.read().decode()}")
        self.seed, self.sheets = reply["nextSeed"], reply["characters"]
        if not quietly or any(event["kind"] == "damaged" for event in reply["events"]):
            print(" ", reply["summary"])
        return dict(reply["steps"][0][operation])

    def sheet(self, ref: str) -> Json:
        return next(sheet for sheet in self.sheets if sheet["ref"] == ref)

    def team(self, team: str) -> list[str]:
        return [sheet["ref"] for sheet in self.sheets if sheet["team"] == team]

    def standing(self, team: str) -> list[str]:
        return [
            ref for ref in self.team(team) if self.sheet(ref)["hitPoints"] >= 0 and not self.has(ref, "dead")
        ]

    def has(self, ref: str, kind: str) -> bool:
        return any(condition["kind"] == kind for condition in self.sheet(ref)["conditions"])

    def gap(self, one: str, other: str) -> float:
        return dist(self.sheet(one)["position"].values(), self.sheet(other)["position"].values())


def act(table: Table, ref: str, foes: list[str]) -> bool:
    """Do the first useful thing that the rules allow, and say whether there was one."""
    weapon, target = table.sheet(ref)["weapon"], min(foes, key=lambda foe: table.gap(ref, foe))
    chores = {
        "standUp": table.has(ref, "knocked-down"),
        "pickUp": weapon.get("dropped"),
        "clearJam": weapon.get("jammed"),
        "reload": weapon["loaded"] == 0,
    }
    for chore, needed in chores.items():
        if needed:
            return table.play(chore, character=ref) is not None
    return any(table.play(shot, attacker=ref, target=target) for shot in ("burst", "attack"))


def fight(table: Table) -> None:
    print("Initiative")
    rolled = table.play("initiative", combatants=[sheet["ref"] for sheet in CAST]) or {}
    for number in range(1, LAST_ROUND + 1):
        print(f"Round {number}")
        for ref in (entry["ref"] for entry in rolled["order"]):
            if table.has(ref, "dead"):
                continue
            enemy = "raiders" if ref in table.team("party") else "party"
            table.play("startTurn", character=ref, quietly=True)
            while table.standing(enemy) and act(table, ref, table.standing(enemy)):
                pass
            table.play("endTurn", character=ref, quietly=True)
            if not (table.standing("party") and table.standing("raiders")):
                return


def aftermath(table: Table) -> None:
    if table.standing("raiders") or not table.standing("party"):
        print("The party does not win this one. Try another seed.")
        return
    party = [ref for ref in table.team("party") if not table.has(ref, "dead")]
    medic = table.standing("party")[0]
    print("First aid")
    for ref in party:
        table.play("heal", healer=medic, patient=None if ref == medic else ref, tool="medical-kit")
    print("Loot")
    table.play("loot", bodies=table.team("raiders"))
    print("Experience")
    table.play("awardExperience", characters=party, slain=table.team("raiders"))
    for ref in party:
        table.play("levelUp", character=ref, skillPoints=[{"skill": "SMALL_GUNS", "points": 10}])


def main(url: str = "http://127.0.0.1:8000", seed: str = "junktown") -> None:
    table = Table(url.rstrip("/"), seed)
    try:
        fight(table)
        aftermath(table)
    except URLError as error:
        sys.exit(f"No server answers at {url} ({error.reason}). Start one with `make serve`.")


if __name__ == "__main__":
    main(*sys.argv[1:3])
