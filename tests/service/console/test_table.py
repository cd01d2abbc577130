"""Keeping the table: undo, reloads, files, damaged storage and other tabs."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.console import STORAGE_ITEM, Console

# Never edit this file: it stands for the tables that people have saved.
VERSION_1 = Path(__file__).with_name("table-version-1.json").read_text()


def altered(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def test_undo_and_redo_cover_every_kind_of_change(console):
    console.open_file(VERSION_1).visit("sheet/tycho")
    changes = [
        lambda: console.enter("Name", "Tycho the Elder"),
        lambda: console.pick("Armour", "Combat Armor"),
        lambda: console.tick("Sneak is tagged"),
        lambda: console.press("Edit every field…").enter("Karma", "2").press("Save changes"),
        lambda: console.press("Duplicate"),
        lambda: console.visit("sheet/gizmo").press("Remove"),
        lambda: console.visit("fight").press("End turn"),
        lambda: console.press("Add"),
        lambda: console.press("Reset").press("Reset the table"),
    ]
    tables = [console.stored()]
    for make in changes:
        tables.append(make().stored())
        assert tables[-1] != tables[-2]
    assert [each["name"] for each in tables[-2]["characters"]] == [
        "Tycho the Elder",
        "Tycho the Elder 2",
        "Stranger",
    ]
    assert [entry["ref"] for entry in tables[-2]["order"]].count("character-1") == 1
    for table in reversed(tables[:-1]):
        assert console.press("Undo").stored() == table
    console.page.keyboard.press("Control+Shift+Z")
    assert console.settle().stored() == tables[1]


def test_a_version_1_file_opens_survives_a_reload_and_is_saved_whole(console):
    console.open_file("\ufeff" + VERSION_1).reload()
    expect(console.panel("Turns")).to_contain_text("Round 3")
    expect(console.card("Gizmo")).to_contain_text("25/35")
    expect(console.panel("Result").locator(".die")).to_have_text(["60", "4"])
    assert json.loads(console.download("Save")) == json.loads(VERSION_1)


def test_a_bad_file_says_why_and_leaves_the_table(console):
    before = console.open_file(VERSION_1).stored()
    somebody = {"ref": "a", "position": {"x": 0, "y": 0}}
    for content, reason in [
        (VERSION_1[:200], "it is not JSON"),
        ("null", "it is not a saved table"),
        (altered(version=2), "its version is 2"),
        (altered(characters=[None]), "“characters” must be a list of characters"),
        (altered(characters=[somebody, somebody]), "a ref of its own"),
        (altered(characters=[somebody | {"hitpoints": 3}]), "did you mean 'hitPoints'?"),
        (altered(astateCharacters=[{"ref": "b", "wounds": 3}]), "in “b”"),
        (altered(situation={"lighting": "DUSK"}), "in “situation”"),
        (altered(situation={"target": {}}), "“situation” must be"),
        (altered(log=[{"calls": []}]), "“log” must be"),
    ]:
        console.open_file(content, "bad.json")
        alert = console.page.locator(".notices").get_by_role("alert")
        expect(alert).to_contain_text("bad.json was not opened")
        expect(alert).to_contain_text(reason)
        assert console.stored() == before


def test_storage_that_cannot_be_read_is_set_aside_whole(console):
    damaged = VERSION_1[:-40]
    console.page.evaluate("([item, text]) => localStorage.setItem(item, text)", [STORAGE_ITEM, damaged])
    console.reload().press("Add").reload()
    expect(console.card("Stranger")).to_be_visible()
    expect(console.page.locator(".notices")).to_contain_text("could not be read (it is not JSON)")
    assert console.download("Download it") == damaged
    expect(console.press("Discard it").page.locator(".notices")).to_be_empty()

    console.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    console.press("Add")
    expect(console.card("Stranger 2")).to_be_visible()
    expect(console.page.locator(".notices")).to_contain_text("not keeping the table")


def test_two_tabs_share_one_table(console, server):
    other = Console(console.page.context.new_page(), server.url).settle()
    other.press("Add")
    expect(console.card("Stranger")).to_be_visible()
    console.press("Add")
    expect(other.card("Stranger 2")).to_be_visible()

    # While one tab waits for its dice, what the other does is never written over.
    console.tick("Type in our own dice").roll_button.click()
    expect(console.dialog).to_be_visible()
    other.press("Add")
    console.page.wait_for_function("() => localStorage.getItem('wasteland-table').includes('Stranger 3')")
    console.answer(hit=10, stray=1, damage=1)
    expect(console.panel("Attack").get_by_role("alert")).to_contain_text("another tab changed the table")
    expect(console.card("Stranger 3")).to_be_visible()
    assert console.character("ian")["weapon"]["loaded"] == 30

    # Changes to different parts of the table both stand.
    console.roll_button.click()
    expect(console.dialog).to_be_visible()
    other.press("Target: Lookout")
    console.page.wait_for_function(
        "() => JSON.parse(localStorage.getItem('wasteland-table')).target === 'lookout'"
    )
    console.answer(hit=10, stray=1, damage=1)
    assert (console.stored()["target"], console.character("ian")["weapon"]["loaded"]) == ("lookout", 20)
