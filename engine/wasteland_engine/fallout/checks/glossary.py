"""The rules, dice and events of checks, climbing and swimming."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

PLAIN_CHECK = _texts.rule("plain-check")
OPPOSED_CHECK = _texts.rule("opposed-check")
GROUP_CHECK = _texts.rule("group-check")
TOOLS = _texts.rule("tools")
SWIMMING = _texts.rule("swimming")
CLIMBING = _texts.rule("climbing")

ACCIDENT = _texts.purpose("accident")
OPPOSING_CHECK = _texts.purpose("opposing-check")
SWIM = _texts.purpose("swim")
CLIMB = _texts.purpose("climb")

ACCIDENT_HAPPENED = _texts.event_kind("accident")
CONTEST_ROLLED = _texts.event_kind("contest-rolled")
CONTEST_DECIDED = _texts.event_kind("contest-decided")
GROUP_DECIDED = _texts.event_kind("group-decided")
SAT_OUT = _texts.event_kind("sat-out")
SANK = _texts.event_kind("sank")
SWAM = _texts.event_kind("swam")
