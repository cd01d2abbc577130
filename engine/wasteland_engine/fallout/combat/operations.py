"""The operations of attacks, bursts and throws."""

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.stages import finish
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.combat import staged, types
from wasteland_engine.fallout.combat.line_of_fire import LineOfFire
from wasteland_engine.fallout.combat.narration import summarize_line_of_fire
from wasteland_engine.fallout.combat.orders import read_scene
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.geometry import on_map


def attack(
    request: types.AttackInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.AttackResult:
    """Make one shot or blow, aimed or not, with the weapon in hand or with none."""
    return finish(staged.attack(request, budget, content))


def burst(
    request: types.BurstInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.BurstResult:
    """Fire a burst or a volley. Someone in the way intercepts a burst, and its misses can hit those near."""
    return finish(staged.burst(request, budget, content))


def throw(
    request: types.ThrowInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.ThrowResult:
    """Throw a grenade or a knife, or launch a blast, at someone or at a spot. A miss scatters."""
    return finish(staged.throw(request, budget, content))


def line_of_fire(
    request: types.LineOfFireInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.LineOfFireResult:
    """The distance, cover and stray cone between two characters, whether or not one can attack the other."""
    trace = Trace(request, budget)
    scene = read_scene(trace, content, request)
    line, walls = LineOfFire(scene), scene.walls if request.map else None
    return types.LineOfFireResult(
        **trace.close(summarize_line_of_fire(scene, line)),
        distance=scene.distance,
        full_cover=tuple(actor.ref for actor in line.full_cover),
        half_cover=tuple(actor.ref for actor in line.half_cover),
        intercepted_by=line.interceptor.ref if line.interceptor else None,
        stray_cone=tuple(map(on_map, line.stray_cone)),
        stray_victims=tuple(actor.ref for actor in line.stray_victims),
        blocked=line.blocked,
        in_sight=scene.in_sight if request.map else None,
        full_cover_walls=walls[0] if walls else None,
        half_cover_walls=walls[1] if walls else None,
    )
