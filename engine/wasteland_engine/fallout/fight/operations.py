"""The operations that start and end a fight. `act` and `autoPlay` take `batch`'s steps, and are beside it."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, count, joined, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.loading import characters_of
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.fight import types
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.ending import settle_up
from wasteland_engine.fallout.fight.upkeep import name_of_team, open_battle, summarize_upkeep


def start_fight(
    request: types.StartFightInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.StartFightResult:
    """Start a fight: roll initiative, and begin the first turn."""
    battle = open_battle(Trace(request, budget), content, request)
    common = battle.trace.close_rolled(summarize_upkeep(battle))
    return types.StartFightResult(**common, fight=battle.to_fight())


def end_fight(
    request: types.EndFightInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.EndFightResult:
    """End a fight: clear what lasts only for one, count the slain, and give the winners their XP."""
    trace = Trace(request, budget)
    battle = Battle(trace, content, request.fight)
    battle.judge()
    if request.winner is not None:
        battle.require_team(request.winner, "/winner")
    winner = request.winner or battle.winner
    slain, awards = settle_up(battle, winner)
    summary = _end_summary(battle, winner, len(slain), awards[0].experience if awards else 0)
    return types.EndFightResult(
        **trace.close(summary),
        characters=characters_of(battle.actors),
        winner=winner,
        slain=tuple(actor.ref for actor in slain),
        awards=tuple(awards),
    )


def _end_summary(battle: Battle, winner: str | None, slain: int, share: int) -> Text:
    told = [say("The winner is {team}.", team=name_of_team(battle, winner)) if winner else say("Nobody won.")]
    if slain:
        told.append(count(slain, "{n} lies slain.", "{n} lie slain."))
    if share:
        told.append(say("Each winner earns {amount:,} XP.", amount=share))
    return joined(told)
