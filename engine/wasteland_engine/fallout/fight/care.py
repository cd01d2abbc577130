"""Looking after oneself, one's friends and one's gear. Each choice here is one that the rules allow now."""

from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.abilities.defensive_mode import DEFENSIVE_MODE
from wasteland_engine.fallout.character.action_points import LONG_ACTION_POINTS
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import HANDS, weapon_in
from wasteland_engine.fallout.character.supplies import carried_tools
from wasteland_engine.fallout.character.techniques import listed_techniques
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.weapon_use import slot_in_use
from wasteland_engine.fallout.fight import actions
from wasteland_engine.fallout.fight.actions import Action, Decision, rehearse
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.estimates import mean_of
from wasteland_engine.fallout.fight.glossary import PLAYING_ITSELF, SUPPLIES
from wasteland_engine.fallout.gear.inventory import has_some
from wasteland_engine.fallout.gear.weapons import figures_and_name, name_of_weapon
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.hazards.chems import immunity_to
from wasteland_engine.fallout.hazards.treatment import CARERS_REACH
from wasteland_engine.fallout.tables.weapons import GearCondition
from wasteland_engine.fallout.turn.operations import reload
from wasteland_engine.fallout.types import Skill

_LOW_MAGAZINE: Final = 3  # a third
_DAMAGED: Final = GearCondition.DAMAGED


def allowed(action: Action, reason: Text, rule: Rule = PLAYING_ITSELF) -> Decision | None:
    return Decision(action, reason, rule) if rehearse(action) else None


def put_out_fire(actor: Combatant) -> Decision | None:
    burning = actor.condition("burning")
    if burning is None or burning.rounds == 1:  # it would go out no sooner
        return None
    return allowed(actions.put_out_fire(actor), say("{subject} is on fire.", subject=actor.name))


def get_up(actor: Combatant) -> Decision | None:
    if not actor.has("knocked-down"):
        return None
    return allowed(actions.stand_up(actor), say("{subject} has been knocked down.", subject=actor.name))


def drop_broken(actor: Combatant) -> Decision | None:
    for slot in HANDS:
        weapon = weapon_in(actor, slot)
        if weapon and weapon.condition is _DAMAGED and not weapon.dropped:
            reason = say("The {item} broke, and will not work.", item=name_of_weapon(actor.content, weapon))
            if decision := allowed(actions.drop_weapon(actor, slot), reason):
                return decision
    return None


def make_ready(actor: Combatant, arm: Arm) -> Decision | None:
    """The next of an arm's chores."""
    if not arm.chores or arm.chores[0].cost > actor.action_points:
        return None
    action = arm.chores[0].action(actor)
    return allowed(action, arm.chores[0].reason, SUPPLIES if action.operation is reload else PLAYING_ITSELF)


def top_up(actor: Combatant) -> Decision | None:
    """Reloading a gun that is low, but not yet empty."""
    slot = slot_in_use(actor)
    weapon = weapon_in(actor, slot)
    if not (weapon and weapon.loaded):
        return None
    figures, name = figures_and_name(actor.content, weapon)
    is_low = weapon.loaded * _LOW_MAGAZINE <= (figures.magazine or 0)
    if not is_low or (figures.reload_action_points or 0) > actor.action_points:
        return None
    return allowed(actions.reload(actor, slot), say("The {item} is running low.", item=name), SUPPLIES)


def defend(actor: Combatant) -> Decision | None:
    if not actor.rank(DEFENSIVE_MODE):
        return None
    return allowed(actions.defend(actor), say("The AP that are left are best spent on defence."))


def take_guard(actor: Combatant) -> Decision | None:
    """With a technique, for one who is under fire."""
    for row in listed_techniques(actor):
        reason = say("The AP that are left are best spent on defence.")
        if row.condition and (guarding := allowed(actions.ready_technique(actor, row.technique), reason)):
            return guarding
    return None


def remedy_for(actor: Combatant, patient: Combatant) -> str | None:
    """The weakest healing chem in its inventory that will do, or else the strongest."""
    rows = [
        actor.content.chems.get(item.catalog_id or "") for item in actor.inventory or () if has_some(item)
    ]
    chems = [row.catalog_id for row in rows if row and row.healing and not immunity_to(patient, row)]
    chems.sort(key=lambda chem: healing_of(actor, chem))
    needed = max(-patient.hit_points, (patient.max_hit_points - patient.hit_points) // 3)
    enough = [chem for chem in chems if healing_of(actor, chem) >= needed]
    return enough[0] if enough else chems[-1] if chems else None


def healing_of(actor: Combatant, chem: str) -> float:
    return mean_of(parse_dice(actor.content.chems[chem].healing or "0"))


def give_remedy(actor: Combatant, patient: Combatant) -> Decision | None:
    chem = remedy_for(actor, patient)
    return allowed(actions.take_chem(actor, chem, patient), why_treat(patient), SUPPLIES) if chem else None


def first_aid(actor: Combatant, patient: Combatant) -> Decision | None:
    """With the best kit that it carries."""
    kits = [row for row in carried_tools(actor) if row.skill is Skill.FIRST_AID and not patient.is_robot]
    kit = max(kits, key=lambda row: row.skill_bonus, default=None)
    return allowed(actions.first_aid(actor, patient, kit.catalog_id if kit else None), why_treat(patient))


def turns_of_first_aid(actor: Combatant) -> int:
    return -(-LONG_ACTION_POINTS // max(actor.max_action_points, 1))


def why_treat(patient: Combatant) -> Text:
    if patient.is_dying:
        return say("{target} is dying.", target=patient.name)
    left, most = patient.hit_points, patient.max_hit_points
    return say(
        "{target} is down to {amount} of {out_of} hit points.", target=patient.name, amount=left, out_of=most
    )


def is_at_hand(battle: Battle, actor: Combatant, patient: Combatant) -> bool:
    here, there = where(actor), where(patient)
    return distance(here, there) <= CARERS_REACH and battle.board.sees(here, there)
