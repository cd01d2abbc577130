"""Homebrew and optional rules: they are used, kept and passed on, and never apply unseen."""

import json

from playwright.sync_api import expect

from tests.support.packs import pack_text
from tests.support.spreadsheets import xlsx_file

HEADINGS = ["Name", "Based on", "Damage bonus"]
LIGHT = "Poor light hinders attacks"


def add_pack(editor, *guns):
    editor.pick_file(xlsx_file({"weapons": [HEADINGS, *guns]}), "home.xlsx", "Choose a file")
    return editor.finish()


def test_a_workbook_and_an_optional_rule_are_in_play_and_in_view(editor, store):
    store["settings"]["ownDice"] = True
    store["entries"][0]["character"]["weapon"] = {"catalogId": "home:hand-cannon", "loaded": 5}
    editor.open(store, tab="setup").unfold("Homebrew packs")
    add_pack(editor, ["Hand Cannon", "desert-eagle", "lots"])
    expect(editor.panel.get_by_role("alert").get_by_role("rowheader")).to_have_text(["weapons C2"])
    assert add_pack(editor, ["Hand Cannon", "desert-eagle", 18]) == "Added home."
    expect(editor.panel.get_by_role("region", name="home")).to_contain_text("Weapons: Hand Cannon")
    editor.button("Remove").click()
    expect(editor.dialog).to_contain_text("these cannot be played: Ian.")
    editor.dialog.get_by_role("button", name="Keep it").click()
    editor.unfold("Optional rules")
    editor.field("Shots beyond accurate range").select_option("Off")
    editor.field(LIGHT).select_option("Off")
    editor.press("Undo")

    in_play = "home and Shots beyond accurate range (Off)"
    editor.tab("Fight").attack(("Ian rolls 1d100", "60"), ("Ian rolls 1d20", "4"))
    expect(editor.button(f"In play: {in_play}")).to_be_visible()
    [card] = editor.chat("cards")
    assert card["In play"] == in_play
    assert card["Damage"].endswith(" = 19")  # 4 + 18 - DT 3
    assert editor.sent("attack")[-1]["rules"] == {"beyondAccurateRange": False}


def test_a_files_house_rules_come_into_play_only_if_that_is_agreed(editor, store, server):
    pack = server.http.post("/v1/packs/import?file=any.json", content=pack_text()).json()
    store["entries"][0]["character"]["weapon"] = {"catalogId": "my-table:nail-gun"}
    theirs = store | {"houseRules": {"packs": [pack], "rules": {"lighting": False}}}
    editor.open(store | {"entries": [{"character": {"ref": "ian"}}]}, tab="setup")

    editor.pick_file(json.dumps(theirs))
    expect(editor.dialog).to_contain_text(f"With the file's: my-table and {LIGHT} (Off)")
    editor.dialog.get_by_role("button", name="Keep mine").click()
    assert "needs the homebrew “my-table”" in editor.refusal()
    assert "houseRules" not in editor.stored_text()

    editor.pick_file(json.dumps(theirs))
    editor.dialog.get_by_role("button", name="Use them").click()
    editor.dialog.get_by_role("button", name="Replace").click()
    assert editor.finish() == "Imported Ian and Raider."
    assert json.loads(editor.export_file())["houseRules"] == theirs["houseRules"]

    # A file that has none takes none away.
    assert editor.import_file(json.dumps(store | {"entries": []})) == "Nothing was imported."
    editor.import_file(json.dumps(store | {"houseRules": {"rules": {"ofALaterRelease": True}}}))
    assert "optional rules that this release cannot read" in editor.refusal()
