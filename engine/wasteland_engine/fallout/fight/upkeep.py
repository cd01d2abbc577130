"""What a fight does by itself: it lets characters in and out, passes the turn on, and ends."""

import itertools
from collections.abc import Iterator
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, LimitExceeded, unknown
from wasteland_engine.core.text import Text, joined, say, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight import glossary
from wasteland_engine.fallout.fight.battle import Battle, can_take_turn, team_of
from wasteland_engine.fallout.fight.types import Fight, FightSetup
from wasteland_engine.fallout.geometry import ORIGIN, on_map
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.turn.turns import begin_turn, finish_turn, roll_initiative
from wasteland_engine.fallout.turn.types import InitiativeOrder
from wasteland_engine.fallout.types import MAX_ROUNDS, Position

_BETWEEN_TEAMS: Final = 10
_BETWEEN_ALLIES: Final = 2
_QUIET_ROUNDS: Final = 10
_LONGEST_FIGHT: Final = 100
_NEXT_ROUND: Final = 1_000_000  # a place past the end of any order


def open_battle(trace: Trace, content: Content, setup: FightSetup, board: Board | None = None) -> Battle:
    """A new fight, at its first turn."""
    fight = Fight(characters=setup.characters, map=setup.map, lighting=setup.lighting, rules=setup.rules)
    battle = Battle(trace, content, fight, "", board)
    _require_small_map(battle)
    take_stock(battle)
    return battle


def take_stock(battle: Battle) -> None:
    """Catch up with whatever the client has changed. A fight that has not begun, begins."""
    has_begun = bool(battle.turn or (battle.order and battle.over))
    if battle.turn and not battle.current:
        battle.next_place = _place_among_those_left(battle)
    _let_go(battle)
    _place_newcomers(battle)
    # Before any newcomer rolls, so that whose turn it is can be told with no dice.
    _pass_turn_if_due(battle)
    _let_in(battle, has_begun)
    if battle.turn not in [entry.ref for entry in battle.order]:  # nobody's, or of a body with no place
        battle.turn, battle.next_place = None, _NEXT_ROUND if has_begun else 0
    keep_up(battle)
    end_lost_turn(battle)


def keep_up(battle: Battle) -> None:
    """What follows any step."""
    _pass_turn_if_due(battle)
    if battle.judge():
        trace, kind, rule = battle.trace, glossary.FIGHT_OVER, glossary.WINNING
        if battle.winner is None:
            trace.event(kind, rule, "The fight is over, and nobody has won.")
        else:
            trace.event(
                kind, rule, "The fight is over: {state} won.", state=name_of_team(battle, battle.winner)
            )


def end_lost_turn(battle: Battle) -> None:
    """Pass on the turn of one who has fallen during it, or let in one who is back from the dead."""
    actor = battle.current
    if actor is None and any(map(can_take_turn, battle.actors)):
        _let_in(battle, True)
        keep_up(battle)
    elif actor and not battle.over and not can_take_turn(actor):
        _lose_turn(battle, actor)
        turn_ended(battle)
        keep_up(battle)


def turn_ended(battle: Battle) -> None:
    battle.next_place = _place_of_turn(battle) + 1


def turn_delayed(battle: Battle, order: InitiativeOrder) -> None:
    battle.next_place, battle.order = _place_of_turn(battle), order
    battle.delayed.append(battle.turn or "")


def upkeep_seed(battle: Battle, seed: str) -> str:
    """The fight's own dice branch off from the steps' chain of seeds, which so stays that of a batch."""
    return f"{seed}:{battle.round}:{battle.turn or ''}"


def is_stalemate(battle: Battle) -> bool:
    return battle.round > min(battle.quiet_since + _QUIET_ROUNDS, _LONGEST_FIGHT)


def call_draw(battle: Battle) -> None:
    battle.trace.event(glossary.FIGHT_DRAWN, glossary.STALEMATE, "The fight has come to a stalemate.")


def summarize_upkeep(battle: Battle) -> Text:
    """The fight's own events, without the AP and the clocks of each character."""
    told = (glossary.TURN_ORDER, glossary.JOINING, glossary.WINNING, glossary.STALEMATE)
    return joined([event.text for event in battle.trace.events if event.rule in told])


def _require_small_map(battle: Battle) -> None:
    """Only as a fight starts, so that no run or knockback can make it one that is refused."""
    places = [actor.position for actor in battle.actors if actor.position]
    places += [end for wall in battle.sent.map.walls for end in (wall.from_, wall.to)]
    places += [corner for patch in battle.sent.map.ground for corner in (patch.from_, patch.to)]
    most = battle.trace.budget.limits.map_size
    for metres in ([place.x for place in places], [place.y for place in places]):
        if metres and (span := max(metres) - min(metres)) > most:
            detail = say(
                "the characters and the map are {span:,.0f} m across, and the most is {most:,} m",
                span=span,
                most=most,
            )
            raise LimitExceeded("map_size", most, detail)


def _pass_turn_if_due(battle: Battle) -> None:
    place, order = battle.next_place, battle.order
    if place is None:
        return
    # No time passes for a field of the fallen. Whoever then gets up may have had this round's turn.
    battle.turn, battle.next_place = None, _NEXT_ROUND
    while _anyone_can_take_turn(battle):
        if place >= len(order):
            place, battle.round, battle.delayed = 0, min(battle.round + 1, MAX_ROUNDS), []
            battle.trace.event(
                glossary.ROUND_BEGAN, glossary.TURN_ORDER, "Round {amount} begins.", amount=battle.round
            )
        actor = battle.by_ref[order[place].ref]
        if _give_turn(battle, actor):
            battle.turn, battle.next_place = actor.ref, None
            return
        place += 1


def _anyone_can_take_turn(battle: Battle) -> bool:
    return any(can_take_turn(battle.by_ref[entry.ref]) for entry in battle.order)


def _give_turn(battle: Battle, actor: Combatant) -> bool:
    """Begin or resume a character's turn, and return whether it can take it."""
    resumed = actor.ref in battle.delayed
    if resumed:
        battle.delayed = [ref for ref in battle.delayed if ref != actor.ref]
    if actor.is_dead:
        return False
    battle.trace.budget.spend_work(work.TURN)
    if not resumed:
        begin_turn(actor)
    if not can_take_turn(actor):
        _lose_turn(battle, actor)
        return False
    kind, rule, points = glossary.TURN_BEGAN, glossary.TURN_ORDER, actor.action_points
    if resumed:
        actor.event(kind, rule, "{subject}'s turn goes on, with {amount} AP.", amount=points, state="resumed")
    else:
        actor.event(kind, rule, "It is {subject}'s turn, with {amount} AP.", amount=points)
    return True


def _lose_turn(battle: Battle, actor: Combatant) -> None:
    actor.event(glossary.TURN_LOST, glossary.TURN_ORDER, "{subject} cannot act.")
    teams = battle.narrow_to([actor])
    finish_turn(actor)
    battle.widen([actor], teams)


def _place_of_turn(battle: Battle) -> int:
    return [entry.ref for entry in battle.order].index(battle.turn or "")


def _place_among_those_left(battle: Battle) -> int:
    """Where the order goes on from, once the one whose turn it was has been removed."""
    refs = [entry.ref for entry in battle.order]
    turn = battle.turn or ""
    if turn not in refs:
        why = unknown(say("ref"), turn, battle.by_ref)
        raise InvalidInput.at(
            "/fight/turn",
            say("{why} (if it has left, keep its place in `order`, from which the turn passes on)", why=why),
        )
    return len([ref for ref in refs[: refs.index(turn)] if ref in battle.by_ref])


def _let_in(battle: Battle, has_begun: bool) -> None:
    placed = {entry.ref for entry in battle.order}
    for actor in battle.actors:
        if has_begun and actor.ref not in placed and not actor.is_dead:
            actor.event(glossary.JOINED, glossary.JOINING, "{subject} joins the fight.")
    battle.order = roll_initiative(battle.trace, battle.actors, battle.order)


def _let_go(battle: Battle) -> None:
    for entry in battle.order:
        if entry.ref not in battle.by_ref:
            name = verbatim(entry.ref)
            battle.trace.event(glossary.LEFT, glossary.JOINING, "{subject} has left the fight.", subject=name)
    battle.order = tuple([entry for entry in battle.order if entry.ref in battle.by_ref])


def _place_newcomers(battle: Battle) -> None:
    board = battle.board
    for actor in battle.actors:
        if actor.position:
            continue
        taken = {board.square_of(each.position) for each in battle.actors if each.position}
        for place in _line_through(_rallying_point(battle, actor)):
            battle.trace.budget.spend_work(work.PLACING)
            square = round(place.x), round(place.y)
            if square not in taken and board.is_open(square):
                break
        actor.move_to(place)
        actor.event(
            glossary.PLACED, glossary.JOINING, "{subject} stands at ({x:g}, {y:g}).", x=place.x, y=place.y
        )


def _rallying_point(battle: Battle, actor: Combatant) -> Position:
    placed = [(team_of(each), each.position) for each in battle.actors if each.position]
    for team, place in placed:
        if team == team_of(actor):
            return place
    if not placed:
        return ORIGIN
    return Position(x=max([place.x for _, place in placed]) + _BETWEEN_TEAMS, y=placed[0][1].y)


def _line_through(middle: Position) -> Iterator[Position]:
    """Whole squares up and down from a point, nearest first."""
    for offset in itertools.count(0, _BETWEEN_ALLIES):
        for y in (middle.y + offset, middle.y - offset):
            yield on_map(Position(x=float(round(middle.x)), y=float(round(y))))


def name_of_team(battle: Battle, team: str) -> Text:
    alone = battle.by_ref.get(team)
    return alone.name if alone and not alone.team else verbatim(team)
