"""Things that a character may do only so often in a day."""

from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, by_key, count, named, verbatim
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import DailyUse
from wasteland_engine.fallout.content import Content

# The rules with an allowance that are no perk's or technique's.
_NAMES: Final = by_key(
    named("first-aid", "First Aid"),
    named("doctor", "Doctor"),
    named("robot-first-aid", "First aid for robots"),
    named("robot-repair", "Repairing robots"),
    named("gambling-with-fate", "Gambling with fate"),
)


def name_of_allowance(content: Content, rule: str) -> Text:
    """A sheet has only the id of its rule, which may be one that we do not know."""
    kind, _, key = rule.partition("-")
    row = {"perk": content.perk_rules, "technique": content.technique_rules}.get(kind, {}).get(key)
    return named(rule, row.title) if row else _NAMES.get(rule) or verbatim(rule)


def require_daily(actor: Combatant, rule: Rule, allowed: int) -> None:
    """Refuse if a rule's daily allowance is spent."""
    if sum([use.used for use in actor.daily_uses if use.rule == rule.rule]) >= allowed:
        raise actor.refusal(
            glossary.NO_USES_LEFT,
            "allowance-spent",
            rule,
            "{subject} has {uses} of {what} a day, and none is left",
            uses=count(allowed, "{n} use", "{n} uses"),
            what=named(rule.rule, rule.title),
            required=1,
            available=0,
        )


def use_daily(actor: Combatant, rule: Rule, allowed: int) -> int:
    """Count one use of a rule's daily allowance, and return how many are left. Refuses if it is spent."""
    require_daily(actor, rule, allowed)
    uses = {use.rule: use for use in actor.daily_uses}
    today = uses.get(rule.rule) or DailyUse(rule=rule.rule, used=0)
    uses[rule.rule] = evolve(today, used=today.used + 1)
    actor.daily_uses = tuple(uses.values())
    return allowed - today.used - 1
