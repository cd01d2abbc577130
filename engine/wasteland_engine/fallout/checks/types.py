"""The public types of checks, climbing and swimming."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Choice, Range, model
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import Character, Dc, GmModifier, Load, Others, Party, ToolId
from wasteland_engine.fallout.tables.gear import LockKind
from wasteland_engine.fallout.tables.travel import Surface
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, Attribute, Lighting, RuleSwitches, Skill


class Resistance(Choice):
    """What a resistance check is made against."""

    POISON = auto()
    RADIATION = auto()
    GAS_INHALED = auto()
    GAS_CONTACT = auto()


_Skill = Annotated[Skill | None, "The skill, for a d100 check. Give this, `attribute` or `resistance`."]
_Attribute = Annotated[Attribute | None, "The attribute, for a d20 check."]
_Resistance = Annotated[Resistance | None, "The resistance, for a d100 check."]
_Dc = Annotated[Dc | None, "What the total must exceed. Left out, 100; an attribute check must give one."]
_Tool = Annotated[ToolId, "The tool for a skill. Left out, the best in the inventory that does not run out."]
_Lock = Annotated[LockKind, "What a Lockpick check is to open."]
_Lighting = Annotated[Lighting, "The light. Death Sense works in dim light or worse, and at night."]
_SameSex = Annotated[
    bool | None, "Whether the other party is of the same sex, for an AI robot's female model."
]
_OppositeSex = Annotated[bool, "Whether the other party is of the opposite sex, for Kama Sutra Master."]
_RisksAccident = Annotated[bool, "Whether failing means an accident, which a Stunt Devil may avoid."]
_Bystanders = Annotated[Others, "Whoever else is there, for Loner and Leader. They are not changed."]


def _check_terms(asked: "CheckQuestion | Contestant | GroupQuestion", *, has_dc: bool) -> None:
    given = [name for name in ("skill", "attribute", "resistance") if getattr(asked, name)]
    if len(given) != 1:
        raise InvalidInput.at(
            f"/{given[-1] if given else 'skill'}",
            say("give exactly one of `skill`, `attribute` and `resistance`"),
        )
    if asked.attribute and not has_dc:
        raise InvalidInput.at("/dc", say("an attribute check needs a `dc`, such as 15"))
    if asked.tool and not asked.skill:
        raise InvalidInput.at("/tool", say("only a skill check can use a tool"))


@model
class CheckQuestion:
    """A character, and what it is checked on."""

    character: Annotated[Character, "Who makes the check."] = Character()
    skill: _Skill = None
    attribute: _Attribute = None
    resistance: _Resistance = None
    dc: _Dc = None
    modifier: GmModifier = 0
    tool: _Tool = None
    lock: _Lock = LockKind.ORDINARY
    lighting: _Lighting = Lighting.FULL
    opposite_sex: _OppositeSex = False
    same_sex: _SameSex = None
    risks_accident: _RisksAccident = False
    bystanders: _Bystanders = ()

    def __post_init__(self) -> None:
        _check_terms(self, has_dc=self.dc is not None)


@model
class CheckInput(CheckQuestion, RollingRequest):
    """A check to roll."""

    in_combat: Annotated[
        bool, "In a fight, Lockpick, Science and Repair take 15 AP, which may be paid over several turns."
    ] = False
    rules: Annotated[RuleSwitches, "The optional rules, for the XP of a lock."] = DEFAULT_SWITCHES


@model
class CheckResult(RolledResult):
    """How a check came out."""

    success: Annotated[bool, "Whether it passed."]
    critical: Annotated[bool, "Whether the die's face decided it, whatever the total."]
    total: Annotated[int | None, "The die and its modifiers; null while AP are still to be paid."]
    dc: Annotated[int, "What the total had to exceed."]
    finished: Annotated[bool, "False while AP are still to be paid: ask for the same check next turn."]
    accident: Annotated[bool, "Whether there was an accident, if the check risked one."]
    character: Annotated[Character, "The character, less any AP and any use of a kit."]
    lock_broken: Annotated[
        bool | None,
        "True if a critical miss at Lockpick broke the lock, which can then only be forced or blown.",
    ] = None


@model
class CheckOddsInput(CheckQuestion, Request):
    """A check to weigh."""


@model
class CheckOddsResult(Result):
    """The exact chances of a check."""

    success: Annotated[Probability, "That it passes, critically or not."]
    critical_success: Annotated[Probability, "That the die's face passes it, whatever the total."]
    critical_failure: Annotated[Probability, "That the die's face fails it, whatever the total."]
    accident: Annotated[Probability, "That there is an accident; 0 unless the check risks one."]
    sides: Annotated[int, "The sides of its die."]
    dc: Annotated[int, "What the total must exceed."]


@model
class Contestant:
    """One side of an opposed check: a character, and what it rolls."""

    character: Annotated[Character, "Who rolls."] = Character()
    skill: _Skill = None
    attribute: _Attribute = None
    resistance: _Resistance = None
    modifier: GmModifier = 0
    tool: _Tool = None
    lock: _Lock = LockKind.ORDINARY

    def __post_init__(self) -> None:
        _check_terms(self, has_dc=True)  # the other side's total


@model
class OpposedQuestion:
    """Two characters, and what each is checked on."""

    actor: Annotated[Contestant, "Who tries something, and must win to succeed."]
    opponent: Annotated[Contestant, "Who resists. One who cannot loses without a roll."]
    lighting: _Lighting = Lighting.FULL
    opposite_sex: _OppositeSex = False
    same_sex: _SameSex = None
    bystanders: _Bystanders = ()


@model
class OpposedCheckInput(OpposedQuestion, RollingRequest):
    """One character's check against another's."""


@model
class OpposedCheckOddsInput(OpposedQuestion, Request):
    """An opposed check to weigh."""


@model
class OpposedCheckOddsResult(Result):
    """The exact chances of an opposed check."""

    success: Annotated[Probability, "That the actor wins."]
    tie: Annotated[Probability, "That neither wins."]


@model
class ContestRoll:
    """How one side of an opposed check rolled."""

    ref: Annotated[str, "Whose roll it is."]
    total: Annotated[
        int | None, "The die and its modifiers, times 5 for a d20 against a d100. Null if it could not try."
    ]
    critical_success: Annotated[bool, "Whether the die's face beats any roll but another such."]
    critical_failure: Annotated[bool, "Whether the die's face loses to any roll but another such."]


@model
class OpposedCheckResult(RolledResult):
    """Who won an opposed check."""

    success: Annotated[bool, "Whether the actor won."]
    winner: Annotated[str | None, "The winner's ref, or null for a tie."]
    margin: Annotated[
        int | None, "The actor's total less the opponent's, which a critical overrules. Null if unopposed."
    ]
    actor: Annotated[ContestRoll, "The actor's roll."]
    opponent: Annotated[ContestRoll, "The opponent's roll."]
    characters: Annotated[tuple[Character, ...], "The actor and then the opponent, less any use of a kit."]


class MustPass(Choice):
    """How many of a group must pass: `ANY` one, `HALF` rounded up, `MOST` (more than half), or `ALL`."""

    ANY = auto()
    HALF = auto()
    MOST = auto()
    ALL = auto()


@model
class GroupQuestion:
    """A group, and what each of it is checked on."""

    characters: Annotated[Party, "The group, who roll in this order."]
    skill: _Skill = None
    attribute: _Attribute = None
    resistance: _Resistance = None
    dc: _Dc = None
    must_pass: Annotated[MustPass, "How many must pass, of those who can try."] = MustPass.HALF
    modifier: GmModifier = 0
    tool: _Tool = None
    lock: _Lock = LockKind.ORDINARY
    lighting: _Lighting = Lighting.FULL
    opposite_sex: _OppositeSex = False
    same_sex: _SameSex = None
    risks_accident: _RisksAccident = False
    bystanders: _Bystanders = ()

    def __post_init__(self) -> None:
        _check_terms(self, has_dc=self.dc is not None)


@model
class GroupCheckInput(GroupQuestion, RollingRequest):
    """A check that each of a group makes."""


@model
class GroupCheckOddsInput(GroupQuestion, Request):
    """A group check to weigh."""


@model
class GroupCheckOddsResult(Result):
    """The exact chance of a group check."""

    success: Annotated[Probability, "That enough pass."]
    needed: Annotated[int, "How many must."]


@model
class MemberCheck:
    """How one member of a group did."""

    ref: Annotated[str, "Whose check it is."]
    success: Annotated[bool, "Whether it passed."]
    critical: Annotated[bool, "Whether the die's face decided it, whatever the total."]
    total: Annotated[int | None, "The die and its modifiers. Null if it could not try, and is not counted."]
    accident: Annotated[bool, "Whether it had an accident, if the check risked one."]


@model
class GroupCheckResult(RolledResult):
    """How a group check came out."""

    success: Annotated[bool, "Whether enough passed."]
    passed: Annotated[int, "How many passed."]
    needed: Annotated[int, "How many had to."]
    dc: Annotated[int, "What each total had to exceed."]
    checks: Annotated[tuple[MemberCheck, ...], "Each member's check, in the order sent."]
    characters: Annotated[tuple[Character, ...], "The group, in the order sent, less any use of a kit."]


@model
class ClimbInput(RollingRequest):
    """A climb."""

    character: Annotated[Character, "The climber."] = Character()
    surface: Annotated[Surface, "What is climbed."]
    facing_wall: Annotated[bool, "Whether a parallel wall within 1 m lowers the DC by 10."] = False
    corner: Annotated[bool, "Whether a corner lowers the DC by 5."] = False
    load: Load = None
    modifier: GmModifier = 0


@model
class ClimbResult(RolledResult):
    """How a climb went."""

    success: Annotated[bool, "Whether the climber got up."]
    total: Annotated[int, "The d20 and its modifiers."]
    dc: Annotated[int, "What the total had to exceed."]


class SwimOutcome(Choice):
    """How a swim ended."""

    ARRIVED = auto()
    EXHAUSTED = auto()
    SANK = auto()


@model
class SwimInput(RollingRequest):
    """A swim."""

    character: Annotated[Character, "The swimmer."] = Character()
    distance: Annotated[int, Range(1, 100_000), "The metres to swim."]
    load: Load = None
    modifier: GmModifier = 0


@model
class SwimResult(RolledResult):
    """How far a swimmer got."""

    outcome: Annotated[SwimOutcome, "How it ended."]
    distance: Annotated[int, "The metres swum."]
    rounds: Annotated[
        int, "The ten-second rounds that it took, rounded up. They have not passed on the sheet."
    ]
