"""Karma and fame."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.world.bands import row_for
from wasteland_engine.fallout.world.glossary import FAME_CHANGED, KARMA_CHANGED, REPUTATION


@model
class KarmaRank:
    """How good or evil a character is thought to be."""

    rank: Annotated[str, "Its id."]
    name: Annotated[str, "What it is called."]
    karma: Annotated[int, "The sheet's `karma`."]
    fame_needed: Annotated[int, "The least fame that can hold it."]


@model
class FameRank:
    """How widely a character is known."""

    rank: Annotated[str, "Its id."]
    name: Annotated[str, "What it is called."]
    lowest: Annotated[int, "The least `fame` in it."]
    highest: Annotated[int, "The most `fame` in it."]


def _id(name: str) -> str:
    return name.lower().replace("'", "").replace(" ", "-")


def _karma(karma: int, name: str, fame_needed: int) -> KarmaRank:
    return KarmaRank(rank=_id(name), name=name, karma=karma, fame_needed=fame_needed)


def _fame(lowest: int, highest: int, name: str) -> FameRank:
    return FameRank(rank=_id(name), name=name, lowest=lowest, highest=highest)


KARMA_RANKS = (
    _karma(-5, "Deathless Fiend", 15),
    _karma(-4, "Devil's Agent", 11),
    _karma(-3, "Public Enemy", 7),
    _karma(-2, "Evil", 3),
    _karma(-1, "Wayward", 0),
    _karma(0, "Neutral", 0),
    _karma(1, "Kind", 0),
    _karma(2, "Upright", 3),
    _karma(3, "Bane of Evil", 7),
    _karma(4, "Herald of Justice", 11),
    _karma(5, "Guardian of the Wastes", 15),
)
FAME_RANKS = (
    _fame(0, 0, "Unknown"),
    _fame(1, 2, "Passer-by"),
    _fame(3, 4, "Country Rumor"),
    _fame(5, 6, "Local Figure"),
    _fame(7, 8, "Talked About"),
    _fame(9, 10, "Well Known"),
    _fame(11, 12, "Famous"),
    _fame(13, 14, "Renowned"),
    _fame(15, 16, "Household Name"),
    _fame(17, 18, "Known to All"),
    _fame(19, 20, "Historic"),
)


@model
class ChangeReputationInput(Request):
    """Deeds, as the GM weighs them. With no change, the result just names the ranks."""

    character: Annotated[Character, "Whose reputation it is."] = Character()
    karma_change: Annotated[int, Range(-10, 10), "Ranks of karma gained; negative for evil."] = 0
    fame_change: Annotated[int, Range(-20, 20), "Points of fame gained or lost."] = 0


@model
class ChangeReputationResult(Result):
    """A character's standing."""

    character: Annotated[Character, "The character, with its new `karma` and `fame`."]
    karma_rank: Annotated[KarmaRank, "What its karma is called."]
    fame_rank: Annotated[FameRank, "What its fame is called."]


def change_reputation(request: ChangeReputationInput, budget: Budget | None = None) -> ChangeReputationResult:
    """Change a character's karma and fame, holding karma to what its fame allows, and name both ranks."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    old_karma, old_fame = actor.sheet.karma or 0, actor.sheet.fame or 0
    fame = max(0, min(old_fame + request.fame_change, FAME_RANKS[-1].highest))
    fame_rank = row_for(FAME_RANKS, fame)
    deserved = old_karma + request.karma_change
    allowed = [rank.karma for rank in KARMA_RANKS if rank.fame_needed <= fame]
    if fame >= old_fame:
        allowed.append(old_karma)  # what the GM wrote stands
    karma = max(min(allowed), min(deserved, max(allowed)))
    karma_rank = next(rank for rank in KARMA_RANKS if rank.karma == karma)
    actor.update(karma=karma_rank.karma, fame=fame)
    if request.fame_change:
        actor.event(FAME_CHANGED, REPUTATION, f"has fame {fame}", fame - old_fame)
    if request.karma_change or karma_rank.karma != old_karma:
        held = "" if karma_rank.karma == deserved else ", the furthest that this much fame allows"
        actor.event(
            KARMA_CHANGED, REPUTATION, f"has karma {karma_rank.karma:+}{held}", karma_rank.karma - old_karma
        )
    summary = (
        f"{actor.name} has karma {karma_rank.karma} ({karma_rank.name}) and fame {fame} ({fame_rank.name})."
    )
    return ChangeReputationResult(
        **trace.close(summary), character=actor.sheet, karma_rank=karma_rank, fame_rank=fame_rank
    )
