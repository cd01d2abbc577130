"""The rules, events and refusals of levelling up."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

EXPERIENCE_LEVELS = _texts.rule("experience-levels")
LEVEL_GAINS = _texts.rule("level-gains")
SKILL_POINTS = _texts.rule("skill-points")
TAKING_PERKS = _texts.rule("taking-perks")
EXPERIENCE_CHANGED = _texts.event_kind("experience-changed")
LEVEL_GAINED = _texts.event_kind("level-gained")
SKILL_RAISED = _texts.event_kind("skill-raised")
PERK_TAKEN = _texts.event_kind("perk-taken")
REQUIREMENTS_WAIVED = _texts.event_kind("requirements-waived")
NOT_ENOUGH_SKILL_POINTS = _texts.refusal_code("NOT_ENOUGH_SKILL_POINTS")
PERK_UNAVAILABLE = _texts.refusal_code("PERK_UNAVAILABLE")
LEVEL_GAP_EXPERIENCE = _texts.rule("level-gap-experience")
COMBAT_EXPERIENCE = _texts.rule("combat-experience")
MISSION_EXPERIENCE = _texts.rule("mission-experience")
REPORT_EXPERIENCE = _texts.rule("report-experience")
REPUTATION = _texts.rule("reputation")
KARMA_CHANGED = _texts.event_kind("karma-changed")
FAME_CHANGED = _texts.event_kind("fame-changed")
ADVANCE_TAKEN = _texts.event_kind("advance-taken")
ADVANCE_UNAVAILABLE = _texts.refusal_code("ADVANCE_UNAVAILABLE")
