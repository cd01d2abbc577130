"""Which techniques a character has, and how often it may use them."""

from wasteland_engine.core.text import title
from wasteland_engine.fallout.character.advances import is_trainable, name_of_technique, training_of
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.daily_uses import require_daily, use_daily
from wasteland_engine.fallout.character.glossary import TECHNIQUE_UNAVAILABLE
from wasteland_engine.fallout.tables.skills import TechniqueRow


def techniques_of(actor: Combatant) -> list[TechniqueRow]:
    """Those that it has learnt, and those that come with its skills."""
    learnt = training_of(actor).learnt
    rows = actor.content.techniques.values()
    return [
        row
        for row in rows
        if (row.technique in learnt if row.takes_advance else _comes_with_skill(actor, row))
    ]


def listed_techniques(actor: Combatant) -> list[TechniqueRow]:
    """Those to offer unasked, which a sheet with no `advances` does not expect."""
    return [] if actor.advances is None else techniques_of(actor)


def require_technique(actor: Combatant, row: TechniqueRow) -> None:
    """Refuse a character who lacks a technique, or has no use of it left today."""
    code, rule = TECHNIQUE_UNAVAILABLE, actor.content.technique_rules[row.technique]
    name = name_of_technique(row)
    if row.takes_advance:
        if row.technique not in training_of(actor).learnt:
            raise actor.refusal(code, "not-learned", rule, "{subject} has not learnt {item}", item=name)
    elif actor.sheet.race not in row.races or not is_trainable(actor):
        raise actor.refusal(code, "wrong-race", rule, "{item} is not open to {subject}'s kind", item=name)
    elif row.skill not in actor.figures.known_skills:
        facts = {"item": name, "skill": title(row.skill)}
        raise actor.refusal(code, "unknown-skill", rule, "{item} needs {skill} to be known", **facts)
    elif (value := actor.figures.lasting_skill(row.skill)) < row.min_skill:
        raise actor.refusal(
            code,
            "skill-too-low",
            rule,
            "{item} needs {skill} {required}; {subject} has {available}",
            item=name,
            skill=title(row.skill),
            required=row.min_skill,
            available=value,
        )
    if row.daily_uses:
        require_daily(actor, rule, _uses_a_day(actor, row))


def count_use(actor: Combatant, row: TechniqueRow) -> None:
    if row.daily_uses:
        use_daily(actor, actor.content.technique_rules[row.technique], _uses_a_day(actor, row))


def uses_left(actor: Combatant, row: TechniqueRow) -> int | None:
    """None for a technique with no limit."""
    if not row.daily_uses:
        return None
    rule = actor.content.technique_rules[row.technique].rule
    return max(0, _uses_a_day(actor, row) - sum([use.used for use in actor.daily_uses if use.rule == rule]))


def _uses_a_day(actor: Combatant, row: TechniqueRow) -> int:
    value = actor.figures.lasting_skill(row.skill)
    return len([least for least in row.daily_uses if value >= least])


def _comes_with_skill(actor: Combatant, row: TechniqueRow) -> bool:
    return (
        actor.sheet.race in row.races
        and row.skill in actor.figures.known_skills
        and actor.figures.lasting_skill(row.skill) >= row.min_skill
        and is_trainable(actor)
    )
