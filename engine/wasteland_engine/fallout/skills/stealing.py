"""Picking a pocket, and planting something in one."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from wasteland_engine.core.glossary import INVALID_TARGET
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.belongings import Selection, hand_over, select, why_unaffordable
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.hiding import is_hidden_from, reveal_to
from wasteland_engine.fallout.character.types import MAX_FIGURE
from wasteland_engine.fallout.gear.inventory import name_of_stack, number_in, weight_of
from wasteland_engine.fallout.gear.types import GearPlace, Item, ItemChoice
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat, require_living, require_reach
from wasteland_engine.fallout.skills import glossary
from wasteland_engine.fallout.skills.effort import take_time
from wasteland_engine.fallout.skills.glossary import STEALING
from wasteland_engine.fallout.types import Attribute, Skill

_DC_PER_PERCEPTION: Final = 5
_HIDDEN: Final = Part(glossary.SNEAKING, say("Hidden"), 40)
_PUT_AWAY: Final = (GearPlace.INVENTORY, GearPlace.BACKPACK)


class Theft(NamedTuple):
    """How the check came out, against what, the things that moved, and the AP taken."""

    outcome: checks.CheckOutcome
    dc: int
    items: list[Item]
    cost: int


def pick_pocket(
    thief: Combatant,
    victim: Combatant,
    choices: Sequence[ItemChoice],
    money: int,
    modifier: int,
    *,
    plant: bool,
    in_combat: bool,
) -> Theft:
    require_able_to_treat(thief, in_combat=in_combat)
    require_living(victim)
    if in_combat:
        require_reach(thief, victim, STEALING)
    owner, receiver = (thief, victim) if plant else (victim, thief)
    selection = select(owner, choices, STEALING)
    if not plant:
        _require_put_away(victim, selection)
    if refused := why_unaffordable(owner, money, STEALING) or why_unaffordable(receiver, -money, STEALING):
        raise refused
    cost = take_time(thief, STEALING, in_combat=in_combat)
    dc = thief.trace.explain(_dc_parts(victim, selection.items, money), "dc", victim.ref)
    extra = ([_HIDDEN] if is_hidden_from(thief, victim) else []) + checks.gm_parts(modifier, STEALING)
    check = checks.skill_check(thief, Skill.STEAL, dc, extra, opponent=victim)
    outcome = checks.roll_check(thief, check, glossary.STEAL, STEALING)
    if outcome.success:
        return Theft(outcome, dc, hand_over(owner, receiver, selection, money, STEALING), cost)
    victim.event(
        glossary.THEFT_NOTICED, STEALING, "{subject} catches {target} in the act.", target=thief.name
    )
    reveal_to(thief, victim, STEALING)
    return Theft(outcome, dc, [], cost)


def _dc_parts(victim: Combatant, items: list[Item], money: int) -> list[Part]:
    pounds, pieces = weight_of(victim.content, items), money + sum([number_in(item) for item in items])
    label = say("{n:,} lb, squared", n=pounds) if pounds * pounds > pieces else say("Pieces")
    perception = say("{n} x {attribute}", n=_DC_PER_PERCEPTION, attribute=title(Attribute.PERCEPTION))
    return [
        Part(STEALING, title(Skill.STEAL), checks.USUAL_DC),
        Part(STEALING, perception, _DC_PER_PERCEPTION * victim.attribute(Attribute.PERCEPTION)),
        Part(STEALING, label, min(max(pounds * pounds, pieces), MAX_FIGURE)),
    ]


def _require_put_away(victim: Combatant, selection: Selection) -> None:
    for each in selection.taken:
        if each.place not in _PUT_AWAY:
            name = name_of_stack(victim.content, each.item)
            raise victim.refusal(
                INVALID_TARGET, "in-use", STEALING, "{subject} holds or wears the {item}", item=name
            )
