"""a|state, the reference, the generic forms, and how every view serves a keyboard, a phone and axe-core."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import DESKTOP, PHONE, Console


def test_a_chinese_browser_is_shown_the_names_that_inputs_know(open_page, server):
    page = Console(open_page(viewport=DESKTOP, locale="zh-CN"), server.url).settle().page
    expect(page.locator("main")).to_contain_text("Raiders · Sledgehammer")


def test_the_reference_searches_every_table(console):
    search = console.visit("reference").page.get_by_role("searchbox")
    expect(console.panel("Weapons")).to_contain_text("Tommy Gun")
    search.fill("GRENADE  frag")
    expect(console.settle().panel("Weapons").get_by_role("rowheader")).to_contain_text(["Frag Grenade"])
    expect(console.panel("Weapons")).not_to_contain_text("Tommy Gun")
    search.fill("heave ho")
    expect(console.panel("Perks")).to_contain_text("Heave Ho!")
    search.fill("squarely")
    expect(console.panel("Rules")).to_contain_text("Our ruling.")
    expect(console.panel("Weapons")).to_have_count(0)


def test_searches_match_as_people_type(console):
    search = console.visit("reference").page.get_by_role("searchbox")
    for typed, table, name in [
        ("doctor\u2019s bag", "Items", "Doctor's Bag"),
        ("leather armour", "Armor", "Leather Armor"),
        ("\uff41\uff4b\uff11\uff11\uff12", "Weapons", "AK-112"),
    ]:
        search.fill(typed)
        expect(console.settle().panel(table).get_by_role("rowheader")).to_contain_text([name])
    expect(console.panel("Weapons").get_by_role("rowheader")).to_have_count(1)


def test_a_named_skill_and_each_wound_have_odds(console):
    table = json.loads(console.download("Save"))
    table["astateCharacters"][0] |= {
        "skills": [{"name": "Pistol", "value": 40, "attributeName": "Dexterity"}],
        "attributes": [{"name": "Dexterity", "value": 57}, {"name": "Luck", "value": 100}],
    }
    page = console.open_file(json.dumps(table)).visit("astate").page
    expect(console.card("Jack")).to_contain_text("Pistol 40")
    odds = page.locator(".odds dd")
    console.enter("Skill name", "pistol")
    expect(page.get_by_label("Skill", exact=True)).to_have_value("")
    expect(odds.first).to_have_text("45%")  # 40 + 5, and the range and the aiming cancel
    page.get_by_text("More options").click()
    console.enter("Attribute name", "luck").enter("Damage", "13")
    # Over twice RES 6 kills on the head, one face in ten. The coat keeps the chest's wound moderate.
    expect(odds).to_have_text(["50%", "50", "45%", "5%"])
    console.enter("Damage", "")
    expect(odds).to_have_text(["50%", "50"])


def test_a_hit_on_a_vehicle_reaches_a_character_who_crews_it(console):
    page = console.visit("astate/astateVehicleDamage").page
    console.press("Remove crew 1")
    page.get_by_role("group", name="Characters who crew it").get_by_label("Mara").check()
    page.get_by_text("More options").click()
    console.pick("Location", "Crew").pick("Severity", "Heavy").press("Vehicle damage")
    expect(console.card("Mara")).to_contain_text("Dead")
    expect(console.card("Jack")).not_to_contain_text("Dead")


def test_a_finger_drags_a_token_and_a_rolling_tap_targets_it(tab, server):
    tab.set_viewport_size(PHONE)
    screen = tab.context.new_cdp_session(tab)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    console = Console(tab, server.url).settle()
    square = tab.locator(".ground").bounding_box()["width"] / 16

    def swipe(name, across, down):
        box = console.token(name).locator(".body").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            point = {"x": x + across * share * square, "y": y + down * share * square}
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return console.token(name)

    expect(swipe("Lookout", 0.4, 0)).to_have_accessible_name("Lookout at 12, 2, target")
    expect(swipe("Ian", 1, -4)).to_have_accessible_name("Ian at 3, 1, attacker")
    assert tab.evaluate("scrollY") == 0

    # Past the edge, the map grows to hold the token and its name.
    expect(swipe("Ian", 0, 13)).to_have_accessible_name("Ian at 3, 14, attacker")
    console.settle()
    ground, name = (
        tab.locator(".ground").bounding_box(),
        console.token("Ian").locator(".label").bounding_box(),
    )
    assert name["y"] + name["height"] <= ground["y"] + ground["height"]


def test_a_fight_by_keyboard_alone(console):
    page = console.page

    def tab_to(locator):
        for _ in range(60):
            page.keyboard.press("Tab")
            if locator.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("Tab never reached it")

    tab_to(console.token("Katja"))
    for key in ("a", "ArrowRight", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    expect(console.settle().token("Katja")).to_have_attribute("aria-label", "Katja at 5, 1, attacker")
    expect(console.token("Katja")).to_be_focused()
    tab_to(console.token("Lookout"))
    page.keyboard.press("Enter")
    tab_to(console.roll_button)
    page.keyboard.press("Enter")
    expect(console.settle().roll_button).to_be_focused()
    assert console.stored()["log"][0]["calls"][0]["input"]["target"]["ref"] == "lookout"
    expect(page.locator("#announcer")).to_contain_text("Katja")
    page.keyboard.press("Control+z")
    assert console.settle().stored()["log"] == []

    console.button("Heal…").press("Enter")
    expect(console.dialog).to_be_visible()
    page.keyboard.press("Escape")
    expect(console.button("Heal…")).to_be_focused()


@pytest.mark.parametrize(("scheme", "viewport"), [("dark", DESKTOP), ("light", PHONE)], ids=["dark", "phone"])
def test_each_view_fits_and_has_no_serious_finding(console, scheme, viewport):
    page = console.page
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size(viewport)
    red = page.evaluate("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/))")
    assert (red < 128) == (scheme == "dark")

    def check():
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
        assert serious_findings(page) == []

    console.roll().press("Roll initiative").press("Clear jam")
    check()
    console.press("Poison…")
    check()
    console.press("Close")
    console.visit("astate").press("Fire")
    check()
    console.visit("reference/armor")
    check()
