"""Poison: doses and antidotes, what a change of level brings, and the course that it runs."""

from typing import Final

from wasteland_engine.core.glossary import Purpose, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import Text, count, named, title
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.afflictions import MAX_POISON_POINTS, Poison
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import waking
from wasteland_engine.fallout.character.health import kill, wound
from wasteland_engine.fallout.character.lasting import write_stat
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.hazards import clocks, glossary
from wasteland_engine.fallout.hazards.durations import fall_into_coma, is_in_coma, wake_from_coma
from wasteland_engine.fallout.hazards.types import Antidote, PoisonDose
from wasteland_engine.fallout.tables.hazards import PoisonKind, PoisonLevel
from wasteland_engine.fallout.types import Attribute, AttributeAmounts, Stat

POINTS_PER_LEVEL: Final = 3
TOXINS: Final = {
    PoisonKind.ORDINARY: named("poison", "poison"),
    PoisonKind.NEUROTOXIN: named("neurotoxin", "neurotoxin"),
}
_LEVELS: Final = "abcdefghij"
_TOP_OF_LAST_LEVEL: Final = POINTS_PER_LEVEL * len(_LEVELS)
_ATTRIBUTES: Final = list(Attribute)
_RESISTANCE_GAIN: Final = 2
_LEVEL_I_DAMAGE: Final = 10
_LEVEL_I_ENDURANCE_DC: Final = 18
_RULES: Final = {PoisonKind.ORDINARY: glossary.ORDINARY_POISON, PoisonKind.NEUROTOXIN: glossary.NEUROTOXIN}
_LEVELS_REMOVED: Final = {Antidote.WEAK: 2, Antidote.STRONG: 5, Antidote.FULL: None}


def take_poison(actor: Combatant, kind: PoisonKind, points: int) -> None:
    """Give a dose, which a poison resistance check avoids."""
    rule = glossary.POISON_DOSES
    if actor.is_dead or not points:
        return
    if actor.is_robot:
        actor.event(glossary.IMMUNE, rule, "{subject} cannot be poisoned.", cause=TOXINS[kind])
        return
    if _roll_poison_check(actor, rule).success:
        return
    held = poison_of(actor)
    if held and held.kind is kind:
        _set_poison_points(actor, evolve(held, rounds_since_dose=0), held.points + points, rule)
    elif held and held.points >= points:
        _set_poison_points(actor, held, held.points - points, rule)
    else:
        if held:
            _set_poison_points(actor, held, 0, rule)
            points -= held.points
        _set_poison_points(actor, Poison(kind=kind, rounds_since_dose=0), points, rule)


def take_antidote(actor: Combatant, levels: int | None) -> None:
    """Take some levels off, or with None all of them."""
    if (poison := poison_of(actor)) and not actor.is_dead:
        points = 0 if levels is None else _levels_down(poison, levels)
        _set_poison_points(actor, poison, points, glossary.ANTIDOTES)


def pick_attributes(actor: Combatant, purpose: Purpose, number: int) -> list[Attribute]:
    """The attributes that some d8s name, repeats included. An 8 names none."""
    faces = actor.trace.roll_each(purpose, number, len(_ATTRIBUTES) + 1, actor.ref)
    return [_ATTRIBUTES[face - 1] for face in faces if face <= len(_ATTRIBUTES)]


def in_points(points: int) -> Text:
    return count(points, "{n} point", "{n} points")


def poison_of(actor: Combatant) -> Poison | None:
    """The poison at work in a character, if there is any."""
    poison = actor.sheet.poison
    return poison if poison and poison.points and not actor.is_robot else None


def level_of(content: Content, poison: Poison) -> PoisonLevel:
    """The level of a poison that has any points."""
    level = _LEVELS[(min(poison.points, _TOP_OF_LAST_LEVEL) - 1) // POINTS_PER_LEVEL]
    return content.poison_levels[f"{poison.kind.label}-{level}"]


def tick_poison(actor: Combatant, rounds: int, dose: PoisonDose | None, antidote: Antidote | None) -> int:
    """A dose, an antidote, and then rounds in which only poison runs. Return how many were lived."""
    if dose:
        take_poison(actor, dose.kind, dose.points)
    if antidote:
        take_antidote(actor, _LEVELS_REMOVED[antidote])
    settle_poison(actor)
    return clocks.run_clocks(actor, [PoisonClock()], rounds)


def settle_poison(actor: Combatant, *, as_sent: bool = True) -> None:
    """Bring a poison up to date with its level and clocks: a coma that is due, and losses not yet rolled."""
    poison = poison_of(actor)
    if poison is None or actor.is_dead:
        return
    if not poison.coma and _coma_is_due(actor.content, poison):
        already = as_sent or is_in_coma(actor)  # a sheet written by hand may show the coma, and not its flag
        poison = evolve(poison, coma=True, attribute_losses=None)
        actor.update(poison=poison)
        fall_into_coma(actor, _RULES[poison.kind], already=already)
    if poison.kind is PoisonKind.NEUROTOXIN and poison.attribute_losses is None:
        _drain_attributes(actor, poison)


class PoisonClock(clocks.Clock):
    """A poison's time in all, at its level, and since its last dose."""

    def due(self, actor: Combatant) -> int | None:
        poison = poison_of(actor)
        if poison is None:
            return None
        row = level_of(actor.content, poison)
        if row.damage:
            return 1
        at_level = _rounds_at_level(poison)
        onset = row.onset_rounds - at_level if row.onset_rounds and at_level < row.onset_rounds else None
        if poison.kind is PoisonKind.ORDINARY:
            return onset or clocks.until_multiple(at_level, row.check_rounds)
        if row.level == "j":
            return onset or 1
        wears_off = row.wears_off_rounds - _rounds_since_dose(poison) if row.wears_off_rounds else None
        return clocks.sooner(
            clocks.sooner(onset, wears_off), clocks.until_multiple(poison.rounds_elapsed, row.check_rounds)
        )

    def advance(self, actor: Combatant, rounds: int) -> None:
        poison = poison_of(actor)
        if poison is None:
            return
        row = level_of(actor.content, poison)
        poison = evolve(
            poison,
            rounds_elapsed=clocks.counted_on(poison.rounds_elapsed, rounds),
            rounds_at_level=clocks.counted_on(_rounds_at_level(poison), rounds),
            rounds_since_dose=clocks.counted_on(
                _rounds_since_dose(poison), rounds if row.wears_off_rounds else 0
            ),
        )
        clocks.move_countdown(actor, poison=poison)
        if row.damage:
            damage = actor.trace.roll_total(glossary.POISON_DAMAGE, parse_dice(row.damage), actor.ref)
            wound(actor, damage, glossary.ORDINARY_POISON, TOXINS[poison.kind])
        if actor.is_dead:
            return
        _make_checks(actor, poison, row)
        left = poison_of(actor)
        if left and row.wears_off_rounds and _rounds_since_dose(left) >= row.wears_off_rounds:
            if level_of(actor.content, left).wears_off_rounds:
                _set_poison_points(actor, left, 0, _RULES[left.kind])
            else:
                actor.trace.corrected(glossary.GRAVE_POISON_STAYS)
        settle_poison(actor, as_sent=False)


def _roll_poison_check(actor: Combatant, rule: Rule) -> checks.CheckOutcome:
    return checks.roll_check(
        actor, checks.resistance_check(actor, Stat.POISON_RESISTANCE), glossary.POISON_CHECK, rule
    )


def _set_poison_points(actor: Combatant, poison: Poison, points: int, rule: Rule) -> None:
    """Change how much of this poison there is, with all that follows from a change of level."""
    # A sheet written by hand may show the coma by its clocks alone.
    in_coma = poison.points > 0 and (bool(poison.coma) or _coma_is_due(actor.content, poison))
    with waking(actor):
        if points:
            _change_points(actor, poison, min(points, MAX_POISON_POINTS), rule, in_coma)
            return
        actor.update(poison=None)
        toxin = TOXINS[poison.kind]
        actor.event(glossary.POISON_CHANGED, rule, "{subject} is free of {cause}.", cause=toxin, amount=0)
        if in_coma:
            wake_from_coma(actor, rule)


def _drain_attributes(actor: Combatant, poison: Poison) -> None:
    """Put this neurotoxin on the sheet with the losses of its level, in place of any earlier ones."""
    actor.update(poison=evolve(poison, attribute_losses=None))
    losses, kind, rule = {}, glossary.ATTRIBUTE_DRAINED, glossary.NEUROTOXIN
    for attribute, points in _roll_losses(actor, poison).items():
        if points > 0:
            losses[attribute.lower()] = points
            facts = {"amount": in_points(points), "attribute": title(attribute)}
            actor.event(kind, rule, "{subject} loses {amount} of {attribute} to neurotoxin.", **facts)
    actor.update(poison=evolve(poison, attribute_losses=AttributeAmounts(**losses)))


def _levels_down(poison: Poison, levels: int) -> int:
    """The points that are left some levels lower."""
    return max(0, min(poison.points, _TOP_OF_LAST_LEVEL) - levels * POINTS_PER_LEVEL)


def _rounds_at_level(poison: Poison) -> int:
    return poison.rounds_elapsed if poison.rounds_at_level is None else poison.rounds_at_level


def _coma_is_due(content: Content, poison: Poison) -> bool:
    """Whether it is at its toxin's level of coma, and has been for long enough."""
    row = level_of(content, poison)
    coma_level = "h" if poison.kind is PoisonKind.ORDINARY else "i"
    return row.level == coma_level and _rounds_at_level(poison) >= (row.onset_rounds or 0)


def _change_points(actor: Combatant, poison: Poison, points: int, rule: Rule, in_coma: bool) -> None:
    before = level_of(actor.content, poison) if poison.points else None
    poison = evolve(poison, points=points)
    after = level_of(actor.content, poison)
    facts = {"amount": in_points(points), "cause": TOXINS[poison.kind], "state": after.level}
    actor.event(glossary.POISON_CHANGED, rule, "{subject} has {amount} of {cause}: level {state}.", **facts)
    if after is before:
        actor.update(poison=poison)
        return
    fell = before is not None and after.least_points < before.least_points
    poison = evolve(poison, rounds_at_level=0, coma=(in_coma and not fell) or None)
    actor.update(poison=poison)
    if in_coma and fell:
        wake_from_coma(actor, rule)
    if poison.kind is PoisonKind.NEUROTOXIN:
        _drain_attributes(actor, poison)


def _roll_losses(actor: Combatant, poison: Poison) -> dict[Attribute, int]:
    row, figures = level_of(actor.content, poison), actor.figures
    losses: dict[Attribute, int] = {}
    if row.onset_rounds and not (row.drains_to_zero and poison.coma):
        return losses
    picks = row.attributes_picked
    for attribute in pick_attributes(actor, glossary.ATTRIBUTE_PICK, picks) if picks else _ATTRIBUTES:
        # A chem may wear off before the poison does, so both scores are heeded.
        current = total_of(figures.attribute_parts(attribute))
        lower, higher = sorted([current, figures.lasting_scores[attribute]])
        if row.attribute_loss is None:
            losses[attribute] = higher
        else:
            dice = parse_dice(row.attribute_loss)
            lost = losses.get(attribute, 0) + actor.trace.roll_total(glossary.ATTRIBUTE_LOSS, dice, actor.ref)
            losses[attribute] = min(lost, lower - row.least_attribute if row.least_attribute else higher)
    return losses


def _rounds_since_dose(poison: Poison) -> int:
    return poison.rounds_elapsed if poison.rounds_since_dose is None else poison.rounds_since_dose


def _make_checks(actor: Combatant, poison: Poison, row: PoisonLevel) -> None:
    is_grave = row.onset_rounds is not None
    past_onset = _rounds_at_level(poison) - (row.onset_rounds or 0)
    if is_grave and poison.kind is PoisonKind.ORDINARY:
        if past_onset >= 0 and past_onset % row.check_rounds == 0:
            _face_grave_poison(actor, poison, row.level, past_onset // row.check_rounds)
    elif row.level == "j":
        if past_onset >= 0:
            _check_or_die(actor, poison, needs_critical=False)
    elif poison.rounds_elapsed % row.check_rounds == 0:
        _follow(actor, poison, _roll_poison_check(actor, glossary.POISON_CHECKS))


def _face_grave_poison(actor: Combatant, poison: Poison, level: str, checks_since_onset: int) -> None:
    rule = glossary.ORDINARY_POISON
    if level == "j":
        _check_or_die(actor, poison, needs_critical=True)
    elif level == "i" and checks_since_onset == 0:
        outcome = _roll_poison_check(actor, rule)
        if not outcome.success:
            wound(actor, _LEVEL_I_DAMAGE, rule, TOXINS[poison.kind])
        if not actor.is_dead:
            _follow(actor, poison, outcome)
    elif level == "i" and checks_since_onset == 1:
        check = checks.attribute_check(actor, Attribute.ENDURANCE, _LEVEL_I_ENDURANCE_DC)
        if not checks.roll_check(actor, check, glossary.ENDURANCE_CHECK, rule).success:
            kill(actor, rule)
    elif checks_since_onset:  # the onset of h is only the coma, and its first check is an hour off
        _follow(actor, poison, _roll_poison_check(actor, glossary.POISON_CHECKS))


def _check_or_die(actor: Combatant, poison: Poison, *, needs_critical: bool) -> None:
    outcome = _roll_poison_check(actor, _RULES[poison.kind])
    if not outcome.success:
        kill(actor, _RULES[poison.kind])
    elif outcome.critical or not needs_critical:
        _follow(actor, poison, outcome)


def _follow(actor: Combatant, poison: Poison, outcome: checks.CheckOutcome) -> None:
    """Move the level as a check says."""
    if outcome.success:
        points = _levels_down(poison, 1)
        _set_poison_points(actor, poison, points, glossary.POISON_CHECKS)
        if not points:
            _acquire_resistance(actor)
    elif outcome.critical:
        _set_poison_points(actor, poison, poison.points + POINTS_PER_LEVEL, glossary.POISON_CHECKS)


def _acquire_resistance(actor: Combatant) -> None:
    stat, kind, rule = Stat.POISON_RESISTANCE, glossary.RESISTANCE_GAINED, glossary.ACQUIRED_RESISTANCE
    write_stat(actor, stat, actor.figures.lasting_stat(stat) + _RESISTANCE_GAIN)
    actor.event(kind, rule, "{subject} gains {amount} poison resistance for good.", amount=_RESISTANCE_GAIN)
