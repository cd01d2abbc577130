"""A whole evening, from an empty table to a level-up, at a desk and on a phone. And a fight in Firefox."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.battlemap import BattleMap
from tests.support.browser import serious_findings, watched
from tests.support.console import DESKTOP, PHONE, Console, new_window
from tests.support.node import run_node
from tests.support.programs import require
from wasteland_schema import call

# A ref, an enum's name, a field's name, a pointer, or a value that was never worded.
API_WORDS = re.compile(
    r"\b[0-9a-f]{12}\b|\b[A-Z]+_[A-Z_]+\b|\b[a-z]{2,}[A-Z][a-z]+\b| /[a-z]+/|undefined|NaN|\[object"
)
SCREENS = {
    "desk": {"viewport": DESKTOP, "color_scheme": "dark"},
    "phone": {"viewport": PHONE, "color_scheme": "light", "has_touch": True, "is_mobile": True},
}


def check(console):
    """What must hold of every screen."""
    page = console.settle().page
    expect(page.get_by_role("alert")).to_have_count(0)
    assert API_WORDS.findall(page.locator("main").inner_text()) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert serious_findings(page) == []


def go_to(console, view):
    return console.follow(view, console.page.get_by_role("navigation", name="Views"))


def carried(character):
    return sum(item["quantity"] for item in character["inventory"])


def small_guns(character):
    skills = call("characterSheet", {"character": character})["skills"]
    return next(each["value"] for each in skills if each["skill"] == "SMALL_GUNS")


def build(console):
    console.press("New").press("Start with an empty table")
    check(go_to(console, "Characters"))
    console.follow("Build a character").page.get_by_text("Or start from a ready-made character").click()
    console.press("Start from Wren")
    check(console)
    console.press("Finish the character")
    check(console)


def shop(console):
    before = console.character("Wren")
    console.visit(f"camp/shop/{before['ref']}").enter("Search the catalogue", "jet")
    check(console.press("Add Jet"))
    pay = console.page.get_by_role("button", name=re.compile(r"^Pay \d+$"))
    price = int(pay.text_content().removeprefix("Pay "))
    pay.click()
    after = console.settle().character("Wren")
    assert (after["money"], carried(after)) == (before["money"] - price, carried(before) + 1)


def prepare(console):
    """An ant, which never flees, and someone with things to take."""
    for name in ("Giant Ant", "Tribal"):
        go_to(console, "Prepare").enter("Search the bestiary", name)
        console.page.locator(".bestiary-entry", has_text=re.compile(f"^{name}")).first.click()
        console.enter("How many", "1").press("Add to the map")
    check(console)


def fight(console, by_touch):
    wren, ant, _ = (each["position"] for each in go_to(console, "Fight").stored()["characters"])
    middle = (wren["x"] + ant["x"]) // 2 + 0.5
    BattleMap(console.press("Draw"), by_touch).drag((middle, wren["y"] - 1.5), (middle, wren["y"] + 1.5))
    assert len(console.stored()["map"]["walls"]) == 1
    check(console.press("Stop drawing").press("Start the fight"))
    console.page.get_by_role("button", name="GM's hand on Tribal").click()
    console.enter("Dice or a number", "200").press("Deal the damage")
    over = console.button("On to XP and loot")
    for _ in range(40):
        if over.count():
            break
        console.press("Auto-play")
    expect(console.panel("The turn")).to_contain_text("The fight is over: Party won.")
    check(console)
    console.press("On to XP and loot")


def share_the_spoils(console):
    before = console.character("Wren")
    assert before["experience"] == 100 + 200  # the worth of the two
    check(console)
    console.page.get_by_role("button", name=re.compile("^Loot ")).click()
    assert carried(console.settle().character("Wren")) > carried(before)
    console.visit("camp/experience").enter("XP to share", "700").press("Award experience")


def level_up(console):
    before = console.character("Wren")
    go_to(console, "Characters").follow("Level up").press("Raise Small Guns")
    check(console)
    after = console.press("Apply").reload().character("Wren")
    assert (before["level"], after["level"]) == (1, 2)
    assert small_guns(after) == small_guns(before) + 2  # a point buys two of a tagged skill


@pytest.mark.parametrize("screen", SCREENS)
def test_an_evening(browser, server, page_errors, screen):
    hosts = set()
    with new_window(browser, **SCREENS[screen]) as window, watched(window, page_errors):
        window.on("request", lambda request: hosts.add(request.url.split("/")[2]))
        console = Console(window.new_page(), server.url).settle()
        build(console)
        shop(console)
        prepare(console)
        fight(console, by_touch=screen == "phone")
        share_the_spoils(console)
        level_up(console)
    assert hosts == {server.url.split("/")[2]}


def test_a_short_fight_in_firefox(server):
    seen = json.loads(run_node(Path(__file__).with_name("firefox.js"), require("firefox-esr"), server.url))
    assert seen["errors"] == []
    assert seen["walls"] == 1
    assert seen["operations"] == ["startFight", "act", "act", "autoPlay", "endFight"]
    assert seen["route"] == "#camp/spoils"
