"""Checks that several make at once: one against another, or a group against one DC."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import CANNOT_ACT, CHECK, Purpose, Rule
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say, standing_for
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.checks import Check, CheckOutcome
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import MISSING_ITEM
from wasteland_engine.fallout.checks import glossary
from wasteland_engine.fallout.checks.plain import PlainCheck, make_check
from wasteland_engine.fallout.checks.types import MustPass
from wasteland_engine.fallout.types import Attribute

_INVOLUNTARY: Final = (None, Attribute.ENDURANCE, Attribute.LUCK)
_UNABLE: Final = (CANNOT_ACT.code, MISSING_ITEM.code)


class Contest(NamedTuple):
    """How an opposed check came out. A tie has no winner, and an opponent who could not try no outcome."""

    winner: Combatant | None
    outcome: CheckOutcome
    opposing: CheckOutcome | None


class Try(NamedTuple):
    """One member's part in a group check, with no outcome if it could not try."""

    outcome: CheckOutcome | None
    accident: bool = False


def entry_of(actor: Combatant, prepare: Callable[[Combatant], PlainCheck]) -> PlainCheck | Refusal:
    """A character's check, or why it can take no part."""
    try:
        plain = prepare(actor)
        if plain.situation.attribute not in _INVOLUNTARY and not actor.is_conscious:
            require_able(actor)
    except Refusal as refused:
        if refused.code not in _UNABLE:
            raise
        return refused
    return plain


def contest(
    actor: Combatant,
    check: Check,
    opponent: Combatant,
    opposing: Check | Refusal,
    rule: Rule = glossary.OPPOSED_CHECK,
    purposes: tuple[Purpose, Purpose] = (CHECK, glossary.OPPOSING_CHECK),
) -> Contest:
    """Roll any check against any other, whatever their DCs. An opponent who is refused its own loses."""
    winner: Combatant | None = actor
    if isinstance(opposing, Refusal):
        ours, theirs = _roll(actor, check, check.sides, purposes[0], rule), None
        _sit_out(opponent, opposing, rule)
    else:
        sides = max(check.sides, opposing.sides)
        ours = _roll(actor, check, sides, purposes[0], rule)
        theirs = _roll(opponent, opposing, sides, purposes[1], rule)
        if _standing(ours) <= _standing(theirs):
            winner = None if _standing(ours) == _standing(theirs) else opponent
    kind, name = glossary.CONTEST_DECIDED, opponent.name
    if winner is actor:
        actor.event(kind, rule, "{subject} wins against {target}.", target=name, state="won")
    elif winner is opponent:
        actor.event(kind, rule, "{subject} loses to {target}.", target=name, state="lost")
    else:
        actor.event(kind, rule, "{subject} ties with {target}.", target=name, state="tied")
    return Contest(winner, ours, theirs)


def contest_chances(actor: Combatant, check: Check, opposing: Check | Refusal) -> tuple[Fraction, Fraction]:
    """The chances that the actor wins, and of a tie."""
    if isinstance(opposing, Refusal):
        return Fraction(1), Fraction(0)
    actor.trace.budget.spend_work(work.CHECK_FACE * (check.sides + opposing.sides))
    sides = max(check.sides, opposing.sides)
    ours, theirs = _standings(check, sides), _standings(opposing, sides)
    wins = sum([bisect_left(theirs, each) for each in ours])
    ties = sum([bisect_right(theirs, each) for each in ours]) - wins
    pairs = len(ours) * len(theirs)
    return Fraction(wins, pairs), Fraction(ties, pairs)


def chance_together(
    party: Sequence[Combatant], prepare: Callable[[Combatant], PlainCheck], must_pass: MustPass
) -> tuple[Fraction, int]:
    """The chance that enough of those who can try will pass, and how many that is."""
    checks = [entry.check for entry in _entries(party, prepare) if isinstance(entry, PlainCheck)]
    party[0].trace.budget.spend_work(work.CHECK_FACE * len(checks) ** 2)
    ways = [1]  # for each number of passes, the throws that give it
    for check in checks:
        passing = check.passing_faces()
        failing = check.sides - passing
        ways = [same * failing + fewer * passing for same, fewer in zip([*ways, 0], [0, *ways], strict=True)]
    needed = _needed(must_pass, len(checks))
    return Fraction(sum(ways[needed:]), sum(ways)), needed


def check_together(
    party: Sequence[Combatant],
    prepare: Callable[[Combatant], PlainCheck],
    must_pass: MustPass,
    *,
    risks_accident: bool = False,
) -> tuple[list[Try], int, int]:
    """Have all who can make a check. Return each one's part, how many passed, and how many had to."""
    entries, tries = _entries(party, prepare), []
    for actor, entry in zip(party, entries, strict=True):
        if isinstance(entry, Refusal):
            _sit_out(actor, entry, glossary.GROUP_CHECK)
            tries.append(Try(None))
        else:
            outcome, accident = make_check(actor, entry, in_combat=False, risks_accident=risks_accident)
            tries.append(Try(outcome, accident))
    able = len([each for each in tries if each.outcome])
    passed = len([each for each in tries if each.outcome and each.outcome.success])
    needed = _needed(must_pass, able)
    trace, kind, rule = party[0].trace, glossary.GROUP_DECIDED, glossary.GROUP_CHECK
    tally = say("{amount} of {value} passed, and {out_of} had to", amount=passed, value=able, out_of=needed)
    if passed >= needed:
        trace.event(kind, rule, "The group succeeds: {tally}.", tally=tally, state="passed")
    else:
        trace.event(kind, rule, "The group fails: {tally}.", tally=tally, state="failed")
    return tries, passed, needed


def _entries(
    party: Sequence[Combatant], prepare: Callable[[Combatant], PlainCheck]
) -> list[PlainCheck | Refusal]:
    """Refuses a group of which nobody can try."""
    entries = [entry_of(actor, prepare) for actor in party]
    refusals = [entry for entry in entries if isinstance(entry, Refusal)]
    if len(refusals) == len(party):
        raise refusals[0]
    return entries


def _needed(must_pass: MustPass, able: int) -> int:
    return {MustPass.ANY: 1, MustPass.HALF: (able + 1) // 2, MustPass.MOST: able // 2 + 1}.get(
        must_pass, able
    )


def _roll(actor: Combatant, check: Check, sides: int, purpose: Purpose, rule: Rule) -> CheckOutcome:
    """Roll one side of a contest, with its total on the scale of a die of these sides."""
    face = actor.trace.roll(purpose, check.sides, actor.ref)
    outcome, parts, scale = check.judge(face), check.parts, sides // check.sides
    if scale > 1:
        label = say("x{n} against a d100", n=scale)
        parts = [*parts, Part(glossary.OPPOSED_CHECK, label, outcome.total * (scale - 1))]
    total = face + actor.trace.explain(parts, purpose.purpose, actor.ref)
    kind, facts = glossary.CONTEST_ROLLED, {"check": check.name, "amount": total}
    if outcome.critical:
        actor.event(
            kind, rule, "{subject} gets {amount} on {check}, with a natural {face}.", face=face, **facts
        )
    else:
        actor.event(kind, rule, "{subject} gets {amount} on {check}.", **facts)
    return CheckOutcome(outcome.success, outcome.critical, total)


def _standing(outcome: CheckOutcome) -> tuple[int, int]:
    return (1 if outcome.success else -1) if outcome.critical else 0, outcome.total


def _standings(check: Check, sides: int) -> list[tuple[int, int]]:
    """Where each face stands, lowest first, on the scale of a die of these sides."""
    standings = [_standing(check.judge(face)) for face in range(1, check.sides + 1)]
    return sorted([(rank, total * (sides // check.sides)) for rank, total in standings])


def _sit_out(actor: Combatant, refused: Refusal, rule: Rule) -> None:
    facts = refused.facts
    cause = standing_for(refused.cause, refused.text)
    about = {"condition": facts["condition"], "item": facts["item"], "attribute": facts["attribute"]}
    actor.event(glossary.SAT_OUT, rule, "{subject} takes no part: {cause}.", cause=cause, **about)
