"""An evening from nothing: make a party, shop, fight, loot, repair and level up.

    make serve
    python3 examples/campaign.py [URL] [SEED]

It holds no rule. Where a player would choose, it takes the first thing that the server offers.
"""

import sys
from typing import Any

from client import LOCAL, Json, send

# Gear in a better or a worse condition than these is far harder to improve.
WORN = ("BAD", "DANGER")


class Evening:
    def __init__(self, url: str, seed: str) -> None:
        self.url, self.seed = url, seed
        self.party: list[Json] = []

    def ask(self, operation: str, **body: Any) -> Json:
        return send(self.url, operation, body)

    def roll(self, operation: str, **body: Any) -> Json:
        """Each roll takes the seed that the last one gave, so that one seed replays the evening."""
        reply = self.ask(operation, **body, seed=self.seed)
        self.seed = reply["nextSeed"]
        return reply

    def attempt(self, title: str, steps: list[Json]) -> None:
        """Have the party take those of the steps that the rules allow."""
        reply = self.roll("batch", characters=self.party, steps=steps, skipRefused=True)
        self.party = reply["characters"]
        for step in reply["steps"]:
            if "refusal" not in step:
                print(f"{title}: {step[step['operation']]['summary']}")

    def make_party(self) -> None:
        for row in send(self.url, "reference/ready-made-characters")["rows"]:
            made = self.ask("create-character", **row["build"])
            self.party.append(made["character"] | {"ref": row["key"], "team": "party"})
            print("Make:", made["summary"])

    def shop(self) -> None:
        buyer, wanted = max(self.party, key=lambda each: each["money"]), [{"catalogId": "healing-powder"}]
        self.attempt("Shop", [{"trade": {"character": buyer["ref"], "buy": wanted, "barter": True}}])
        self.attempt("Load", [{"reload": {"character": each["ref"]}} for each in self.party])

    def fight(self) -> list[Json]:
        """Return the bodies that it leaves."""
        built = self.roll("build-encounter", party=self.party, difficulty="easy", families=["raider"])
        print("Meet:", built["summary"])
        fight = self.roll("start-fight", characters=built["characters"])["fight"]
        while (played := self.roll("auto-play", fight=fight))["stop"] == "BUDGET":
            fight = played["fight"]
        end = self.ask("end-fight", fight=played["fight"])
        print("Fight:", end["summary"])
        survivors = [each for each in end["characters"] if each["ref"] not in end["slain"]]
        self.party = [each for each in survivors if each["team"] == "party"]
        return [each for each in end["characters"] if each["ref"] in end["slain"]]

    def loot_and_repair(self, bodies: list[Json]) -> None:
        mender = max(self.party, key=self.repair_skill)
        looted = self.roll("loot", bodies=bodies, taker=mender)
        print("Loot:", looted["summary"])
        self.party[self.party.index(mender)] = looted["taker"]
        gear = [{"name": find["name"]} for find in looted["finds"] if find.get("condition") in WORN]
        self.attempt("Repair", [{"repair": {"character": mender["ref"], "item": each}} for each in gear])

    def repair_skill(self, character: Json) -> int:
        skills = self.ask("character-sheet", character=character)["skills"]
        return int(next(each["value"] for each in skills if each["skill"] == "REPAIR"))

    def level_up(self, reward: int) -> None:
        awarded = self.ask("award-experience", characters=self.party, missionExperience=reward)
        for character in awarded["characters"]:
            options = self.ask("level-up-options", character=character)
            skills = [each for each in options["skills"] if each["tagged"] and each["affordable"]]
            spent = [{"skill": each["skill"], "points": options["unspentSkillPoints"]} for each in skills[:1]]
            print("Level:", self.ask("level-up", character=character, skillPoints=spent)["summary"])


def main(url: str = LOCAL, seed: str = "necropolis") -> None:
    evening = Evening(url, seed)
    evening.make_party()
    evening.shop()
    bodies = evening.fight()
    if not evening.party:
        return
    if bodies:
        evening.loot_and_repair(bodies)
    evening.level_up(reward=5_000)


if __name__ == "__main__":
    main(*sys.argv[1:3])
