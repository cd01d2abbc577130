"""The rules and dice of healing."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

FIRST_AID: Final = _texts.rule("first-aid")
DOCTORING: Final = _texts.rule("doctor")
ROBOT_FIRST_AID: Final = _texts.rule("robot-first-aid")
ROBOT_REPAIR: Final = _texts.rule("robot-repair")
TREATING_INJURIES: Final = _texts.rule("treating-injuries")

HEAL_CHECK: Final = _texts.purpose("heal-check")
HEALING: Final = _texts.purpose("healing")
