"""Play a whole fight as an app would, through the client that ariadne-codegen makes of `graphql/`.

It keeps nothing of a character, a step or the fight but its snapshot. README.md says how to run it.
"""

import json
import sys

from wasteland_client import (
    ActInput,
    AutoPlayInput,
    BatchStepInput,
    CharacterInput,
    Client,
    EndFightInput,
    FightInput,
    FightOptionsInput,
    SpawnInput,
    StartFightInput,
    StoredFight,
)

LAST_ROUND = 30


def held(fight: StoredFight) -> FightInput:
    return FightInput(snapshot=fight.snapshot)


def main(url: str = "http://127.0.0.1:8000", seed: str = "vault-13") -> None:
    with Client(f"{url}/graphql") as client:
        sheet = json.loads(client.bestiary().reference.ready_made_characters[0].character.snapshot)
        sheet["attributes"]["luck"] += 1  # within the snapshot's JSON, so that the other six stay
        hero = CharacterInput(snapshot=json.dumps(sheet), ref="hero", team="party")
        spawned = client.spawn(SpawnInput(creature="giant-rat", count=2, team="rats", seed=seed)).spawn
        rats = [CharacterInput(snapshot=each.snapshot) for each in spawned.characters]

        begun = client.start_fight(StartFightInput(characters=[hero, *rats], seed=seed)).start_fight
        print("Start:", begun.summary)
        fight, seed = begun.fight, begun.next_seed
        while not fight.over and fight.round <= LAST_ROUND:
            if fight.turn == "hero":
                # An app would show these as buttons. This player always presses the first.
                best = client.fight_options(FightOptionsInput(fight=held(fight))).fight_options.options[0]
                steps = [BatchStepInput(snapshot=step.snapshot) for step in best.steps]
                played = client.act(ActInput(fight=held(fight), steps=steps, seed=seed)).act
                print("Player:", played.summary)
            else:
                played = client.auto_play(
                    AutoPlayInput(fight=held(fight), teams=["rats"], seed=seed)
                ).auto_play
                print("Rats:", played.summary)
            fight, seed = played.fight, played.next_seed
        print("End:", client.end_fight(EndFightInput(fight=held(fight))).end_fight.summary)


if __name__ == "__main__":
    main(*sys.argv[1:3])
