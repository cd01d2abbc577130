"""The rules, events and refusals of a fight."""

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

TURN_ORDER = _texts.rule("turn-order")
JOINING = _texts.rule("joining-a-fight")
WINNING = _texts.rule("winning")
PLAYING_ITSELF = _texts.rule("playing-itself")
SUPPLIES = _texts.rule("tactics-supplies")
MORALE = _texts.rule("morale")
INFLUENCE = _texts.rule("tactics-influence")
STALEMATE = _texts.rule("stalemate")
BUILT_ENCOUNTERS = _texts.rule("built-encounters")
SIMULATION = _texts.rule("simulation")
AFTER_A_FIGHT = _texts.rule("after-a-fight")

PLACED = _texts.event_kind("placed")
JOINED = _texts.event_kind("joined-the-fight")
LEFT = _texts.event_kind("left-the-fight")
ROUND_BEGAN = _texts.event_kind("round-began")
TURN_BEGAN = _texts.event_kind("turn-began")
TURN_LOST = _texts.event_kind("turn-lost")
FIGHT_RATED = _texts.event_kind("fight-rated")
FIGHT_OVER = _texts.event_kind("fight-over")
FIGHT_DRAWN = _texts.event_kind("fight-drawn")

NOT_YOUR_TURN = _texts.refusal_code("NOT_YOUR_TURN")
