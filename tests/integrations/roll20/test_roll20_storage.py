"""What the panel keeps and exports, and what each release of it did."""

import json

import pytest

from tests.release.releases import RELEASES, frozen, lost, text


def test_characters_go_out_to_a_file_and_come_back(editor, store):
    store["settings"]["apiKey"] = "sesame"
    everyone = editor.open(store, tab="setup").characters()
    exported = editor.export_file()
    assert "sesame" not in exported

    editor.open(store | {"entries": []}).import_file(exported[:-5])
    assert editor.refusal().startswith("The data is not JSON.")
    editor.import_file(exported.replace("frag-grenade", "frag"))
    assert editor.refusal().startswith("Nothing was imported. Raider:")
    assert editor.characters() == {}
    assert editor.import_file("\ufeff" + exported.replace("\n", "\r\n")) == "Imported Ian and Raider."
    assert editor.characters() == everyone

    for answer, hit_points in [("Cancel", 20), ("Replace", 9)]:
        editor.pick_file(exported.replace('"hitPoints": 20', '"hitPoints": 9'))
        editor.dialog.get_by_role("button", name=answer).click()
        editor.finish()
        assert editor.characters()["Ian"]["hitPoints"] == hit_points


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_store_opens_whole_and_play_goes_on(editor, release):
    saved = frozen(release, "stored/roll20-store")
    ian, raider, everything = (entry["character"] for entry in saved["entries"])
    editor.open(text(release, "stored/roll20-store.json"))
    editor.field("Character").select_option(everything["name"])
    editor.tab("Sheet").press("About")
    editor.field("Fame").fill("3")
    editor.field("Fame").press("Enter")
    assert editor.finish().startswith("Saved")
    saved["entries"][2]["character"] = everything | {"fame": 3}
    assert lost(saved, json.loads(editor.stored_text())) == []

    editor.field("Character").select_option(ian["name"])
    editor.tab("Fight").press("Start turn")
    editor.field("Target").select_option(raider["name"])
    editor.field("Distance (m)").fill("6")
    editor.attack()
    assert editor.chat("cards")[-1]["name"] == "Ian: Single shot"
    assert editor.requests[-1]["headers"]["X-API-Key"] == saved["settings"]["apiKey"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_export_is_imported_whole(editor, store, release):
    editor.open(store | {"entries": []}, tab="setup")
    exported = frozen(release, "stored/roll20-export")
    editor.pick_file(text(release, "stored/roll20-export.json"))
    if "houseRules" in exported:
        editor.dialog.get_by_role("button", name="Use them").click()
    assert editor.finish().startswith("Imported Ian")
    assert lost(exported, json.loads(editor.export_file())) == []


def test_a_store_that_cannot_be_read_is_left_alone(editor, store):
    for kept, why in [
        (json.dumps(store | {"version": 999}), "from a newer release"),
        (json.dumps(store | {"entries": [None]}), "damaged"),
        ('{"format":', "not JSON"),
    ]:
        assert why in editor.open(kept).refusal()
        assert editor.stored_text() == kept
