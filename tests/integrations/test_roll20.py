"""The built userscript in Chromium, against the real server and a stand-in chat, and the Mod in mock20."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.release.releases import RELEASES, frozen, lost, text
from tests.support.browser import serious_findings
from tests.support.integrations import build
from tests.support.roll20 import SERVER, STAND_INS, Editor, run_mod
from wasteland_schema import call
from wasteland_service.console_words import words_of

NASTY = "}} [[1d1]] @{x|hp} ?{q}"
NASTIER = "%{x|y} #macro [a](!b) *c* <img src=x> &#64;{x|hp} %NEWLINE% Ж☢🎲"
UNSET = ["", "", "", ""]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build("roll20", tmp_path_factory.mktemp("roll20"))


@pytest.fixture
def editor(page, built, server):
    return Editor(page, built, server)


@pytest.fixture
def store():
    """The version 1 store, which every release must open. Never edit that file: add another."""
    return json.loads((STAND_INS / "store-v1.json").read_text())


def test_a_newcomer_gets_from_nothing_to_a_first_roll(editor):
    assert "No rules server answered at http://127.0.0.1:8000" in editor.open().refusal()
    editor.tab("Setup").field("Rules server").fill(" rules.test/graphql ")
    editor.panel.get_by_label("API key").fill("sesame")
    assert "sesame" not in editor.page.evaluate("JSON.stringify(localStorage)")
    assert editor.press("Connect").startswith("Connected")
    expect(editor.panel.get_by_label("API key")).to_have_value("")
    editor.tab("Fight").press("Add Ian and a raider")
    ian, raider = editor.characters().values()
    editor.field("Distance (m)").press_sequentially("6")
    expect(editor.open().field("Distance (m)")).to_have_value("6")
    said = editor.attack()

    [card] = editor.chat("cards")
    replay = call("attack", {"attacker": ian, "target": raider, "distance": 6, "seed": card["Seed"]})
    assert said == card["Result"] == replay["summary"]
    assert card["Rules version"] == replay["rulesVersion"]
    assert editor.characters() == {"Ian": replay["attacker"], "Raider": replay["target"]}
    assert editor.requests[-1]["headers"]["X-API-Key"] == "sesame"
    assert editor.requests[-1]["headers"]["Accept-Language"] == "en"
    editor.field("Distance (m)").press_sequentially("0")
    assert editor.chat("commands") == editor.chat("shortcuts") == []
    assert editor.panel.bounding_box()["width"] == 390
    editor.finish()
    assert serious_findings(editor.page) == []
    editor.press("Details")
    expect(editor.dialog.locator(".summary")).to_have_text(said)


def test_a_shot_with_real_dice_reaches_the_chat_and_the_token_and_can_be_undone(editor, store, built):
    store["settings"]["ownDice"] = True
    store["entries"][1]["token"] = "Raider"
    store["entries"].append({"character": {"ref": "dog", "name": "Dogmeat"}})
    before = editor.open(store).characters()
    draft = editor.page.get_by_label("Chat")
    draft.fill("I was typing\nthis")
    draft.evaluate("box => box.setSelectionRange(2, 5)")
    editor.attack(("Ian rolls 1d100", "101"), ("Ian rolls 1d100", " 60 "), ("Ian rolls 1d6", "4"))

    [card] = editor.chat("cards")
    assert card["Dice"] == "To hit · d100 · at the table: 60; Damage · d6 · at the table: 4"
    assert card["To hit"].startswith("d100 60 · Small Guns +80")
    assert card["To hit"].endswith(" = 125")  # 60 + skill 80 - own AC 5 - armour 10
    ian, raider, _ = editor.characters().values()
    assert (raider["hitPoints"], ian["weapon"]["loaded"], ian["karma"]) == (28, 29, 2)  # 35 - (4 + 6 - DT 3)
    assert draft.evaluate("box => [box.value, box.selectionStart, box.selectionEnd]") == [
        "I was typing\nthis",
        2,
        5,
    ]
    tokens = [{"name": "Ian's token"}, {"name": "Raider"}]
    game = run_mod(built, tokens=tokens, chat=[["Gwen", line] for line in editor.chat("commands")])
    assert game == {"bars": [[20, 35, 3, 7], [28, 35, 7, 7]], "whispers": []}

    editor.press("Undo")
    assert editor.characters() == before
    assert editor.chat("cards")[-1]["name"] == "Ian: Single shot, undone"
    expect(editor.button("Undo")).to_have_count(0)

    editor.field("Character").select_option("Raider")
    editor.field("Distance (m)").fill("5")
    editor.unfold("Who is near the target")
    editor.field("Metres beyond").fill("1")
    editor.attack(("Raider rolls 1d100", "90"), ("Raider rolls 1d12", "2"))
    # A frag grenade deals 1d12+22, and half of that one metre away.
    assert editor.chat("cards")[-1]["Damage"] == (
        "Ian: d12 2 · Weapon bonus +22 = 24; "
        "Dogmeat: d12 2 · Weapon bonus +22 · 50% in this ring \u221212 = 12"
    )


def test_burst_throw_poison_level_up_and_the_turn(editor, store):
    store["settings"]["whisper"] = True
    for name in ("Dogmeat", "Tycho"):
        store["entries"].append({"character": {"ref": name, "name": name}})
    # Whatever a burst or a grenade does to them, they can still act.
    for entry in store["entries"]:
        entry["character"].update(stats={"maxHitPoints": 500}, hitPoints=500)
    editor.open(store).field("Burst").check()
    editor.field("Target").select_option("Dogmeat")
    editor.field("Distance (m)").fill("5")
    editor.attack()
    assert editor.characters()["Ian"]["actionPoints"] <= 2  # 7 - 5, or none after some fumbles

    editor.field("Character").select_option("Raider")
    editor.field("At a spot on the ground").check()
    editor.field("Distance (m)").fill("8")
    editor.unfold("Who is near the target")
    editor.panel.get_by_role("group", name="Dogmeat").get_by_label("Metres aside").press_sequentially("-1")
    editor.attack()
    [thrown] = editor.sent("throw")
    assert (thrown["targetPoint"], thrown.get("target")) == ({"x": 8, "y": 0}, None)
    assert [(each["name"], each["position"]) for each in thrown["bystanders"]] == [
        ("Dogmeat", {"x": 8, "y": -1})
    ]
    assert "position" not in editor.characters()["Dogmeat"]

    editor.field("Character").select_option("Tycho")
    editor.tab("Aid").field("Poison").check()
    editor.field("New dose (points)").fill("7")
    editor.field("Rounds that pass").fill("0")
    editor.press("Run the poison")
    assert editor.characters()["Tycho"]["poison"]["roundsElapsed"] == 0
    expect(editor.field("New dose (points)")).to_have_value("")
    editor.tab("Fight").press("End turn")
    assert editor.characters()["Tycho"]["poison"]["roundsElapsed"] == 1
    editor.press("Start turn")

    editor.tab("Level").field("Experience gained").fill("3000")
    editor.press("Apply")
    tycho = editor.characters()["Tycho"]
    assert (tycho["level"], tycho["unspentSkillPoints"]) == (3, 30)

    assert [card["name"] for card in editor.chat("cards") if card["whisper"]] == [
        "Ian: Burst",
        "Raider: Throw",
        *(f"Tycho: {action}" for action in ("Poison", "End turn", "Start turn", "Level up")),
    ]


def test_healing_chems_checks_and_gear_cost_ap_only_in_a_fight(editor, store):
    store["entries"][0]["character"].update(
        inventory=[{"catalogId": "stimpak", "quantity": 2}], actionPoints=7
    )
    store["entries"][1]["character"]["hitPoints"] = 1
    editor.open(store, tab="aid").press("Treat Ian")
    editor.tab("Check").press("Roll the check")
    editor.field("Opposed").check()
    editor.press("Roll for both")
    editor.tab("Sheet").press("Gear")
    editor.press("More about 10mm SMG")
    editor.press("Pack away 10mm SMG")
    ian = editor.characters()["Ian"]
    assert ("weapon" in ian, len(ian["inventory"]), ian["actionPoints"]) == (False, 2, 7)

    editor.field("In a fight, for AP").check()
    editor.press("Wield 10mm SMG")
    assert editor.characters()["Ian"]["actionPoints"] < 7
    editor.press("Undo")
    editor.field("Hit points").fill("20-15")
    editor.field("Hit points").press("Enter")
    assert editor.finish() == "Saved Ian."
    editor.tab("Aid").field("Chem").check()
    editor.press("Take Stimpak")
    ian = editor.characters()["Ian"]
    assert (ian["inventory"][0].get("quantity", 1), ian["hitPoints"] > 5, ian["actionPoints"] < 7) == (
        1,
        True,
        True,
    )
    assert [card["name"] for card in editor.chat("cards")] == [
        f"Ian: {action}" for action in ("Healing", "Check", "Opposed check", "Gear", "Gear, undone", "Chem")
    ]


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


def test_the_panel_and_its_cards_start_in_the_browsers_language(open_page, built, server, store):
    words = json.loads(words_of("zh"))["messages"]

    def chinese(english):
        return words.get(english, [english])[0]

    editor = Editor(open_page(locale="zh-CN"), built, server).open(store)
    expect(editor.field(chinese("Aim at")).locator("[value=HEAD]")).to_have_text(words["Aim\x04head"][0])
    editor.attack()
    [card] = editor.chat("cards")
    [sent] = editor.sent("attack")
    assert card[chinese("Result")] == call("attack", sent | {"language": "zh"})["summary"]
    assert not card[chinese("Result")].isascii()

    editor.panel.get_by_role("navigation").get_by_role("button").last.click()
    editor.field(chinese("Language")).select_option("en")
    assert editor.open().tab("Fight").press("Start turn").startswith("Ian starts")


def test_names_stay_text(editor, store):
    store["entries"][1]["character"]["name"] = f"{NASTIER}\n/roll 1d20"
    editor.open(store, tab="sheet").name_token(NASTY)
    editor.press("About")
    editor.field("Name").fill(NASTY)
    editor.tab("Fight").attack()

    [card] = editor.chat("cards")
    assert card["name"] == f"{NASTY}: Single shot"
    assert f"{NASTIER} /roll 1d20" in card["Result"] + card["Events"]
    assert len(editor.chat("commands")) == 3
    assert editor.chat("expanded") == editor.chat("plain") == []
    expect(editor.page.locator("img")).to_have_count(0)

    editor.page.get_by_label("Chat").fill(NASTY)
    editor.page.get_by_role("button", name="Send").click()
    assert editor.chat("expanded") == ["[[1d1]]", "@{x|hp}", "?{q}"], (
        "the stand-in acts on what is not escaped"
    )


def test_an_action_that_fails_changes_and_posts_nothing(editor, store):
    store["entries"][0]["character"]["actionPoints"] = 3
    before = editor.open(store).stored_text()
    expect(editor.panel.locator(".attack-bar")).to_have_text("Ian has too few AP left for this.")

    editor.is_lost = lambda path: path == "/v1/end-turn"
    editor.press("End turn")
    assert f"No rules server answered at {SERVER}." in editor.refusal()
    editor.is_lost = lambda path: False
    editor.page.evaluate("document.querySelector('#textchat-input').remove()")
    editor.press("Try again")
    assert "chat is not in this window" in editor.refusal()
    seeds = [each["seed"] for each in editor.sent("end-turn")]
    assert seeds == seeds[:1] * 4

    editor.tab("Sheet").unfold("Token, JSON and deleting")
    for typed, why in [("{", "not JSON"), ("[]", "one JSON object"), ('{"hitpoints": 3}', "hitPoints")]:
        editor.field("Character JSON").fill(typed)
        editor.press("Save the JSON")
        assert why in editor.refusal()
        expect(editor.field("Character JSON")).to_have_value(typed)
    assert (editor.stored_text(), editor.chat("cards")) == (before, [])


def test_a_refused_character_is_mended_as_json_with_nulls_as_graphql_gives_it(editor, store):
    store["entries"][0]["character"]["weapon"] = {"catalogId": "no-such-gun"}
    assert "no-such-gun" in editor.open(store, tab="sheet").refusal()
    editor.unfold("Token, JSON and deleting")
    pasted = {"name": "Ian", "skills": None, "conditions": None, "weapon": {"kind": "PISTOL", "loaded": None}}
    editor.field("Character JSON").fill(json.dumps(pasted))
    assert editor.press("Save the JSON") == "Saved Ian."
    assert editor.characters()["Ian"] == {"ref": "ian", "name": "Ian", "weapon": {"kind": "PISTOL"}}
    expect(editor.field("Hit points")).to_have_value("35")


def test_a_mount_a_technique_and_a_swap_go_with_the_attack(editor, store):
    ian = store["entries"][0]["character"]
    ian["advances"] = [{"kind": "TECHNIQUE", "technique": "piercing-kick"}]
    ian.update(
        traits=[{"trait": "mounted-weapon"}], mountedWeapon=ian["weapon"], stats={"maxActionPoints": 20}
    )
    ian["backpackWeapon"] = {"catalogId": "desert-eagle", "loaded": 5}
    editor.open(store).field("Weapon").select_option("MOUNT")
    editor.attack()
    assert editor.sent("attack")[-1]["fromMount"]
    editor.press("Undo")

    editor.field("Weapon").select_option("kick")
    editor.panel.get_by_role("radio", name="Piercing").check()
    editor.attack()
    assert editor.sent("attack")[-1]["techniques"] == ["piercing-kick"]
    editor.press("Undo")

    editor.field("Weapon").select_option("BACKPACK")
    editor.attack()
    assert editor.sent("attack")[-1]["attacker"]["weapon"]["catalogId"] == "desert-eagle"
    assert [card["name"] for card in editor.chat("cards")[-2:]] == ["Ian: Swap weapons", "Ian: Single shot"]


def test_a_slow_action_does_not_overwrite_another_tabs(editor, store, built, server):
    store["settings"]["ownDice"] = True
    editor.open(store).panel.locator(".attack-button").click()
    other = Editor(editor.page.context.new_page(), built, server).open()
    other.press("Start turn")
    after = other.stored_text()
    editor.page.wait_for_function("text => localStorage.getItem('store') === text", arg=after)
    editor.give_dice("Ian rolls 1d100", "60")
    editor.give_dice("Ian rolls 1d6", "4")
    assert "changed since" in editor.refusal()
    assert (editor.stored_text(), editor.chat("cards")) == (after, [])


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
    assert editor.import_file(text(release, "stored/roll20-export.json")).startswith("Imported Ian")
    assert (
        lost(frozen(release, "stored/roll20-export")["entries"], json.loads(editor.export_file())["entries"])
        == []
    )


def test_a_store_that_cannot_be_read_is_left_alone(editor, store):
    for kept, why in [
        (json.dumps(store | {"version": 999}), "from a newer release"),
        (json.dumps(store | {"entries": [None]}), "damaged"),
        ('{"format":', "not JSON"),
    ]:
        assert why in editor.open(kept).refusal()
        assert editor.stored_text() == kept


def command(update, token, hit_points=9):
    """The Mod's command, written apart from the userscript's code: installed copies will always send this."""
    bars = {"hitPoints": hit_points, "maxHitPoints": 30, "actionPoints": 2, "maxActionPoints": 8}
    return "!wasteland-bars " + quote(json.dumps({"id": update, "bars": [{"token": token, **bars}]}))


def test_the_mod_sets_only_tokens_that_the_sender_controls(built):
    cases = [
        ("Ann", {"controlledBy": ["Bo", "Ann"]}, True),
        ("Ann", {"controlledBy": ["all"]}, True),
        ("Ann", {"characterControlledBy": ["Ann"]}, True),
        ("Gwen", {}, True),
        ("Bo", {"controlledBy": ["Bo"], "page": "cellar"}, True),
        ("Ann", {}, False),
        ("Ann", {"controlledBy": ["Bo"]}, False),
        ("Ann", {"controlledBy": ["Ann"], "characterControlledBy": ["Bo"]}, False),
        ("Ann", {"controlledBy": ["Ann"], "page": "cellar"}, False),
    ]
    game = run_mod(
        built,
        apart={"Bo": "cellar"},
        tokens=[{"name": f"Token {n}", **token} for n, (_, token, _) in enumerate(cases)],
        chat=[[who, command(str(n), f"token {n} ")] for n, (who, _, _) in enumerate(cases)],
    )
    assert game["bars"] == [[9, 30, 2, 8] if is_set else UNSET for *_, is_set in cases]
    assert [to for to, _ in game["whispers"]] == ["Ann"] * 4


def test_the_mod_finds_a_token_as_its_name_was_typed_but_prefers_the_exact_one(built):
    tokens = ["Ian's Dog", "Gray Raider 2", "Zoe", "Zoë", ""]
    typed = {"Ian\u2019s  dog": 1, "Grey Raider \uff12": 2, "zoë": 3, "???": 4}
    game = run_mod(
        built,
        tokens=[{"name": name} for name in tokens],
        chat=[["Gwen", command(name, name, hit_points)] for name, hit_points in typed.items()],
    )
    assert [bars[0] for bars in game["bars"]] == [1, 2, "", 3, ""]


def test_the_mod_ignores_repeats_twins_and_rubbish_and_keeps_names_text(built):
    lines = [
        command("first", NASTY, 20),
        command("second", NASTY, -3),
        command("first", NASTY, 20),
        command("third", NASTY, "[[1d6]]"),
        "!wasteland-bars %E0%A4",
        "!wasteland-bars null",
        "!another-mod",
        command("fourth", "Twin"),
        command("fifth", "[[1d1]]"),
    ]
    tokens = [{"name": name, "controlledBy": ["Ann"]} for name in (NASTY, "Twin", "Twin")]
    game = run_mod(built, tokens=tokens, chat=[["Ann", line] for line in lines])
    assert game["bars"] == [[-3, 30, 2, 8], UNSET, UNSET]
    *rubbish, twins, missing = (said for _, said in game["whispers"])
    assert len(rubbish) == 3
    assert "2 tokens named Twin" in twins
    assert "no token named &#91;&#91;1d1&#93;&#93; on" in missing
