"""The options that neither attack nor move: gear, stances, aid, and the ways to give up the turn."""

from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.advances import name_of_technique
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import HANDS, weapon_in
from wasteland_engine.fallout.character.glossary import ACTION_POINTS_SPENT
from wasteland_engine.fallout.character.techniques import listed_techniques
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.fight import actions, care
from wasteland_engine.fallout.fight.actions import Action, rehearse
from wasteland_engine.fallout.fight.arsenal import reloadings
from wasteland_engine.fallout.fight.battle import Battle, can_take_turn
from wasteland_engine.fallout.fight.options.option import Lead, Option
from wasteland_engine.fallout.fight.options.types import OptionKind
from wasteland_engine.fallout.gear.inventory import has_some
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import figures_and_name
from wasteland_engine.fallout.hazards.chems import immunity_to
from wasteland_engine.fallout.skills.readying import can_be_readied
from wasteland_engine.fallout.tables.gear import CatalogChem
from wasteland_engine.fallout.tables.skills import TechniqueUse
from wasteland_engine.fallout.turn import operations as turn
from wasteland_engine.fallout.types import Stance


def tried(action: Action, label: Text, kind: OptionKind, target: str | None = None) -> list[Option]:
    """The option, if the rules allow it."""
    done = rehearse(action)
    if done is None:
        return []
    # Not the fall in its pool, which a chem can fill again.
    cost = sum([event.amount for event in done[0].trace.events if event.kind is ACTION_POINTS_SPENT])
    return [Option(label, kind, [action], cost, target)]


def urgent(actor: Combatant) -> list[Option]:
    options = []
    if actor.has("burning"):
        options += tried(actions.put_out_fire(actor), say("Put out the fire"), OptionKind.AID, actor.ref)
    if actor.has("knocked-down") or actor.stance is not Stance.STANDING:
        options += tried(actions.stand_up(actor), say("Stand up"), OptionKind.STANCE)
    return options


def aid(lead: Lead, patient: Combatant) -> list[Option]:
    """Each healing chem carried, and first aid, for a patient who is at hand."""
    actor, name, options = lead.actor, patient.name, []
    for chem in _chems_for(actor, patient):
        if chem.healing:
            item = name_of_row(chem)
            label = (
                say("Take {item}", item=item)
                if patient is actor
                else say("Give {target} {item}", target=name, item=item)
            )
            options += tried(actions.take_chem(actor, chem.catalog_id, patient), label, OptionKind.AID)
    if first_aid := care.first_aid(actor, patient):
        options += tried(first_aid.action, say("Give {target} first aid", target=name), OptionKind.AID)
        for row in listed_techniques(actor):
            if row.use is TechniqueUse.HEAL:
                action = actions.first_aid(actor, patient, first_aid.action.fields["tool"], row.technique)
                label = say("Give {target} {item}", target=name, item=name_of_technique(row))
                options += tried(action, label, OptionKind.AID)
    for option in options:
        option.target = patient.ref
        if lead.steps:
            option.steps, option.cost = [*lead.steps, *option.steps], lead.cost + option.cost
            option.label = say("Move {distance} m. {aid}", distance=lead.metres, aid=option.label)
    return options


def other_chems(actor: Combatant) -> list[Option]:
    options = []
    for chem in _chems_for(actor, actor):
        if not chem.healing:
            label = say("Take {item}", item=name_of_row(chem))
            options += tried(
                actions.take_chem(actor, chem.catalog_id, actor), label, OptionKind.AID, actor.ref
            )
    return options


def gear(actor: Combatant) -> list[Option]:
    options = []
    for slot in WeaponSlot:
        if weapon := weapon_in(actor, slot):
            for action, label in _handlings(actor, slot, weapon):
                options += tried(action, label, OptionKind.WEAPON)
    return options


def guards(battle: Battle, actor: Combatant) -> list[Option]:
    options = []
    if defending := care.defend(actor):
        options += tried(defending.action, say("Defend"), OptionKind.DEFEND)
    for row in listed_techniques(actor):
        if can_be_readied(row):
            label = say("Ready {item}", item=name_of_technique(row))
            options += tried(
                actions.ready_technique(actor, row.technique),
                label,
                OptionKind.DEFEND if row.condition else OptionKind.STANCE,
            )
    if battle.setting.rules.stances:
        for stance, label in ((Stance.CROUCHING, say("Crouch")), (Stance.PRONE, say("Lie down"))):
            options += tried(actions.change_stance(actor, stance), label, OptionKind.STANCE)
    return options


def ways_out(battle: Battle, actor: Combatant) -> list[Option]:
    """Fleeing, waiting and ending the turn. A newcomer cannot be waited for until it has rolled."""
    options = []
    if not actor.has("fleeing"):
        options.append(Option(say("Flee the fight"), OptionKind.FLEE, [actions.flee(actor)], 0))
    refs, rolled = [entry.ref for entry in battle.order], {entry.ref for entry in battle.sent.order}
    for ref in refs[refs.index(actor.ref) + 1 :]:
        other = battle.by_ref[ref]
        if ref in rolled and actor.ref in rolled and can_take_turn(other):
            label = say("Wait until after {target}", target=other.name)
            options.append(Option(label, OptionKind.DELAY, [_delay(actor, other)], 0, ref))
    return [*options, Option(say("End the turn"), OptionKind.END_TURN, [actions.end_turn(actor)], 0)]


def _delay(actor: Combatant, other: Combatant) -> Action:
    """The tactics never wait, so it has no rule to be played by."""
    return Action(turn.delay_turn, {"ref": actor.ref, "after": other.ref}, [], lambda: None)


def _chems_for(actor: Combatant, patient: Combatant) -> list[CatalogChem]:
    rows = actor.content.chems
    carried = dict.fromkeys([item.catalog_id or "" for item in actor.inventory or () if has_some(item)])
    return [rows[each] for each in carried if each in rows and not immunity_to(patient, rows[each])]


def _handlings(actor: Combatant, slot: WeaponSlot, weapon: Weapon) -> list[tuple[Action, Text]]:
    figures, name = figures_and_name(actor.content, weapon)
    if weapon.dropped:
        return [(actions.pick_up(actor, slot), say("Pick up the {item}", item=name))]
    found = []
    if slot is not WeaponSlot.BACKPACK:
        if weapon.jammed:
            found.append((actions.clear_jam(actor, slot), say("Clear the jam in the {item}", item=name)))
        if weapon.loaded is not None:
            reloads = [reloading(actor) for reloading in reloadings(actor, slot, weapon)]
            found += [(each, _reloading(actor, name, each.fields["ammunition"])) for each in reloads]
        if figures.set_up_rounds:
            found.append((actions.set_up_weapon(actor, slot), say("Set up the {item}", item=name)))
    if slot not in (WeaponSlot.MAIN, WeaponSlot.MOUNT):
        found.append((actions.swap_weapon(actor, slot), say("Switch to the {item}", item=name)))
    if slot in HANDS and not figures.natural:
        found.append((actions.drop_weapon(actor, slot), say("Drop the {item}", item=name)))
    return found


def _reloading(actor: Combatant, name: Text, ammunition: str | None) -> Text:
    if ammunition is None:
        return say("Reload the {item}", item=name)
    rounds = name_of_row(actor.content.ammunition[ammunition])
    return say("Reload the {item} with {state}", item=name, state=rounds)
