"""Which details each kind of condition takes, and which it means nothing without."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput, Problem
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.influence import INFLUENCES
from wasteland_engine.fallout.hazards.ongoing_damage import harmful_conditions

_UNTIMED: Final = ("dead", "mortally-wounded")
_WITH_AMOUNT: Final = ("burning", "stuck")
_NEEDED: Final = {"gassed": "damage", "turncoat": "source", "lured": "source"}


def check_details(actor: Combatant, asked: Condition, *, complete: bool) -> None:
    """Reject each detail that the kind has no use for and, if it must be `complete`, one that it lacks."""
    kind, content, faults = asked.kind, actor.content, {}
    scaled = content.conditions_with_amounts
    content.pay_to_read("conditions", actor.trace.budget)
    takers = {
        "amount": [*_WITH_AMOUNT, *scaled],
        "source": list(INFLUENCES),
        "damage": harmful_conditions(content),
        "cloud": ["in-smoke"],
    }
    if asked.rounds and kind in _UNTIMED:
        faults["rounds"] = say(
            "`rounds` does not go with the `kind` {kind!r}, which never wears off", kind=kind
        )
    if asked.source == actor.ref:
        faults["source"] = say("`source` must be someone else, and {ref!r} is the `character`", ref=actor.ref)
    for name, kinds in takers.items():
        if getattr(asked, name) is not None and kind not in kinds:
            faults[name] = say(
                "`{name}` does not go with the `kind` {kind!r}, only with {kinds}",
                name=name,
                kind=kind,
                kinds=", ".join(kinds),
            )
    needed = "amount" if kind in scaled else _NEEDED.get(kind)
    if complete and needed and getattr(asked, needed) is None:
        faults[needed] = say("the `kind` {kind!r} needs `{field}`", kind=kind, field=needed)
    if faults:
        raise InvalidInput(*[Problem.at(f"/{name}", fault) for name, fault in faults.items()])
