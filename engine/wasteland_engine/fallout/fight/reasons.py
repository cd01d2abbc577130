"""Why a character moves or attacks as it does, in a line that a GM can read out."""

from typing import Final

from wasteland_engine.core.text import Text, say, term
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.estimates import matchup
from wasteland_engine.fallout.fight.outlook import Foe, Opening, Outlook
from wasteland_engine.fallout.turn.types import Gait

_WORTH_TELLING: Final = 0.1  # of a victim


def why_move(view: Outlook, arm: Arm, there: Opening) -> Text:
    name = there.foe.actor.name
    if arm.melee:
        return say("From there, {target} is within reach.", target=name)
    if view.rough_worth(arm, there.foe, view.square, view.points):
        return say("From there, the shot at {target} is better.", target=name)
    return say("From there, {target} is in the line of fire.", target=name)


def why_close_in(view: Outlook, arm: Arm, foe: Foe, gait: Gait) -> Text:
    name = foe.actor.name
    if view.board.obstacles_between(view.square, foe.square) is None:
        return say("A wall is in the way of {target}.", target=name)
    if gait is Gait.RUN:
        return say("{target} is so far off that it is worth a run.", target=name)
    if foe.metres_from(view.square) > arm.range:
        if arm.melee:
            return say("{target} is out of reach.", target=name)
        return say("{target} is out of range.", target=name)
    return say("There is no clear attack on {target} from here.", target=name)


def why_attack(view: Outlook, opening: Opening) -> Text:
    foe, shot = opening.foe, opening.shot
    name, aim = foe.actor.name, shot.profile.attempt.aim
    if view.actor.has("reviled") and len(view.foes) == 1:
        return say("{subject} is enraged at {target}.", subject=view.actor.name, target=name)
    if opening.held_back:
        return say("A heavier attack on {target} could hit a friend.", target=name)
    if opening.spill > _WORTH_TELLING:
        return say("It can catch others besides {target}.", target=name)
    if shot.damage >= foe.health:
        return say("One hit should bring {target} down.", target=name)
    if aim is not UNAIMED:
        return _why_aim(view, opening)
    if len(view.foes) == 1:
        return say("{target} is the only target.", target=name)
    if all(each is foe or each.threat < foe.threat for each in view.foes):
        return say("{target} is the greatest threat.", target=name)
    if all(each is foe or each.health > foe.health for each in view.foes):
        return say("{target} is the nearest to falling.", target=name)
    return say("{target} is the best target from here.", target=name)


def _why_aim(view: Outlook, opening: Opening) -> Text:
    """Aiming costs nothing where the chance is already as low, or still as high, as the die allows."""
    shot, name = opening.shot, opening.foe.actor.name
    part = term(shot.profile.attempt.aim)
    if matchup(view.board, shot.profile, opening.foe.guard).is_harder_for_aiming(shot):
        return say(
            "A hit to {target}'s {location} is harder to land, but hurts more.", target=name, location=part
        )
    return say(
        "A hit to {target}'s {location} is no harder to land, and hurts more.", target=name, location=part
    )
