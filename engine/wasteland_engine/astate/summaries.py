"""The line that each operation gives to be read aloud. No rule calls these."""

from wasteland_engine.astate import glossary
from wasteland_engine.astate.healing import days_and_hours
from wasteland_engine.astate.odds import VehicleOdds
from wasteland_engine.astate.referee import Person, Referee
from wasteland_engine.astate.shock import shock_points
from wasteland_engine.astate.types.checks import Checked
from wasteland_engine.astate.types.choices import AstateCare, AstateManeuver, AstateVehicleEffect
from wasteland_engine.astate.types.combat import AstateHit
from wasteland_engine.astate.types.odds import AstateWoundRisk
from wasteland_engine.astate.types.vehicle_combat import AstateVehicleHit
from wasteland_engine.astate.vehicle import Vehicle
from wasteland_engine.core.model import Choice
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import Text, count, homonym, joined, listing, say, term


def shot(attacker: Person, target: Text, check: Checked, harm: Text | None) -> Text:
    """At a person or a vehicle. A miss does no `harm`."""
    names = {"attacker": attacker.name, "target": target}
    if harm is None:
        return say("{attacker} shoots at {target}, and misses by {margin}.", margin=-check.margin, **names)
    return say("{attacker} shoots {target}: {harm}.", harm=harm, **names)


def blow(attacker: Person, defender: Person, hit: AstateHit | None) -> Text:
    names = {"attacker": attacker.name, "target": defender.name}
    if hit is None:
        return say("{attacker} fails to land a blow on {target}.", **names)
    return say("{attacker} strikes {target}: {harm}.", harm=wound(defender, hit), **names)


def takes(subject: Text, harm: Text) -> Text:
    return say("{subject} takes {harm}.", subject=subject, harm=harm)


def fall(person: Person, distance: Text, damage: int, hit: AstateHit) -> Text:
    facts = {"subject": person.name, "distance": distance, "damage": damage, "harm": wound(person, hit)}
    return say("{subject} falls {distance} for {damage} damage: {harm}.", **facts)


def time_passed(person: Person, minutes: int, gained: int, *, was_collapsed: bool) -> Text:
    if person.sheet.dead:
        return say("{subject} is dead, and time changes nothing.", subject=person.name)
    time, total = count(minutes, "{n} minute", "{n} minutes"), person.sheet.shock_points
    facts = {"time": time, "subject": person.name, "gained": shock_points(gained), "total": total}
    if person.sheet.collapsed and not was_collapsed:
        return say("In {time}, {subject} takes {gained}, and collapses with {total}.", **facts)
    return say("In {time}, {subject} takes {gained}, and has {total}.", **facts)


def recovery(patient: Person, care: AstateCare, hours: int, shed: int) -> Text:
    stay = {"subject": patient.name, "time": days_and_hours(hours), "care": term(care)}
    shock = {"shed": shock_points(shed), "total": patient.sheet.shock_points}
    return say("{subject} spends {time} in {care} care, sheds {shed}, and has {total}.", **stay, **shock)


def maneuver(driver: Person, tried: AstateManeuver, check: Checked) -> Text:
    facts = {"subject": driver.name, "maneuver": term(tried), "margin": abs(check.margin)}
    if check.success:
        return say("{subject} tries a manoeuvre ({maneuver}), and succeeds by {margin}.", **facts)
    return say("{subject} tries a manoeuvre ({maneuver}), and fails by {margin}.", **facts)


def chance_of_check(target: int, success: Probability) -> Text:
    chance = _percent(success)
    return say("With a target of {target}, the chance of success is {chance}.", target=target, chance=chance)


def chance_of_wounds(person: Person, odds: AstateWoundRisk) -> Text:
    return say(
        "{subject}'s chances: {unharmed} unharmed, {wounded} wounded and {dead} dead.",
        subject=person.name,
        unharmed=_percent(odds.unharmed),
        wounded=_percent(odds.wounded),
        dead=_percent(odds.death),
    )


def chance_of_damage(vehicle: Vehicle, odds: VehicleOdds) -> Text:
    facts = {"subject": vehicle.name, "hit": _percent(odds.success), "destroyed": _percent(odds.destroyed)}
    return say("{subject}'s chances: {hit} hit and {destroyed} destroyed.", **facts)


def wound(person: Person, hit: AstateHit) -> Text:
    """The harm that a hit did to a person: `a light wound to the chest (2 shock points)`."""
    if hit.severity is None:
        return _stopped(hit.location)
    effect = (
        homonym("fatal", context="wound")
        if hit.dead
        else say("bleeding")
        if hit.bleeding
        else shock_points(hit.shock_points)
    )
    if person.sheet.collapsed and not hit.dead:
        effect = joined([effect, say("collapsed")], ", ")
    facts = {"severity": term(hit.severity), "location": term(hit.location), "effects": effect}
    return say("a {severity} wound to the {location} ({effects})", **facts)


def vehicle_damage(referee: Referee, hit: AstateVehicleHit) -> Text:
    """The harm that a hit did to a vehicle: `medium damage to the crew (1 wounded)`."""
    if hit.severity is None:
        return _stopped(hit.location)
    facts = {"severity": term(hit.severity), "location": term(hit.location)}
    if hit.effect is AstateVehicleEffect.CATASTROPHIC:
        harm = say("{severity} damage to the {location}, which destroys it", **facts)
    else:
        harm = say("{severity} damage to the {location}", **facts)
    toll = []
    if wounded := sum(bool(one.severity) and not one.dead for one in hit.occupant_hits):
        toll.append(say("{n} wounded", n=wounded))
    if killed := sum(event.kind is glossary.KILLED for event in referee.events):
        toll.append(say("{n} killed", n=killed))
    return say("{harm} ({toll})", harm=harm, toll=listing(toll)) if toll else harm


def _stopped(location: Choice) -> Text:
    return say("a hit to the {location} that does not get through", location=term(location))


def _percent(chance: Probability) -> str:
    return f"{chance.value * 100:g}%"
