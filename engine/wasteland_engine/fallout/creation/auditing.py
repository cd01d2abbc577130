"""Working back from a sheet of any level, to find what creation and levelling could not have given it."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.model import camel
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import count, named, say, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import held_in, weapon_in
from wasteland_engine.fallout.character.figures import Figures
from wasteland_engine.fallout.character.fitness import why_unusable
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.character.types import HeldPerk, WeaponSlot
from wasteland_engine.fallout.creation import checks
from wasteland_engine.fallout.creation.shopping import why_not_in
from wasteland_engine.fallout.gear.weapons import figures_and_name
from wasteland_engine.fallout.progression import known_skills, requirements, scores, trait_rules
from wasteland_engine.fallout.progression.experience import least_for
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.progression.level_up import REQUIRED_CHOICES
from wasteland_engine.fallout.progression.mutation import MUTATE
from wasteland_engine.fallout.progression.skill_points import TAG
from wasteland_engine.fallout.progression.types import RequirementKind
from wasteland_engine.fallout.types import Attribute, RuleSwitches, Stat

_FIELD_OF: Final = {
    WeaponSlot.MAIN: "/weapon",
    WeaponSlot.OFFHAND: "/offhandWeapon",
    WeaponSlot.MOUNT: "/mountedWeapon",
}
_FOR_LIFE: Final = (RequirementKind.LEVEL, RequirementKind.PERK)


class Findings(NamedTuple):
    problems: list[Flaw]
    approvals: list[Flaw]


class _Audit:
    """Each finding is a problem, unless the sheet shows something that could account for it."""

    def __init__(self, actor: Combatant, rules: RuleSwitches) -> None:
        self.actor = actor
        self.problems: list[Flaw] = []
        self.approvals = list(checks.approvals_of(actor))
        self.is_new = actor.sheet.level == 1
        self.limits_skills = self.is_new or rules.known_skill_limit
        radiation = actor.radiation
        peak = max(radiation.points, radiation.peak_points or 0) if radiation else 0
        changing = [
            row.least_points
            for row in actor.content.radiation_stages
            if row.attribute_changes.nonzero() or row.wasting or row.mutations or row.ghoul_chance
        ]
        # Where findings go that radiation sickness could explain, and those that earlier traits could too.
        self.unless_sick = self.approvals if any(peak >= least for least in changing) else self.problems
        self.unless_changed = self.approvals if actor.rank(MUTATE) else self.unless_sick
        self.gains = dict.fromkeys(Attribute, 0)
        for held in actor.sheet.perks:
            for attribute, points in requirements.attribute_gains(actor.content.perks[held.perk]):
                self.gains[attribute] += points * held.rank
        self.now = actor.figures.lasting_scores
        self.shifts = scores.shifts_of(actor, actor.figures.traits)
        self.at_first: Scores = {
            each: self.now[each] - self.gains[each] for each in Attribute
        } | self.shifts.fixed

    def check_traits(self) -> None:
        actor = self.actor
        for flaw in trait_rules.flaws_of_the_mix(actor):
            # Radiation can turn a human into a ghoul.
            (self.unless_sick if flaw.cause == "race" else self.problems).append(flaw)
        for each in actor.figures.traits:
            self.problems += trait_rules.wrong_choices(actor, each, has_learnt=not self.is_new)
            self.unless_changed += trait_rules.unmet_attributes(each, self.at_first)
            self.problems += trait_rules.missing_skills(actor, each)
            if self.limits_skills:
                self.problems += trait_rules.forbidden_skills(actor, each, at_creation=self.is_new)

    def check_attributes(self) -> None:
        actor, race, fewest, most = self.actor, self.actor.figures.race, 0, 0
        self.unless_sick += scores.too_low(self.now)
        for attribute, score in self.at_first.items():
            floor, cap = scores.range_of(race, attribute)
            added, ceiling = self.shifts.added[attribute], scores.ceiling_of(race, attribute)
            # A score that is fixed, or at its ceiling, hides how much was bought.
            low = floor if attribute in self.shifts.fixed else score - added
            high = max(low, cap) if attribute in self.shifts.fixed or score == ceiling else low
            fewest, most = fewest + low, most + high
            if low > cap:
                self.unless_sick += checks.out_of_range(actor, attribute, low)
            elif high < floor:
                self.unless_changed += checks.out_of_range(actor, attribute, high)
            elif score > ceiling:
                facts = {"attribute": title(attribute), "value": score, "most": ceiling}
                text = say("{attribute} is {value}, and traits cannot lift it past {most}", **facts)
                self.unless_sick.append(Flaw("attribute-range", f"/attributes/{attribute.lower()}", text))
        if fewest > checks.attribute_points(actor):
            self.unless_sick += checks.wrong_total(actor, fewest)
        elif most < checks.attribute_points(actor):
            # Beating an addiction costs a point, and leaves no mark.
            unplayed = self.is_new and not actor.experience
            (self.unless_changed if unplayed else self.approvals).extend(checks.wrong_total(actor, most))

    def check_skills(self) -> None:
        actor, known = self.actor, self.actor.sheet.skills
        if self.limits_skills:
            self.problems += checks.too_many_skills(actor)
            for place, each in enumerate(known):
                pointer = f"/skills/{place}"
                for text in known_skills.closed_to_race(actor, each.skill):
                    self.problems.append(Flaw("skill-closed", pointer, text))
                for text in known_skills.beyond_attributes(actor, each.skill):
                    self.unless_changed.append(Flaw("skill-closed", pointer, text))
        tagged = [each.skill for each in known if each.tagged]
        self.problems += checks.wrong_tags(actor, tagged, requirements.ranks_held(actor, TAG))
        self.approvals += _unearned_skill_points(actor)
        self.unless_changed += checks.wrong_advances(actor)

    def check_perks(self) -> None:
        actor = self.actor
        taken, slots = sum([held.rank for held in actor.sheet.perks]), requirements.perk_slots(actor)
        if taken > slots:
            rate, usual, level = (
                requirements.levels_per_perk(actor),
                actor.figures.race.levels_per_perk,
                actor.sheet.level,
            )
            slowed = (level // usual if usual else 0) - (level // rate if rate else 0)
            counts = {
                "required": count(taken, "{n} perk", "{n} perks"),
                "available": count(slots, "{n} slot", "{n} slots"),
            }
            flaw = Flaw("perk", "/perks", say("the sheet has {required}, and {available}", **counts))
            (self.unless_changed if taken <= slots + slowed else self.problems).append(flaw)
        for place, held in enumerate(actor.sheet.perks):
            self._check_perk(held, f"/perks/{place}")

    def _check_perk(self, held: HeldPerk, pointer: str) -> None:
        actor, row = self.actor, self.actor.content.perks[held.perk]
        name = named(row.perk, row.name)
        for unmet in requirements.unmet_by_holder(actor, row, held.choice, self.at_first):
            flaw = Flaw("perk", pointer, say("{perk} {reasons}", perk=name, reasons=unmet.text))
            if unmet.kind is RequirementKind.KARMA:  # it may have fallen since
                self.approvals.append(flaw)
            elif unmet.kind is RequirementKind.RACE:
                self.unless_sick.append(flaw)
            else:
                (self.problems if unmet.kind in _FOR_LIFE else self.unless_changed).append(flaw)
        ranks = held.rank if row.ranks_per_choice else requirements.ranks_held(actor, row.perk)
        if row.ranks and ranks > row.ranks:
            text = say(
                "{perk} has only {required}", perk=name, required=count(row.ranks, "{n} rank", "{n} ranks")
            )
            self.problems.append(Flaw("perk", f"{pointer}/rank", text))
        if not held.choice and row.choice in REQUIRED_CHOICES:
            self.problems.append(Flaw("perk", f"{pointer}/choice", say("{perk} needs a choice", perk=name)))

    def check_stats(self) -> None:
        actor = self.actor
        self.unless_sick += checks.lifeless(actor, "/stats/maxHitPoints")
        if actor.sheet.stats is None:
            return
        bare = Figures(actor.content, actor.sheet._replace(stats=None))
        for stat in Stat:
            written, due = actor.figures.written_stat(stat), max(0, bare.lasting_stat(stat))
            # Early levels may have given fewer hit points than a level does now.
            if written is not None and (written > due or (written < due and stat is not Stat.MAX_HIT_POINTS)):
                facts = {"stat": title(stat), "value": written, "required": due}
                text = say("{stat} is written as {value}, and the rules give {required}", **facts)
                self.unless_changed.append(Flaw("written-figure", f"/stats/{camel(stat.lower())}", text))


def audit(actor: Combatant, rules: RuleSwitches) -> Findings:
    actor.trace.budget.spend_work(work.BUILD + work.BUILD_PICK * len(actor.sheet.perks))
    variant = actor.sheet.variant
    problems = (
        list(checks.foreign_variant(actor.sheet.race, actor.content.race_variants[variant]))
        if variant
        else []
    )
    if actor.figures.creature or actor.figures.race.creation is None:
        # Its figures are its block's, or the GM's.
        return Findings(
            [*problems, *trait_rules.misread(actor), *_unusable_gear(actor), *_overfull(actor)], []
        )
    found = _Audit(actor, rules)
    found.check_traits()
    found.check_attributes()
    found.check_skills()
    found.check_perks()
    found.check_stats()
    approvals = [*found.approvals, *_unearned_standing(actor, rules)]
    return Findings([*problems, *found.problems, *_unusable_gear(actor), *_overfull(actor)], approvals)


def _unearned_standing(actor: Combatant, rules: RuleSwitches) -> Iterator[Flaw]:
    """A maximum can have fallen, and experience can have been taken away."""
    if (points := actor.hit_points) > (most := actor.max_hit_points):
        text = say("hit points are {value}, above the maximum of {most}", value=points, most=most)
        yield Flaw("hit-points", "/hitPoints", text)
    level, earned = actor.sheet.level, actor.experience
    if earned is not None and earned < (least := least_for(actor, level, rules)):
        facts = {"level": level, "required": least, "available": earned}
        text = say("level {level} takes {required:,} experience, and the sheet has {available:,}", **facts)
        yield Flaw("experience", "/experience", text)


def _unearned_skill_points(actor: Combatant) -> Iterator[Flaw]:
    """Counts each skill at the lowest price that it could have had."""
    figures, spent = actor.figures, actor.unspent_skill_points
    for known in figures.known_skills.values():
        if known.value is not None:
            bands = actor.content.skill_costs
            gain = max([row.tagged_gain for row in bands]) if known.tagged else 1
            spent += max(0, known.value - total_of(figures.derived_skill_parts(known.skill))) // gain
    if spent > (earned := (actor.sheet.level - 1) * max(0, figures.lasting_stat(Stat.SKILL_RATE))):
        text = say(
            "the sheet holds at least {required:,} skill points, and its levels gave {available:,}; "
            "books may have given the rest",
            required=spent,
            available=earned,
        )
        yield Flaw("skill-points", "/skills", text)


def _unusable_gear(actor: Combatant) -> Iterator[Flaw]:
    """What a creature's own block lists is taken to fit it."""
    block, armor = actor.figures.creature, actor.sheet.armor
    own = [*block.armor_options, *[each.catalog_id for each in block.weapon_options]] if block else []
    if armor and armor.catalog_id not in own and (refused := why_unusable(actor, armor)):
        yield Flaw("unusable", "/armor", refused.text)
    for slot, pointer in _FIELD_OF.items():
        weapon = held_in(actor, slot)
        if weapon and weapon.catalog_id not in own and (why := why_not_in(actor, weapon, slot)):
            yield Flaw("unusable", pointer, why)


def _overfull(actor: Combatant) -> Iterator[Flaw]:
    """Guns with more in them than they hold, wherever they are kept."""
    slots = _FIELD_OF | {WeaponSlot.BACKPACK: "/backpackWeapon"}
    weapons = {pointer: weapon_in(actor, slot) for slot, pointer in slots.items()}
    weapons |= {f"/inventory/{place}/weapon": item.weapon for place, item in enumerate(actor.inventory or ())}
    for pointer, weapon in weapons.items():
        if weapon and weapon.loaded:
            figures, name = figures_and_name(actor.content, weapon)
            if figures.magazine is not None and weapon.loaded > figures.magazine:
                facts = {"item": name, "most": figures.magazine, "value": weapon.loaded}
                text = say("the {item} holds {most:,}, and is loaded with {value:,}", **facts)
                yield Flaw("overfull", f"{pointer}/loaded", text)
