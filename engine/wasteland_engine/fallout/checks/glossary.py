"""The rules, dice and events of checks, climbing and swimming."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

PLAIN_CHECK: Final = _texts.rule("plain-check")
OPPOSED_CHECK: Final = _texts.rule("opposed-check")
GROUP_CHECK: Final = _texts.rule("group-check")
TOOLS: Final = _texts.rule("tools")
SWIMMING: Final = _texts.rule("swimming")
CLIMBING: Final = _texts.rule("climbing")

ACCIDENT: Final = _texts.purpose("accident")
OPPOSING_CHECK: Final = _texts.purpose("opposing-check")
SWIM: Final = _texts.purpose("swim")
CLIMB: Final = _texts.purpose("climb")

ACCIDENT_HAPPENED: Final = _texts.event_kind("accident")
CONTEST_ROLLED: Final = _texts.event_kind("contest-rolled")
CONTEST_DECIDED: Final = _texts.event_kind("contest-decided")
GROUP_DECIDED: Final = _texts.event_kind("group-decided")
SAT_OUT: Final = _texts.event_kind("sat-out")
SANK: Final = _texts.event_kind("sank")
SWAM: Final = _texts.event_kind("swam")
