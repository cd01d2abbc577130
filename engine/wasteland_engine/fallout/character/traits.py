"""The backgrounds and traits on a sheet, each read as its row."""

from collections.abc import Collection, Iterator

from wasteland_engine.core.errors import InvalidInput, Problem, needs_pack, unknown
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, named, say, term
from wasteland_engine.fallout.character.types import Character, Sheet, repeats
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.traits import Background, Trait, TraitChoiceKind, TraitLevel
from wasteland_engine.fallout.types import Attribute, Skill


class Taken:
    """A background, or a trait at one level, as a character has it. The rules treat the two alike."""

    def __init__(
        self, row: Background | Trait, level: TraitLevel, rule: Rule, choices: tuple[str, ...], pointer: str
    ) -> None:
        """`pointer` is where it is in the character."""
        self.key = row.trait if isinstance(row, Trait) else row.background
        self.name: Text = named(self.key, row.name)
        self.row = row
        self.level = level
        self.rule = rule
        self.choices = choices
        self.pointer = pointer


def taken_by(content: Content, sheet: Sheet | Character) -> list[Taken]:
    """The backgrounds, and then the traits. A repeat counts once, and a wrong cost as the first level's."""
    taken: dict[str, Taken] = {}
    for place, past in enumerate(sheet.backgrounds or ()):
        row, rule = content.backgrounds[past.background], content.background_rules[past.background]
        level = TraitLevel(cost=0, choice=row.choice, start=row.start, effects=row.effects)
        taken.setdefault(rule.rule, Taken(row, level, rule, past.choices, f"/backgrounds/{place}"))
    for place, held in enumerate(sheet.traits or ()):
        trait, rule = content.traits[held.trait], content.trait_rules[held.trait]
        level = trait.level_at(held.cost) or trait.levels[0]
        taken.setdefault(rule.rule, Taken(trait, level, rule, held.choices, f"/traits/{place}"))
    return list(taken.values())


def require_readable(content: Content, sent: Character, pointer: str) -> None:
    """Play takes a sheet that breaks the rules of creation, but not one that it would have to guess at."""
    problems = [
        *repeats("backgrounds", [held.background for held in sent.backgrounds or ()], say("list each once")),
        *repeats("traits", [held.trait for held in sent.traits or ()], say("list each once")),
    ]
    for place, held in enumerate(sent.traits or ()):
        row = content.traits[held.trait]
        if row.level_at(held.cost) is None:
            costs = ", ".join([str(level.cost) for level in row.levels])
            problems.append(
                Problem.at(
                    f"/traits/{place}/cost",
                    say("name a level of {name}: {costs}", name=named(row.trait, row.name), costs=costs),
                )
            )
    problems = problems or list(_unknown(content, taken_by(content, sent)))
    if problems:
        raise InvalidInput(*[evolve(each, pointer=pointer + each.pointer) for each in problems])


def _unknown(content: Content, traits: list[Taken]) -> Iterator[Problem]:
    """The choices that name nothing of the kind to be chosen."""
    suggest = True
    for taken, place, chosen in [(each, *pair) for each in traits for pair in enumerate(each.choices)]:
        choice, pointer = taken.level.choice, f"{taken.pointer}/choices/{place}"
        if choice is None:
            yield Problem.at(pointer, say("{name} takes no choice", name=taken.name))
        elif chosen not in (options := _options(content, choice.kind)):
            if content.lacks_pack_of(chosen):
                yield needs_pack(pointer, chosen)
            else:
                yield Problem.at(pointer, unknown(term(choice.kind), chosen, options if suggest else ()))
                suggest = False  # which is slow


def _options(content: Content, kind: TraitChoiceKind) -> Collection[str]:
    if kind is TraitChoiceKind.SKILL:
        return [skill.value for skill in Skill]
    if kind is TraitChoiceKind.ATTRIBUTE:
        return [attribute.value for attribute in Attribute]
    return content.chems if kind is TraitChoiceKind.CHEM else content.weapons
