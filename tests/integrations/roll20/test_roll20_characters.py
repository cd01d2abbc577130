"""Characters are made, mended and deleted in the panel."""

import json

from playwright.sync_api import expect


def test_characters_are_built_spawned_and_deleted_without_a_word_in_the_chat(editor, store):
    [ready_made, *_] = editor.server.http.get("/v1/reference/ready-made-characters").json()["rows"]
    editor.open(store | {"entries": []}, tab="add")
    editor.unfold("Or start from a ready-made character")
    editor.press(f"Start from {ready_made['character']['name']}")
    editor.field("Name").fill("Tandi")
    assert editor.open().press("Finish the character") == "Added Tandi."
    assert editor.characters()["Tandi"]["attributes"] == ready_made["character"]["attributes"]
    expect(editor.field("Hit points")).to_be_visible()

    editor.tab("Add").field("Bestiary").check()
    editor.field("Search the bestiary").fill("radscorpion")
    editor.panel.locator(".bestiary-entry").first.click()
    editor.field("How many").fill("2")
    editor.press("Add to the panel")
    editor.press("Add to the panel")
    _, *creatures = editor.characters().values()
    assert len({each["ref"] for each in creatures}) == 4
    assert all("radscorpion" in each["creature"] for each in creatures)

    editor.field("Blank").check()
    assert editor.press("Add a blank sheet") == "Added Stranger."
    editor.unfold("Token, JSON and deleting")
    editor.press("Delete Stranger")
    editor.dialog.get_by_role("button", name="Delete").click()
    assert (editor.finish(), len(editor.characters())) == ("Deleted Stranger.", 5)
    editor.press("Undo")
    assert "Stranger" in editor.characters()
    assert editor.chat("cards") == editor.chat("commands") == []


def test_a_refused_character_is_mended_as_json_with_nulls_as_graphql_gives_it(editor, store):
    store["entries"][0]["character"]["weapon"] = {"catalogId": "no-such-gun"}
    assert "no-such-gun" in editor.open(store, tab="sheet").refusal()
    editor.unfold("Token, JSON and deleting")
    pasted = {"name": "Ian", "skills": None, "conditions": None, "weapon": {"kind": "PISTOL", "loaded": None}}
    editor.field("Character JSON").fill(json.dumps(pasted))
    assert editor.press("Save the JSON") == "Saved Ian."
    assert editor.characters()["Ian"] == {"ref": "ian", "name": "Ian", "weapon": {"kind": "PISTOL"}}
    expect(editor.field("Hit points")).to_have_value("35")

    # An old draft saves only what was typed.
    shown = json.loads(editor.field("Character JSON").input_value())
    editor.field("Character JSON").fill(json.dumps(shown | {"money": 77}))
    editor.field("Hit points").fill("3")
    editor.field("Hit points").blur()
    editor.press("Save the JSON")
    saved = editor.characters()["Ian"]
    assert (saved["money"], saved["hitPoints"]) == (77, 3)
