"""The rules, events and refusals of a fight."""

from typing import Final

from wasteland_engine.core.packs import GlossaryFile

_texts = GlossaryFile(__package__)

TURN_ORDER: Final = _texts.rule("turn-order")
JOINING: Final = _texts.rule("joining-a-fight")
WINNING: Final = _texts.rule("winning")
PLAYING_ITSELF: Final = _texts.rule("playing-itself")
SUPPLIES: Final = _texts.rule("tactics-supplies")
MORALE: Final = _texts.rule("morale")
INFLUENCE: Final = _texts.rule("tactics-influence")
STALEMATE: Final = _texts.rule("stalemate")
BUILT_ENCOUNTERS: Final = _texts.rule("built-encounters")
SIMULATION: Final = _texts.rule("simulation")
AFTER_A_FIGHT: Final = _texts.rule("after-a-fight")

PLACED: Final = _texts.event_kind("placed")
JOINED: Final = _texts.event_kind("joined-the-fight")
LEFT: Final = _texts.event_kind("left-the-fight")
ROUND_BEGAN: Final = _texts.event_kind("round-began")
TURN_BEGAN: Final = _texts.event_kind("turn-began")
TURN_LOST: Final = _texts.event_kind("turn-lost")
FIGHT_RATED: Final = _texts.event_kind("fight-rated")
FIGHT_OVER: Final = _texts.event_kind("fight-over")
FIGHT_DRAWN: Final = _texts.event_kind("fight-drawn")

NOT_YOUR_TURN: Final = _texts.refusal_code("NOT_YOUR_TURN")
