"""a|state, the generic forms, and how every view serves a keyboard, a phone and axe-core."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import DESKTOP, PHONE, Console


def test_a_chinese_browser_is_shown_the_names_that_inputs_know(open_page, server):
    page = Console(open_page(viewport=DESKTOP, locale="zh-CN"), server.url).settle().page
    expect(page.locator("main")).to_contain_text("Raiders · Sledgehammer")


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
