"""Advances: how many a skill has earned, what they have bought, and whether one may be taken."""

from collections.abc import Iterator, Sequence
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.notation import Dice, DiceGroup
from wasteland_engine.core.text import Text, named, say, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import Advance, AdvanceKind
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.types import WeaponFigures
from wasteland_engine.fallout.gear.weapons import natural_weapons, resolve_weapon
from wasteland_engine.fallout.tables.skills import AdvanceTrack, TechniqueRow
from wasteland_engine.fallout.types import Race, Skill

_DIE_SIZES: Final = (4, 6, 8, 10, 12)
_SIZES_FOR_A_DIE: Final = 2


class Training:
    """What some advances have bought. One that cannot apply, such as a die past d12, buys nothing."""

    def __init__(self, content: Content, race: Race, advances: Sequence[Advance]) -> None:
        self._content = content
        self.tracks = {row.skill: row for row in content.advance_tracks.values() if race in row.races}
        self.attacks: dict[str, WeaponFigures] = {
            weapon.catalog_id or "": resolve_weapon(content, weapon)
            for weapon in natural_weapons(content, race, None, trained=True)
        }
        self.spent: dict[Skill, int] = {}
        self.melee_damage: dict[Skill, int] = {}
        self.critical_chance: dict[Skill, int] = {}
        self.dice: dict[str, Dice] = {}
        self.attack_dcs: dict[str, int] = {}
        self.technique_dcs: dict[str, int] = {}
        self.learnt: list[str] = []
        for advance in advances:
            self.take(advance)

    def skill_of(self, advance: Advance) -> Skill:
        """The skill that pays for an advance."""
        if advance.technique:
            return self._content.techniques[advance.technique].skill
        if advance.attack:
            return self._content.weapons[advance.attack].skill or Skill.UNARMED
        return advance.skill or Skill.UNARMED

    def dc_of(self, row: TechniqueRow) -> int:
        return self.technique_dcs.get(row.technique, row.check.dc if row.check else 0)

    def take(self, advance: Advance) -> None:
        skill, kind = self.skill_of(advance), advance.kind
        self.spent[skill] = self.spent.get(skill, 0) + 1
        if self.why_useless(advance):
            return
        if kind is AdvanceKind.TECHNIQUE:
            self.learnt.append(advance.technique or "")
            return
        track = self.tracks[skill]
        if kind is AdvanceKind.MELEE_DAMAGE:
            self.melee_damage[skill] = self.melee_damage.get(skill, 0) + 1
        elif kind is AdvanceKind.CRITICAL_CHANCE:
            raised = self.critical_chance.get(skill, 0) + track.critical_step
            self.critical_chance[skill] = min(raised, track.most_critical)
        elif kind is AdvanceKind.HARDER_CHECK:
            dcs = self.technique_dcs if advance.technique else self.attack_dcs
            raised = (self._raisable_dc(advance) or 0) + track.dc_step
            dcs[advance.technique or advance.attack or ""] = min(raised, track.most_dc)
        elif dice := self._changed_dice(advance, track):
            self.dice[advance.attack or ""] = dice

    def why_useless(self, advance: Advance) -> Text | None:
        """Why an advance would buy nothing more."""
        skill, kind = self.skill_of(advance), advance.kind
        if kind is AdvanceKind.TECHNIQUE:
            row = self._content.techniques[advance.technique or ""]
            if not row.takes_advance:
                return say("{technique} comes with its skill", technique=name_of_technique(row))
            if row.technique in self.learnt:
                return say("{technique} is learnt already", technique=name_of_technique(row))
            return None
        track = self.tracks.get(skill)
        if track is None:
            return say("{skill} earns this character no advances", skill=title(skill))
        if advance.attack and advance.attack not in self.attacks:
            return say(
                "{item} is not a natural attack of its race", item=_attack_name(self._content, advance)
            )
        if kind is AdvanceKind.HARDER_CHECK:
            dc = self._raisable_dc(advance)
            if dc is None or not track.dc_step:
                return say("it forces no check that an advance can make harder")
            return _at_most(dc, track.most_dc)
        if kind is AdvanceKind.MELEE_DAMAGE:
            return _at_most(self.melee_damage.get(skill, 0), track.most_melee_damage)
        if kind is AdvanceKind.CRITICAL_CHANCE:
            return _at_most(self.critical_chance.get(skill, 0), track.most_critical)
        return None if self._changed_dice(advance, track) else self._why_same_dice(advance)

    def _why_same_dice(self, advance: Advance) -> Text:
        if advance.kind is AdvanceKind.BIGGER_DICE:
            return say("its dice go no higher than d{n}", n=_DIE_SIZES[-1])
        return say("another die needs dice of d{n} or more", n=_DIE_SIZES[_SIZES_FOR_A_DIE])

    def _raisable_dc(self, advance: Advance) -> int | None:
        if advance.attack:
            figures = self.attacks[advance.attack]
            return self.attack_dcs.get(advance.attack, figures.knockdown_dc)
        row = self._content.techniques[advance.technique or ""]
        return self.dc_of(row) if row.check and not row.check.fixed else None

    def _changed_dice(self, advance: Advance, track: AdvanceTrack) -> Dice | None:
        attack = advance.attack or ""
        dice = self.dice.get(attack) or self.attacks[attack].dice
        if len(dice.groups) != 1 or dice.groups[0].sides not in _DIE_SIZES:
            return None
        number, size = dice.groups[0].number, _DIE_SIZES.index(dice.groups[0].sides)
        if advance.kind is AdvanceKind.BIGGER_DICE:
            size += 1
        else:
            number, size = number + 1, size - _SIZES_FOR_A_DIE
        if not 0 <= size < len(_DIE_SIZES):
            return None
        return Dice((DiceGroup(number, _DIE_SIZES[size]),), dice.constant + track.damage_with_dice)


def training_of(actor: Combatant) -> Training:
    """What the advances on a sheet have bought, whether or not they were earned. Do not change it."""
    content, advances = actor.content, tuple(actor.advances or ())
    actor.trace.budget.spend_work(work.ADVANCE * len(advances))
    key = (actor.sheet.race, advances)
    training: Training | None = content.cache.get(key)
    return training or content.remember(key, Training(content, actor.sheet.race, advances))


def is_trainable(actor: Combatant) -> bool:
    """A beast of the bestiary has its printed attacks, and neither advances nor techniques."""
    creature = actor.figures.creature
    return not (creature and creature.attacks)


def advances_earned(actor: Combatant) -> dict[Skill, int]:
    """How many advances each skill that can earn any has earned, spent or not."""
    figures, earned = actor.figures, {}
    for row in actor.content.advance_tracks.values():
        if actor.sheet.race in row.races and is_trainable(actor):
            past = figures.lasting_skill(row.skill) - row.first_at
            earned[row.skill] = (
                past // row.every + 1 if past >= 0 and row.skill in figures.known_skills else 0
            )
    return earned


def why_not_allowed(actor: Combatant, training: Training, advance: Advance) -> Text | None:
    """Why a character with this training may not take one more advance."""
    if advance.technique:
        row = actor.content.techniques[advance.technique]
        name = name_of_technique(row)
        if actor.sheet.race not in row.races:
            return say("{technique} is not open to its race", technique=name)
        if (
            advance.kind is AdvanceKind.HARDER_CHECK
            and row.takes_advance
            and row.technique not in training.learnt
        ):
            return say("{technique} is not learnt", technique=name)
        if (value := actor.figures.lasting_skill(row.skill)) < row.min_skill:
            facts = {"technique": name, "skill": title(row.skill), "required": row.min_skill}
            return say(
                "{technique} needs {skill} {required}, and it is {available}", available=value, **facts
            )
    if useless := training.why_useless(advance):
        return useless
    skill = training.skill_of(advance)
    if (earned := advances_earned(actor).get(skill, 0)) <= training.spent.get(skill, 0):
        return say("{skill} has no advance left to spend, of {n} earned", skill=title(skill), n=earned)
    return None


def possible_advances(actor: Combatant) -> Iterator[Advance]:
    """Every advance that someone of this race could ever take."""
    training = training_of(actor)
    for skill in advances_earned(actor):
        track = training.tracks[skill]
        yield Advance(kind=AdvanceKind.MELEE_DAMAGE, skill=skill)
        if track.critical_step:
            yield Advance(kind=AdvanceKind.CRITICAL_CHANCE, skill=skill)
        for attack, figures in training.attacks.items():
            if figures.skill is skill:
                yield Advance(kind=AdvanceKind.BIGGER_DICE, attack=attack)
                yield Advance(kind=AdvanceKind.MORE_DICE, attack=attack)
                if track.dc_step and figures.knockdown_dc is not None:
                    yield Advance(kind=AdvanceKind.HARDER_CHECK, attack=attack)
        for row in actor.content.techniques.values():
            if row.skill is skill and actor.sheet.race in row.races:
                if row.takes_advance:
                    yield Advance(kind=AdvanceKind.TECHNIQUE, technique=row.technique)
                if track.dc_step and row.check and not row.check.fixed:
                    yield Advance(kind=AdvanceKind.HARDER_CHECK, technique=row.technique)


def name_of_advance(content: Content, advance: Advance) -> Text:
    kind, skill = advance.kind, title(advance.skill or Skill.UNARMED)
    if kind is AdvanceKind.MELEE_DAMAGE:
        return say("Melee damage with {skill}", skill=skill)
    if kind is AdvanceKind.CRITICAL_CHANCE:
        return say("Critical chance with {skill}", skill=skill)
    row = content.techniques.get(advance.technique or "")
    what = name_of_technique(row) if row else _attack_name(content, advance)
    if kind is AdvanceKind.HARDER_CHECK:
        return say("A harder check against {item}", item=what)
    if kind is AdvanceKind.BIGGER_DICE:
        return say("Bigger dice for {item}", item=what)
    return say("More dice for {item}", item=what) if kind is AdvanceKind.MORE_DICE else what


def name_of_technique(row: TechniqueRow) -> Text:
    return named(row.technique, row.name)


def _attack_name(content: Content, advance: Advance) -> Text:
    return named(advance.attack, content.weapons[advance.attack or ""].name)


def _at_most(value: int, most: int) -> Text | None:
    return say("advances take it no higher than {n}", n=most) if value >= most else None
