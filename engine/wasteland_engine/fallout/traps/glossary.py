"""The rules, dice and events of traps, mines and charges."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

NOTICING: Final = _texts.rule("noticing-traps")
DISARMING: Final = _texts.rule("disarming-traps")
AVOIDING: Final = _texts.rule("avoiding-traps")
DODGING: Final = _texts.rule("dodging-traps")
SETTING: Final = _texts.rule("setting-traps")
TIMERS: Final = _texts.rule("trap-timers")
TRAP_EFFECTS: Final = _texts.rule("trap-effects")

NOTICE: Final = _texts.purpose("notice")
TRAP_CHECK: Final = _texts.purpose("trap-check")
TIMER: Final = _texts.purpose("timer")
DODGE: Final = _texts.purpose("dodge")

TRAP_NOTICED: Final = _texts.event_kind("trap-noticed")
TRAP_UNNOTICED: Final = _texts.event_kind("trap-unnoticed")
TRAP_DISARMED: Final = _texts.event_kind("trap-disarmed")
TRAP_SET: Final = _texts.event_kind("trap-set")
TRAP_DUD: Final = _texts.event_kind("trap-dud")
TRAP_TRIGGERED: Final = _texts.event_kind("trap-triggered")
DODGE_ROLLED: Final = _texts.event_kind("dodge-rolled")
