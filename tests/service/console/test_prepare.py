"""Preparing a fight: opponents, their places, the chances, and a run to watch."""

import json
import re
from contextlib import contextmanager
from itertools import combinations
from math import dist

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import PHONE
from wasteland_schema import call

IAN = {
    "ref": "ian", "name": "Ian", "team": "Party", "skills": [{"skill": "SMALL_GUNS", "value": 90}],
    "weapon": {"catalogId": "colt-10mm-pistol", "loaded": 8},
}  # fmt: skip
CORPSE = {"ref": "vic", "name": "Vic", "team": "Party", "hitPoints": -30}


def at(x, y):
    return {"position": {"x": x, "y": y}}


def room(left, top, right, bottom):
    corners = [{"x": x, "y": y} for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))]
    return [{"from": corners[place - 1], "to": corner} for place, corner in enumerate(corners)]


def places(console):
    return {each["name"]: tuple(each.get("position", {}).values()) for each in console.stored()["characters"]}


@contextmanager
def held(page, path):
    """Requests for this path wait in the list until they are let through."""
    waiting = []
    page.route(f"**/v1/{path}", lambda route: waiting.append(route))
    yield waiting
    page.unroute(f"**/v1/{path}")


def let_through(page, waiting):
    while not waiting:
        page.evaluate("new Promise(requestAnimationFrame)")
    route = waiting.pop(0)
    route.continue_()
    return route.request.post_data_json


def test_opponents_land_within_the_walls_and_join_a_fight(console):
    page = console.page
    page.set_viewport_size(PHONE)
    # Ten metres to the party's right is outside the room, and a wall runs through the squares at x = 9.
    walls = [*room(0.5, 0.5, 11.5, 8.5), {"from": {"x": 9, "y": 3}, "to": {"x": 9, "y": 6}}]
    console.start("prepare", characters=[IAN, CORPSE], map={"walls": walls})
    console.enter("Search the bestiary", "giant rat")
    entry = page.locator(".bestiary-entry").first
    expect(entry).to_contain_text(re.compile("^Giant Rat.*HP 25AP 7AC 5DT 2XP 100$"))
    entry.click()
    console.enter("How many", "0").press("Add to the map")
    expect(page.get_by_role("alert")).to_contain_text("Number: ")
    console.enter("How many", "5").button("Add to the map").dblclick()
    found = places(console.settle())
    expect(console.panel("Add opponents")).to_contain_text("Added 5 \N{MULTIPLICATION SIGN} Giant Rat.")
    assert found.pop("Vic") == ()
    assert list(found) == ["Ian", *(f"Giant Rat {n}" for n in range(1, 6))]
    assert all(1 <= x <= 11 and 1 <= y <= 8 and not (x == 9 and 3 <= y <= 6) for x, y in found.values())
    assert min(dist(*pair) for pair in combinations(found.values(), 2)) >= 2
    assert min(dist(found["Ian"], found[f"Giant Rat {n}"]) for n in range(1, 6)) > 5
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    console.press("Remove Giant Rat 2").press("Take Ian off the map")
    assert (len(places(console)), places(console)["Ian"]) == (6, ())
    console.press("Put Ian on the map").press("Remove them all")
    assert [name for name, place in places(console).items() if place] == ["Ian"]

    raider = {"ref": "raider", "name": "Raider", "team": "Khans", **at(9, 0)}
    order = [{"ref": "raider", "initiative": 99}, {"ref": "ian", "initiative": 98}]
    console.start("prepare", characters=[IAN | at(0, 0), raider], order=order, turn="raider", round=1)
    console.pick("Kind of creature", "Rats")
    entry.click()
    console.pick("Team", "A new team…").enter("The team's name", "Vermin").press("Add to the fight")
    rat = console.character("Giant Rat 1")
    table = console.press("Remove Raider").stored()
    assert rat["team"] == "Vermin"
    assert ([each["ref"] for each in table["order"]], table["turn"]) == (["ian", rat["ref"]], "ian")


def test_an_encounter_is_an_offer_until_it_is_accepted(console, server_away):
    page = console.page
    raider = {"ref": "raider", "name": "Raider", "team": "Khans", **at(9, 0)}
    console.start("prepare/encounter", characters=[IAN | at(0, 0) | {"level": 9}, raider])
    before = console.stored()
    page.get_by_text("What may appear").click()
    console.pick("Difficulty", "Trivial").pick("A particular creature", "Mantis")
    console.enter("The most opponents", "1")
    expect(page.locator("summary", has_text="What may appear: Mantis, and at most 1")).to_be_visible()
    with server_away():
        console.press("Find opponents")
        expect(console.button("Try again")).to_be_visible()
    console.press("Try again")
    offer = page.get_by_role("group", name="The encounter on offer")
    expect(offer).to_contain_text("1 \N{MULTIPLICATION SIGN} Mantis")
    assert console.stored() == before
    console.visit("prepare").visit("prepare/encounter").button("Replace the opponents").dblclick()
    assert places(console.settle()) == {"Ian": (0, 0), "Mantis 1": (10, 0)}
    expect(offer).to_have_count(0)
    assert console.press("Undo").stored() == before


def test_the_chances_fill_in_and_a_run_is_watched(console):
    page, chances = console.page, console.panel("Chances")
    fighters = [IAN | at(0, 0), IAN | at(5, 0) | {"ref": "raider", "name": "Raider"}]
    del fighters[1]["team"]
    fighters[1] |= {"hitPoints": 20, "poison": {"points": 6}}
    console.start("prepare", characters=[*fighters, CORPSE | at(0, 3)])
    with held(page, "simulate-fight") as waiting:
        console.press("Work out the chances")
        first = let_through(page, waiting)
        expect(chances).to_contain_text("5 of 100 runs")
        # The next slice is still on its way, and holds nothing up.
        console.press("Take Vic off the map")
        expect(chances).to_contain_text("Out of date")
        console.press("Undo").press("Stop")
    expect(console.reload().panel("Chances")).to_contain_text("5 of 100 runs")
    expect(chances).not_to_contain_text("Out of date")
    console.press("Go on")
    expect(console.button("Play 100 more runs")).to_be_visible()

    whole = call("simulateFight", {"characters": fighters, "seed": first["seed"], "runs": 100})
    assert json.loads(page.evaluate("localStorage['wasteland-draft:prepare/chances']"))["result"] == whole
    party, loner = (each["winChance"] for each in whole["teams"])
    sides = chances.get_by_role("list", name="The chance to win").get_by_role("listitem")
    expect(sides.first).to_have_text(
        f"Party{party['value']:.0%}likely {party['low']:.0%} to {party['high']:.0%}"
    )
    expect(sides.nth(1)).to_contain_text(f"Raider{loner['value']:.0%}")
    expect(chances).to_contain_text(f"{whole['rating']['name']} for Party")
    expect(chances.get_by_role("rowheader")).to_have_text(["Ian", "Raider"])
    assert serious_findings(page) == []

    before, worst = console.stored(), whole["samples"][1]
    begun = call("startFight", {"characters": fighters, "seed": worst["seed"]})
    played = call("autoPlay", {"fight": begun["fight"], "seed": begun["nextSeed"]})
    console.follow("Watch the worst run")
    slider, step = page.get_by_role("slider", name="Step"), console.panel("This step")
    expect(slider).to_have_attribute("max", str(len(played["steps"])))
    console.press("The next step")
    expect(step).to_contain_text(played["steps"][0][played["steps"][0]["operation"]]["summary"])
    slider.fill(str(len(played["steps"]) - 2))
    console.press("Play")
    expect(slider).to_have_value(str(len(played["steps"])))
    expect(console.panel("How they fare").locator(".hp b")).to_have_text(
        [f"{each['hitPoints']}/35" for each in played["fight"]["characters"]]
    )
    expect(console.button("Play")).to_be_visible()
    assert console.stored() == before


def test_a_run_that_nobody_can_win_still_ends(console):
    shut_in = [IAN | at(0, 0), {"ref": "raider", "team": "Khans", **at(5, 0)}]
    walls = [*room(-0.5, -0.5, 0.5, 0.5), *room(4.5, -0.5, 5.5, 0.5)]
    console.start("prepare", characters=shut_in, map={"walls": walls})
    with held(console.page, "simulate-fight") as waiting:
        console.press("Work out the chances")
        let_through(console.page, waiting)
        expect(console.panel("Chances")).to_contain_text("A draw100%")
        console.press("Stop")
    # Rounds 2 to 11 are the ten quiet ones.
    expect(console.follow("Watch a typical run").panel("A simulated run")).to_contain_text(
        "A draw in round 12"
    )
    console.page.get_by_role("slider", name="Step").press("End")
    expect(console.panel("A simulated run")).to_contain_text(re.compile(r"Round 11, step (\d+) of \1$"))
