"""A character while the rules work on it. It can last for one operation, or for a whole fight."""

from functools import lru_cache
from operator import itemgetter
from typing import Any, Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal, refusal
from wasteland_engine.core.glossary import EventKind, RefusalCode, Rule
from wasteland_engine.core.model import adopting, copier
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.roles import name_of_role
from wasteland_engine.core.text import Text, named, one_line, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.circumstances import holds
from wasteland_engine.fallout.character.creatures import written_out
from wasteland_engine.fallout.character.effects import (
    ANYWHERE,
    ActiveEffect,
    Situation,
    apply_effects,
    by_target,
    in_order,
)
from wasteland_engine.fallout.character.figures import Figures, SecondLeaderFigures, figures_of
from wasteland_engine.fallout.character.homebrew import work_of_conditions, work_of_sheet
from wasteland_engine.fallout.character.sources import condition_effects
from wasteland_engine.fallout.character.types import (
    MAX_ACTION_POINTS,
    MAX_FIGURE,
    Attributes,
    Character,
    Sheet,
)
from wasteland_engine.fallout.content import CREATURE, Content
from wasteland_engine.fallout.tables.effects import (
    ACTION_POINT_POOL,
    BLINDNESS,
    DEATH_MARGIN,
    IGNORES_CRIPPLING,
)
from wasteland_engine.fallout.types import ATTRIBUTE_FIELDS, Attribute, Position, Skill, Stance, Stat

DEATH_BELOW: Final = -10
_FEW_EFFECTS: Final = 16
_MAX_HIT_POINTS: Final = Stat.MAX_HIT_POINTS
_MAX_ACTION_POINTS: Final = Stat.MAX_ACTION_POINTS
_PRONE: Final = Stance.PRONE

_SHEET_FIELDS: Final = Sheet._fields[: Sheet._fields.index("allied_perks")]
_UNTOUCHED: Final = ("ref", "name", "notes", "app_data")
# The fields of a character that a combatant holds as plain attributes of the same names.
_PLAIN_FIELDS: Final = tuple(
    sorted(Character.__annotations__.keys() - {*_SHEET_FIELDS, *_UNTOUCHED, "action_points", "conditions"})
)
STATE_FIELDS: Final = ("action_points", "conditions", *_PLAIN_FIELDS)
_copy_state: Final = copier(
    {name: name for name in _PLAIN_FIELDS}
    | {"action_points": "_action_points", "conditions": "_listed_conditions"}
)
_copy_sheet: Final = copier({name: name for name in _SHEET_FIELDS})
_sheet_in: Final = itemgetter(*_SHEET_FIELDS)


class Combatant:
    """The only thing that a rule changes. The character that the client sent stays as it was.

    All that its figures follow from is in `sheet`, which is frozen: `update` replaces it and drops them.
    The rest of its state is plain attributes, which no figure can read.
    """

    # Past thirty attributes, Python would give each combatant a slow dictionary of its own.
    __slots__ = (
        *_PLAIN_FIELDS, "trace", "content", "ref", "pointer", "sent", "name", "allies", "sheet", "place",
        "weighed", "has_time_to_rise", "_steady", "_varied", "_conditions", "_condition_effects", "_varying",
        "_listed_conditions", "_action_points", "_sent_sheet", "has_conditions",
    )  # fmt: skip

    def __init__(self, trace: Trace, content: Content, sent: Character, ref: str, pointer: str) -> None:
        self.trace = trace
        self.content = content
        self.ref = ref
        self.pointer = pointer
        called = _own_name(sent.name, ref) if sent.name else None
        self.name: Text = called or (verbatim(ref) if sent.ref else name_of_role(ref))
        if sent.creature:
            sent = written_out(content, sent, pointer)
            if not called:
                name = content.creatures[sent.creature or ""].name
                self.name = named(sent.creature, name, fact=ref, context=CREATURE)
        self.sent = sent
        self.team = sent.team
        # None where the operation is not told who else is there. A team's list holds them all.
        self.allies: list[Combatant] | None = None
        self.sheet = self._sent_sheet = Sheet(*_sheet_in(sent.__dict__))
        self.experience = sent.experience
        self.unspent_skill_points = sent.unspent_skill_points
        self.turn = sent.turn
        self.stance = sent.stance
        self.position = sent.position
        # Where the rules take it to be. An attack gives a place to those who were sent without one.
        self.place = sent.position
        self.radiation = sent.radiation
        self.rounds_rested = sent.rounds_rested
        self.weapon = sent.weapon
        self.offhand_weapon = sent.offhand_weapon
        self.backpack_weapon = sent.backpack_weapon
        self.mounted_weapon = sent.mounted_weapon
        self.revivals_used = sent.revivals_used
        self.inventory = sent.inventory
        self.money = sent.money
        self.karma = sent.karma
        self.fame = sent.fame
        self.task = sent.task
        self.daily_uses = sent.daily_uses
        self.temperament = sent.temperament
        self.advances = sent.advances
        self.hidden_from = sent.hidden_from
        self.pet = sent.pet
        # Whether more time will pass, out of a fight, after whatever is happening to it now.
        self.has_time_to_rise = False
        # What it carried when it was last weighed, and the pounds.
        self.weighed: tuple[object, int] = (None, 0)
        self._steady: Figures | None = None
        self._varied: Figures | None = None
        self._conditions: dict[str, Condition] = {}
        self._listed_conditions: tuple[Condition, ...] = ()
        self.has_conditions = False
        self._condition_effects: dict[str, list[ActiveEffect]] = {}
        self._varying: list[ActiveEffect] = []
        if sent.conditions:
            self.conditions = sent.conditions
        self._action_points = sent.action_points
        self.hit_points = 0
        self.hit_points = self.max_hit_points if sent.hit_points is None else sent.hit_points

    def join(self, trace: Trace) -> None:
        """Take part in another operation."""
        self.trace = trace
        self.place = self.position

    def fill_in(self) -> None:
        """Write down what a result always holds, before any rule can move the figures that it defaults to."""
        if _lacks_a_score(self.sheet.attributes):
            scores = self.steady_figures.lasting_scores
            written = Attributes(**{field: scores[attribute] for attribute, field in ATTRIBUTE_FIELDS})
            self.sheet = self.sheet._replace(attributes=written)  # the figures have these scores already
        if self._action_points is None:
            self._action_points = self.max_action_points

    def to_character(self) -> Character:
        fields = self.sent.__dict__.copy()
        _copy_state(self, fields)
        if self.sheet is not self._sent_sheet:
            _copy_sheet(self.sheet, fields)
        return adopting(type(self.sent), fields)

    def update(self, **changes: Any) -> None:
        """Replace some fields of the sheet."""
        self.sheet = self.sheet._replace(**changes)
        self._steady = self._varied = None

    def move_to(self, position: Position) -> None:
        self.position = self.place = position

    def event(self, kind: EventKind, rule: Rule, template: str, **facts: Any) -> None:
        """Record something that happened to this character, who is the template's `{subject}`."""
        facts["subject"] = self.name
        self.trace.note(kind, rule, template, facts)

    def refusal(self, code: RefusalCode, cause: str, rule: Rule, template: str, **facts: Any) -> Refusal:
        """Why this character, who is the template's `{subject}`, cannot do something."""
        return refusal(code, cause, rule, template, subject=self.name, **facts)

    # Figures and effects

    @property
    def figures(self) -> Figures:
        """The figures as they stand."""
        steady = self._steady or self.steady_figures
        if not (steady.varying or self._varying):
            return steady
        passing = tuple(self._holding(steady.varying + self._varying, ANYWHERE))
        if self._varied is None or self._varied.passing != passing:
            self._varied = self._work_out(passing)
        return self._varied

    @property
    def steady_figures(self) -> Figures:
        """The figures without the effects that come and go with the character's state."""
        if self._steady is None:
            sheet = self.sheet
            self.trace.budget.spend_work(work.FIGURES + len(sheet.perks))
            if sheet.traits or sheet.backgrounds:
                self.trace.budget.spend_work(
                    work.TRAIT * (len(sheet.traits or ()) + len(sheet.backgrounds or ()))
                )
            self._steady = self._work_out()
        return self._steady

    def _work_out(self, passing: tuple[ActiveEffect, ...] = ()) -> Figures:
        if self.content.homebrew:
            self.trace.budget.spend_work(work_of_sheet(self.content, self.sheet, self.pointer))
        if self.sheet.spurned_perks and self.trace.predates(glossary.LEADERS_GAIN_NOTHING):
            return SecondLeaderFigures(self.content, self.sheet, passing, self.trace)
        return Figures(self.content, self.sheet, passing) if passing else figures_of(self.content, self.sheet)

    def effects(self, target: str, situation: Situation = ANYWHERE, figure: int = 0) -> list[Part]:
        """What everything that changes a figure here adds to it. `figure` is what it stands at so far."""
        steady = self._steady or self.steady_figures
        bearing = steady.effects.get(target)
        if self._condition_effects and (imposed := self._condition_effects.get(target)):
            bearing = in_order(bearing + imposed) if bearing else imposed
        if not bearing:
            return []
        return apply_effects(self._holding(bearing, situation), figure, situation, steady.scores)

    def _holding(self, effects: list[ActiveEffect], situation: Situation) -> list[ActiveEffect]:
        if len(effects) > _FEW_EFFECTS and self.content.homebrew:
            self.trace.budget.spend_work(len(effects))
        return [effect for effect in effects if holds(effect, self, situation)]

    def with_effects(self, parts: list[Part], target: str, situation: Situation = ANYWHERE) -> list[Part]:
        """The parts of a figure so far, and then what its effects add."""
        if target in (self._steady or self.steady_figures).effects or target in self._condition_effects:
            return parts + self.effects(target, situation, total_of(parts))
        return parts

    def adjusted(self, target: str, figure: int = 0, situation: Situation = ANYWHERE) -> int:
        """A figure, once every effect on it has been applied."""
        if target in (self._steady or self.steady_figures).effects or target in self._condition_effects:
            return figure + total_of(self.effects(target, situation, figure))
        return figure

    def attribute(self, attribute: Attribute) -> int:
        return self.figures.scores[attribute]

    def stat(self, stat: Stat) -> int:
        return self.figures.stat(stat)

    def skill(self, skill: Skill) -> int:
        return self.figures.skill(skill)

    def rank(self, perk: str) -> int:
        """For a perk that is a procedure. One that changes a figure is read through `effects`."""
        return self.steady_figures.ranks.get(perk, 0)

    def perk_amount(self, perk: str) -> int:
        """Such a perk's `amount` for each rank held, or 0 without it."""
        return (self.content.perks[perk].amount or 0) * self.rank(perk)

    def perk_part(self, perk: str, value: int) -> Part:
        """A term that such a perk adds to some figure."""
        return Part(self.content.perk_rules[perk], named(perk, self.content.perks[perk].name), value)

    # State

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self._listed_conditions

    @conditions.setter
    def conditions(self, conditions: tuple[Condition, ...]) -> None:
        self._conditions = {condition.kind: condition for condition in conditions}
        self._listed_conditions = tuple(self._conditions.values())
        self.has_conditions = bool(conditions)
        if self.content.homebrew:
            self.trace.budget.spend_work(work_of_conditions(self.content, conditions, self.pointer))
        effects = condition_effects(self.content, conditions)
        self._condition_effects = by_target(effects)
        self._varying = [effect for effect in effects if effect.is_on_sheet]

    def condition(self, kind: str) -> Condition | None:
        return self._conditions.get(kind)

    def has(self, kind: str) -> bool:
        return kind in self._conditions

    def stopped_by(self, despite: tuple[str, ...]) -> str | None:
        """The first of its conditions, other than these, that stops actions."""
        for kind in self._conditions:
            if kind == "dead" or (kind not in despite and self.content.conditions[kind].stops_actions):
                return kind
        return None

    def is_crippled(self, kind: str) -> bool:
        """Whether a crippled limb hinders the character."""
        return kind in self._conditions and not self.effects(IGNORES_CRIPPLING)

    @property
    def is_blind(self) -> bool:
        if "blinded" in self._conditions:
            return True
        steady = self._steady or self.steady_figures
        return (BLINDNESS in steady.effects or BLINDNESS in self._condition_effects) and bool(
            self.effects(BLINDNESS)
        )

    @property
    def max_hit_points(self) -> int:
        return min(self.steady_figures.stat(_MAX_HIT_POINTS), MAX_FIGURE)

    @property
    def max_action_points(self) -> int:
        """The maximum as it stands, such as halved while stunned."""
        maximum = self.adjusted(ACTION_POINT_POOL, min(self.stat(_MAX_ACTION_POINTS), MAX_ACTION_POINTS))
        return max(0, min(maximum, MAX_ACTION_POINTS))

    @property
    def action_points(self) -> int:
        if self._action_points is None:
            return self.max_action_points
        if ACTION_POINT_POOL in self._condition_effects:
            return min(self._action_points, self.max_action_points)
        return self._action_points

    @action_points.setter
    def action_points(self, points: int) -> None:
        self._action_points = points

    @property
    def is_robot(self) -> bool:
        return self.steady_figures.is_robot

    @property
    def dies_below(self) -> int:
        return 0 if self.is_robot else -self.adjusted(DEATH_MARGIN, -DEATH_BELOW)

    @property
    def is_dead(self) -> bool:
        return "dead" in self._conditions or (self.hit_points < 0 and self.hit_points < self.dies_below)

    @property
    def is_dying(self) -> bool:
        return self.hit_points < 0 and not self.is_dead

    @property
    def is_conscious(self) -> bool:
        held = self._conditions
        if self.hit_points < 0 or (held and ("dead" in held or "unconscious" in held or "asleep" in held)):
            return False
        return self.figures.can_stay_awake

    @property
    def is_down(self) -> bool:
        """Knocked down, prone, unconscious, below 0 hit points or dead."""
        for kind in self._conditions:
            if self.content.conditions[kind].down:
                return True
        return self.stance is _PRONE or not self.is_conscious


@lru_cache(maxsize=256)
def _own_name(name: str, ref: str) -> Text | None:
    """What a client calls a character, unless that is blank."""
    called = one_line(name).strip()
    return verbatim(called, ref) if called else None


def _lacks_a_score(attributes: Attributes) -> bool:
    scores = attributes.__dict__.values()
    return not all(scores) and None in scores  # the second test alone takes five times as long
