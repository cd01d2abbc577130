"""A fight while the rules work on it: who is there, on whose side, and who can still fight."""

from collections.abc import Iterable
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import can_act
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.loading import characters_of, gather, load, roles
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.combat.attempt import Setting
from wasteland_engine.fallout.combat.scene import Scene, set_scene
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight.types import Fight, FightPack, UnfinishedStep
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.turn.types import InitiativeOrder
from wasteland_engine.fallout.types import Position

# Neither costs a character its turn, in which it can stand up or stop talking.
_PASSING: Final = ("knocked-down", "negotiating")
_STAYING_OUT: Final = ("bribed", "calmed")


class Battle:
    """What a `Combatant` is to a `Character`, this is to a `Fight`.

    Between actions, everyone knows its allies and has their perks' help, as in an operation with them all.
    """

    def __init__(
        self, trace: Trace, content: Content, fight: Fight, at: str = "fight/", board: Board | None = None
    ) -> None:
        """`at` leads to the fight's fields in the request. Battles on one map can share a `board`."""
        self.trace = trace
        self.content = content
        self.sent = fight
        self.board = board or Board(fight.map, trace.budget)
        self.setting = Setting(fight.rules, lighting=fight.lighting, board=self.board)
        named = [
            (each if each.ref else evolve(each, ref=stand_in), stand_in, pointer)
            for each, stand_in, pointer in roles(fight.characters, f"{at}characters", "character")
        ]
        self.actors = load(trace, content, *named)
        self.by_ref = {actor.ref: actor for actor in self.actors}
        _refuse_unclear_teams(self.actors)
        self.order: InitiativeOrder = fight.order
        self.round = fight.round
        self.turn = fight.turn
        self.delayed = [ref for ref in fight.delayed if ref in self.by_ref]
        self.unfinished = {each.ref: each.step for each in fight.unfinished}
        self.over = fight.over
        self.winner = fight.winner
        self.quiet_since = fight.quiet_since or fight.round
        # Once a turn has ended or been delayed, the place in the order that the next is looked for from.
        self.next_place: int | None = None
        self._shares_perks = self._anyone_helps_allies()
        self._pulse = self._take_pulse()

    @property
    def current(self) -> Combatant | None:
        """The one whose turn it is."""
        return self.by_ref.get(self.turn or "")

    def to_fight(self) -> Fight:
        busy = [actor.ref for actor in self.actors if actor.task and actor.ref in self.unfinished]
        brought = [each for each in self.content.homebrew if not each.is_house]
        return evolve(
            self.sent,
            characters=characters_of(self.actors),
            order=self.order,
            round=self.round,
            turn=self.turn,
            over=self.over,
            winner=self.winner,
            delayed=tuple(self.delayed),
            unfinished=tuple([UnfinishedStep(ref=ref, step=self.unfinished[ref]) for ref in busy]),
            quiet_since=self.quiet_since,
            packs=tuple([FightPack(pack=each.name, hash=each.hash) for each in brought]) or None,
        )

    def take_in(self, changed: Iterable[Character]) -> None:
        """Replace those whom an operation of its own has changed."""
        for sheet in changed:
            self.trace.budget.spend_work(work.CHARACTER)
            old = self.by_ref[sheet.ref or ""]
            self.by_ref[old.ref] = Combatant(self.trace, self.content, sheet, old.ref, old.pointer)
        self.actors = list(self.by_ref.values())
        self._shares_perks = self._anyone_helps_allies()
        gather(self.trace, self.actors)

    def join(self, trace: Trace) -> None:
        """Record in another trace from now on."""
        self.trace = trace
        for actor in self.actors:
            actor.trace = trace

    # Who is in a step

    def others(self, one: Combatant, another: Combatant | None = None) -> list[Combatant]:
        return [actor for actor in self.actors if actor is not one and actor is not another]

    def scene(self, attacker: Combatant, target: Combatant | None, spot: Position | None = None) -> Scene:
        return set_scene(attacker, target, self.others(attacker, target), self.setting, spot=spot)

    def narrow_to(self, cast: list[Combatant]) -> list[list[Combatant] | None]:
        """Let some forget the rest, as in an operation that is sent only them. Return what `widen` needs."""
        teams = [actor.allies for actor in cast]
        if len(cast) > 1 or self._shares_perks:  # or else it has no ally's perk to lose
            gather(self.trace, cast)
        if len(cast) == 1:
            cast[0].allies = None
        return teams

    def widen(self, cast: list[Combatant], teams: list[list[Combatant] | None]) -> None:
        for place, actor in enumerate(cast):
            actor.allies = teams[place]
        self.share_perks()

    def share_perks(self) -> None:
        """Call this after anyone may have fallen or come round, since only the conscious help allies."""
        if self._shares_perks:
            gather(self.trace, self.actors)

    # Sides

    def side_of(self, actor: Combatant) -> str:
        """The team that a character fights for."""
        if actor.has_conditions and (bought := actor.condition("turncoat")):
            actor = self.by_ref.get(bought.source or "", actor)
        return actor.team or actor.ref

    def enemies_of(self, actor: Combatant) -> list[Combatant]:
        """Those of other sides who can still fight."""
        side = self.side_of(actor)
        return [
            each
            for each in self.actors
            if each.hit_points >= 0 and self.side_of(each) != side and can_fight(each)
        ]

    def friends_of(self, actor: Combatant) -> list[Combatant]:
        """The others of its side who are not dead."""
        side = self.side_of(actor)
        return [each for each in self.others(actor) if self.side_of(each) == side and not each.is_dead]

    def require_team(self, name: str, pointer: str) -> None:
        teams = [team_of(actor) for actor in self.actors]
        if name not in teams:
            raise InvalidInput.at(pointer, unknown(say("team"), name, teams))

    def judge(self) -> bool:
        """Work out `over`, `winner` and `quiet_since`. Return whether the fight has only now ended."""
        was, pulse = (self.over, self.winner), self._take_pulse()
        if pulse != self._pulse:
            self._pulse, self.quiet_since = pulse, self.round
        self.over, self.winner = True, None
        for actor in self.actors:
            if actor.hit_points >= 0 and (side := self.side_of(actor)) != self.winner and can_fight(actor):
                if self.winner is not None:
                    self.over, self.winner = False, None
                    break
                self.winner = side
        return self.over and (self.over, self.winner) != was

    def _take_pulse(self) -> tuple[list[int], list[Position | None]]:
        return [actor.hit_points for actor in self.actors], [actor.position for actor in self.actors]

    def _anyone_helps_allies(self) -> bool:
        helpful = self.content.perks_for_allies
        return any(held.perk in helpful for actor in self.actors for held in actor.sheet.perks)


def team_of(actor: Combatant) -> str:
    return actor.team or actor.ref


def can_take_turn(actor: Combatant) -> bool:
    return can_act(actor, _PASSING)


def can_fight(actor: Combatant) -> bool:
    """Whether a character still keeps its team in the fight."""
    if actor.has_conditions:
        for held in actor.conditions:
            if held.kind in _STAYING_OUT or (held.kind == "fleeing" and held.rounds is None):
                return False
    return can_act(actor, _PASSING)


def _refuse_unclear_teams(actors: list[Combatant]) -> None:
    teams = {actor.team for actor in actors}
    for actor in actors:
        if not actor.team and actor.ref in teams:
            message = say(
                "with no team it would be called {ref!r}, as another team is; give it one", ref=actor.ref
            )
            raise InvalidInput.at(f"{actor.pointer}/team", message)
