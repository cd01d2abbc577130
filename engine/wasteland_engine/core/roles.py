"""What someone is called who was sent with neither a name nor a ref."""

from functools import lru_cache
from typing import Final

from wasteland_engine.core.text import Text, by_key, named, say, standing_for, verbatim

_NAMES: Final = by_key(
    named("actor", "Actor"),
    named("animal", "Animal"),
    named("attacker", "Attacker"),
    named("body", "Body"),
    named("bystander", "Bystander"),
    named("character", "Character"),
    named("combatant", "Combatant"),
    named("crew", "Crew"),
    named("defender", "Defender"),
    named("driver", "Driver"),
    named("giver", "Giver"),
    named("healer", "Healer"),
    named("medic", "Medic"),
    named("merchant", "Merchant"),
    named("opponent", "Opponent"),
    named("owner", "Owner"),
    named("passenger", "Passenger"),
    named("patient", "Patient"),
    named("pet", "Pet"),
    named("receiver", "Receiver"),
    named("searcher", "Searcher"),
    named("taker", "Taker"),
    named("target", "Target"),
    named("watcher", "Watcher"),
)


@lru_cache(maxsize=1024)
def name_of_role(ref: str) -> Text:
    """`Attacker` or `Bystander-2`, for the ref that it was given in place of its own."""
    role, _, place = ref.partition("-")
    if role not in _NAMES:
        return verbatim(ref.capitalize(), ref)
    name = _NAMES[role]
    return standing_for(ref, say("{role}-{place}", role=name, place=place)) if place else name
