"""Karma, and the fame that it takes to hold it."""

from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.tables.bands import row_for
from wasteland_engine.fallout.tables.progression import FameRank, KarmaRank


def weigh_deeds(actor: Combatant, karma_change: int, fame_change: int) -> tuple[KarmaRank, FameRank]:
    """Move fame, and then karma as far as that fame allows. Return their ranks."""
    content, old_karma, old_fame = actor.content, actor.karma or 0, actor.fame or 0
    actor.fame = fame = max(0, min(old_fame + fame_change, content.fame_ranks[-1].highest))
    allowed = [rank.karma for rank in content.karma_ranks if rank.fame_needed <= fame]
    if fame >= old_fame:
        allowed.append(old_karma)  # what the GM wrote stands
    actor.karma = karma = max(min(allowed), min(old_karma + karma_change, max(allowed)))
    rule, moved = glossary.REPUTATION, karma - old_karma
    if fame_change:
        gained = fame - old_fame
        actor.event(glossary.FAME_CHANGED, rule, "{subject} has fame {value}.", value=fame, amount=gained)
    kind = glossary.KARMA_CHANGED
    if moved != karma_change:
        facts = {"value": karma, "amount": moved, "state": "limited-by-fame"}
        actor.event(
            kind, rule, "{subject} has karma {value:+}, the furthest that this much fame allows.", **facts
        )
    elif moved:
        actor.event(kind, rule, "{subject} has karma {value:+}.", value=karma, amount=moved)
    karma_rank = next(rank for rank in content.karma_ranks if rank.karma == karma)
    return karma_rank, row_for(content.fame_ranks, fame)
