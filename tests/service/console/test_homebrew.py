"""Homebrew and optional rules: they are seen, saved with the table, and used wherever it plays."""

import json

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support.browser import serious_findings

GUNS = "\ufeffName;Based on;Damage bonus\nHand Cannon;desert-eagle;18\n"
BAD_GUNS = "Name,Based on,Damage bonus\nHand Cannon,desert-eagle,lots\nZip Gun,dessert-eagle,2\n"


def drop(console, name, text):
    files = console.page.evaluate_handle(
        """([name, text]) => {
            const dragged = new DataTransfer();
            dragged.items.add(new File([text], name));
            return dragged;
        }""",
        [name, text],
    )
    console.page.locator(".drop-zone").dispatch_event("drop", {"dataTransfer": files})
    return console.settle()


def test_a_bad_sheet_shows_each_cell_and_a_good_one_its_rows(console):
    drop(console.visit("homebrew").enter("The pack's name", "home"), "weapons.csv", BAD_GUNS)
    problems = console.page.get_by_role("alert")
    expect(problems.get_by_role("rowheader")).to_have_text(["weapons C2", "weapons B3"])
    expect(problems).to_contain_text("desert-eagle")
    assert console.stored()["packs"] == []
    assert serious_findings(console.page) == []

    drop(console, "weapons.csv", GUNS).reload()
    expect(console.panel("home").get_by_role("link")).to_have_text(["Hand Cannon"])
    expect(console.page.get_by_role("link", name="In play: home")).to_be_visible()
    assert json.loads(console.download("Download"))["weapons"][0]["damageBonus"] == 18


def test_a_saved_table_brings_its_pack_and_keeps_what_is_in_use(console):
    pack = {
        "pack": "unsent",
        "weapons": [{"catalogId": "gun", "basedOn": "desert-eagle", "name": "Old Iron"}],
    }
    table = drop(console.start("homebrew", characters=[]), "any.json", json.dumps(pack)).stored()
    table["characters"] = [{"ref": "a", "name": "Ada", "weapon": {"catalogId": "unsent:gun"}}]
    console.start("homebrew", characters=[]).open_file(json.dumps(table)).visit("sheet/a")
    expect(console.page.locator("main")).to_contain_text("Old Iron")

    drop(console.visit("homebrew"), "any.json", json.dumps({"pack": "unsent"}))
    expect(console.page.get_by_role("alert")).to_contain_text("Ada needs what this file lacks")
    console.button("Remove").click()
    expect(console.dialog).to_contain_text("these cannot be played: Ada.")
    assert console.press("Keep it").stored()["packs"] == table["packs"]


def test_an_optional_rule_is_in_view_on_every_page_until_it_is_put_back(console):
    console.visit("homebrew").pick("Stray rounds from bursts", "Off").visit("fight")
    expect(console.page.locator(".house-rules")).to_have_text("In play: Stray rounds from bursts (Off)")
    assert console.stored()["situation"]["rules"] == {"strayRounds": False}
    console.visit("homebrew").pick("Stray rounds from bursts", "On")
    expect(console.page.locator(".house-rules")).to_have_count(0)


def test_the_defaults_that_are_shown_are_the_services(console, server):
    shown = console.page.evaluate(
        """async () => {
            const { optionalRules } = await import("./console/shared/optional-rules.js");
            const rules = Object.entries(optionalRules());
            return Object.fromEntries(rules.map(([key, { choices }]) => [key, choices[0][0]]));
        }"""
    )
    assert (
        shown == server.http.post("/v1/start-fight", json={"characters": [{}, {}]}).json()["fight"]["rules"]
    )


def test_the_blank_workbook_can_be_had(console, tmp_path):
    with console.page.expect_download() as download:
        console.visit("homebrew").press("Get a blank workbook")
    download.value.save_as(tmp_path / "blank.xlsx")
    assert "weapons" in load_workbook(tmp_path / "blank.xlsx").sheetnames
