"""A chem from the dose to the end of its after-effects."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.action_points import pay
from wasteland_engine.fallout.character.afflictions import MAX_CHEM_DOSES, MAX_HEALED, ChemDose, ChemPhase
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import waking
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import CHEM_EFFECTS
from wasteland_engine.fallout.character.health import healing_received, regain, wound
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear.types import Item
from wasteland_engine.fallout.hazards import glossary, treatment
from wasteland_engine.fallout.hazards.acid import neutralize_acid
from wasteland_engine.fallout.hazards.addiction import risk_addiction
from wasteland_engine.fallout.hazards.clocks import Clock, move_countdown, sooner, span
from wasteland_engine.fallout.hazards.poison import take_antidote
from wasteland_engine.fallout.hazards.radiation import POINTS_PER_RADIATION_LEVEL, shed_radiation
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.gear import CatalogChem, ChemEffects
from wasteland_engine.fallout.types import MAX_ROUNDS, Attribute


def give_chem(giver: Combatant, patient: Combatant, chem: CatalogChem, *, in_combat: bool) -> int:
    """Use a dose from the giver's supplies on the patient, who may be the giver. Return the AP spent."""
    rule = glossary.USING_ITEMS
    treatment.require_able_to_treat(giver, in_combat=in_combat)
    treatment.require_reach(giver, patient, rule)
    stack = treatment.stack_to_use(giver, chem.catalog_id, 1, rule)
    due = treatment.item_price(giver, stack or Item(catalog_id=chem.catalog_id)) if in_combat else None
    _require_room(patient, chem)
    cost = pay(giver, due, rule) if due else 0
    treatment.use_up(giver, chem.catalog_id, 1, rule)
    administer_chem(patient, chem)
    return cost


def administer_chem(actor: Combatant, chem: CatalogChem) -> None:
    """Everything that one dose does to whoever receives it. The caller sees to AP and the inventory."""
    _require_room(actor, chem)
    name = name_of_row(chem)
    actor.event(glossary.CHEM_TAKEN, CHEM_EFFECTS, "{subject} takes {item}.", item=name)
    if rule := immunity_to(actor, chem):
        actor.event(glossary.IMMUNE, rule, "{subject} feels nothing from it.", item=name)
        return
    healed = None
    if chem.healing:
        rolled = actor.trace.roll_total(glossary.CHEM_HEALING, parse_dice(chem.healing), actor.ref)
        received = healing_received(actor, rolled, Situation(chem=chem.catalog_id), actor)
        healed = regain(actor, received, CHEM_EFFECTS)
    if chem.effects:
        _strike(actor, chem, chem.effects, healed)
    if chem.neutralizes_acid:
        neutralize_acid(actor)
    if chem.duration:
        with waking(actor):
            _start_working(actor, chem)
    elif chem.after_effects:
        owed = healed and min(healed, MAX_HEALED) if chem.after_effects.percent_of_healing_lost else None
        rounds = _roll_rounds(actor, chem, ChemPhase.WAITING)
        waiting = ChemDose(chem=chem.catalog_id, phase=ChemPhase.WAITING, rounds=rounds, healed=owed)
        actor.update(chems=(*actor.sheet.chems, waiting))
    risk_addiction(actor, chem)


def settle_chems(actor: Combatant) -> None:
    """Roll the rounds of any dose that was sent without them."""
    doses, chems = actor.sheet.chems, actor.content.chems
    if doses and any(dose.rounds is None for dose in doses):
        timed = [evolve(d, rounds=d.rounds or _roll_rounds(actor, chems[d.chem], d.phase)) for d in doses]
        actor.update(chems=tuple(timed))


class ChemClock(Clock):
    """Each dose's time in its phase."""

    def due(self, actor: Combatant) -> int | None:
        due = None
        for dose in actor.sheet.chems:
            due = sooner(due, dose.rounds)
        return due

    def advance(self, actor: Combatant, rounds: int) -> None:
        counted = [(dose, (dose.rounds or 0) - rounds) for dose in actor.sheet.chems]
        running = tuple([evolve(dose, rounds=left) for dose, left in counted if left > 0])
        if len(running) == len(counted):
            move_countdown(actor, chems=running)
            return
        with waking(actor):
            actor.update(chems=running)
            for dose, left in counted:
                if left <= 0 and not actor.is_dead:
                    _end_phase(actor, actor.content.chems[dose.chem], dose)


def _require_room(actor: Combatant, chem: CatalogChem) -> None:
    if len(actor.sheet.chems) >= MAX_CHEM_DOSES and (chem.duration or chem.after_delay):
        raise actor.refusal(
            glossary.TOO_MANY_DOSES,
            "sheet-full",
            CHEM_EFFECTS,
            "{subject} has {doses} doses at work already; let some time pass",
            doses=MAX_CHEM_DOSES,
            item=name_of_row(chem),
        )


def immunity_to(actor: Combatant, chem: CatalogChem) -> Rule | None:
    if actor.is_robot or actor.sheet.race in chem.immune_races:
        return CHEM_EFFECTS
    immunities = actor.effects(effects.CHEM_IMMUNITY, Situation(chem=chem.catalog_id))
    return immunities[0].rule if immunities else None


def _strike(actor: Combatant, chem: CatalogChem, does: ChemEffects, healed: int | None) -> None:
    """The effects that happen once."""
    if does.poison_levels:
        take_antidote(actor, does.poison_levels)
    if does.radiation_levels:
        shed_radiation(actor, does.radiation_levels * POINTS_PER_RADIATION_LEVEL)
    if does.damage or does.percent_of_healing_lost:
        rolled = actor.trace.roll_total(glossary.CHEM_DAMAGE, parse_dice(does.damage or "0"), actor.ref)
        owed = (healed or 0) * does.percent_of_healing_lost // 100
        wound(actor, rolled + owed, CHEM_EFFECTS, name_of_row(chem))


def _start_working(actor: Combatant, chem: CatalogChem) -> None:
    name, rule = name_of_row(chem), CHEM_EFFECTS
    if chem.dose_defers_after_effects and _take_out(actor, chem, ChemPhase.AFTER_EFFECTS):
        ended = glossary.AFTER_EFFECTS_ENDED
        actor.event(ended, rule, "{subject} holds the after-effects off.", item=name, state="held-off")
    lasting = span(_enter_phase(actor, chem, ChemPhase.WORKING, chem.max_doses))
    actor.event(glossary.BOOST_BEGAN, rule, "{subject} is on {item} for {amount}.", item=name, amount=lasting)


def _end_phase(actor: Combatant, chem: CatalogChem, dose: ChemDose) -> None:
    name, after, rule = name_of_row(chem), chem.after_effects, CHEM_EFFECTS
    began, ended = glossary.AFTER_EFFECTS_BEGAN, glossary.AFTER_EFFECTS_ENDED
    if dose.phase is ChemPhase.AFTER_EFFECTS:
        actor.event(
            ended, rule, "{subject} is over the after-effects of {item}.", item=name, state="worn-off"
        )
        return
    if dose.phase is ChemPhase.WORKING:
        actor.event(glossary.BOOST_ENDED, rule, "{subject} comes off {item}.", item=name)
    if after is None or actor.is_robot or actor.effects(effects.CHEM_IMMUNITY) or _shrugs_off(actor, chem):
        return
    if after.changes:
        facts = {"item": name, "amount": span(_enter_phase(actor, chem, ChemPhase.AFTER_EFFECTS, 1))}
        actor.event(began, rule, "{subject} feels the after-effects of {item} for {amount}.", **facts)
    else:
        actor.event(began, rule, "{subject} feels the after-effects of {item}.", item=name)
    _strike(actor, chem, after, dose.healed)


def _shrugs_off(actor: Combatant, chem: CatalogChem) -> bool:
    if chem.after_effects_dc is None:
        return False
    check = attribute_check(actor, Attribute.ENDURANCE, chem.after_effects_dc)
    called = say("{check} against {item}", check=check.name, item=name_of_row(chem))
    return roll_check(actor, check, glossary.AFTER_EFFECT_CHECK, CHEM_EFFECTS, called).success


def _enter_phase(actor: Combatant, chem: CatalogChem, phase: ChemPhase, most_doses: int) -> int:
    """Add a dose to a phase, merged with any that is there. Return the rounds that it now has."""
    earlier = _take_out(actor, chem, phase)
    rounds, doses = _roll_rounds(actor, chem, phase), 1
    for dose in earlier:
        rounds, doses = max(rounds, dose.rounds or 0), doses + dose.doses
    merged = ChemDose(chem=chem.catalog_id, phase=phase, rounds=rounds, doses=min(doses, most_doses))
    actor.update(chems=(*actor.sheet.chems, merged))
    return rounds


def _take_out(actor: Combatant, chem: CatalogChem, phase: ChemPhase) -> list[ChemDose]:
    """Remove a chem's doses in one phase from the sheet, and return them."""
    taken = [dose for dose in actor.sheet.chems if dose.chem == chem.catalog_id and dose.phase is phase]
    if taken:
        actor.update(chems=tuple([dose for dose in actor.sheet.chems if dose not in taken]))
    return taken


def _roll_rounds(actor: Combatant, chem: CatalogChem, phase: ChemPhase) -> int:
    """The length of a phase."""
    if phase is ChemPhase.AFTER_EFFECTS:
        period = chem.after_duration or chem.duration
    else:
        period = chem.duration or chem.after_delay
    if period is None:
        return 1  # only a sheet written by hand gives a chem a phase that it lacks
    purpose = glossary.CHEM_DURATION
    rounds = period.unit_rounds * actor.trace.roll_total(purpose, parse_dice(period.amount), actor.ref)
    if phase is not ChemPhase.WAITING:
        changes = actor.effects(effects.CHEM_DURATION, Situation(chem=chem.catalog_id), rounds)
        rounds += actor.trace.explain(changes, purpose.purpose, actor.ref)
    return max(1, min(rounds, MAX_ROUNDS))
