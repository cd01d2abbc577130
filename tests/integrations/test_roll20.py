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
    editor.open().button("Setup").click()
    editor.field("Rules server").fill(" rules.test/graphql ")
    editor.field("API key").fill("sesame")
    assert editor.press("Connect").startswith("Connected")
    editor.button("Fight").click()
    editor.press("Add Ian and a raider")
    ian, raider = editor.characters().values()
    editor.field("Distance (m)").press_sequentially("6")
    said = editor.press("Roll")

    [card] = editor.chat("cards")
    replay = call("attack", {"attacker": ian, "target": raider, "distance": 6, "seed": card["Seed"]})
    assert said == card["Result"] == replay["summary"]
    assert card["Rules version"] == replay["rulesVersion"]
    assert editor.chat("commands") == editor.chat("shortcuts") == []
    assert editor.requests[-1]["headers"]["X-API-Key"] == "sesame"
    assert editor.requests[-1]["headers"]["Accept-Language"] == "en"
    assert serious_findings(editor.page) == []
    assert editor.open().characters() == {"Ian": replay["attacker"], "Raider": replay["target"]}


def test_a_shot_with_real_dice_reaches_the_chat_and_the_token_and_can_be_undone(editor, store, built):
    store["settings"]["ownDice"] = True
    store["entries"][1]["token"] = "Raider"
    before = editor.open(store).characters()
    draft = editor.page.get_by_label("Chat")
    draft.fill("I was typing\nthis")
    draft.evaluate("box => box.setSelectionRange(2, 5)")
    editor.button("Roll").click()
    editor.give_dice("Hit: Ian rolls 1d100", "101")
    expect(editor.panel.get_by_role("alert")).to_have_text("Type one number from 1 to 100.")
    editor.give_dice("Hit: Ian rolls 1d100", " 60 ")
    editor.give_dice("Damage: Ian rolls 1d6", "4")
    editor.finish()

    [card] = editor.chat("cards")
    assert card["Dice"] == "Hit d100: 60 (at the table); Damage d6: 4 (at the table)"
    assert card["Total"] == "125"  # 60 + skill 80 - own AC 5 - armour 10
    ian, raider = editor.characters().values()
    assert (raider["hitPoints"], ian["weapon"]["loaded"], ian["karma"]) == (28, 29, 2)  # 35 - (4 + 6 - DT 3)
    assert draft.evaluate("box => [box.value, box.selectionStart, box.selectionEnd]") == [
        "I was typing\nthis",
        2,
        5,
    ]
    tokens = [{"name": "Ian's token"}, {"name": "Raider"}]
    game = run_mod(built, tokens=tokens, chat=[["Gwen", line] for line in editor.chat("commands")])
    assert game == {"bars": [[20, 35, 3, 7], [28, 35, 7, 7]], "whispers": []}

    editor.press("Undo Ian: Single shot")
    assert editor.characters() == before
    assert editor.chat("cards")[-1]["name"] == "Ian: Single shot, undone"


def test_burst_throw_poison_level_up_and_the_turn(editor, store):
    store["settings"]["whisper"] = True
    for name in ("Dogmeat", "Tycho"):
        store["entries"].append({"character": {"ref": name, "name": name}})
    editor.open(store).field("Attack").select_option("Burst, 10mm SMG")
    editor.field("Target").select_option("Dogmeat")
    editor.field("Distance (m)").fill("5")
    editor.press("Roll")
    assert editor.characters()["Ian"]["actionPoints"] <= 2  # 7 - 5, or none after some fumbles

    editor.field("Character").select_option("Raider")
    editor.field("Target").select_option("A spot on the ground")
    editor.field("Distance (m)").fill("8")
    editor.panel.get_by_text("Light, cover and bystanders").click()
    editor.panel.get_by_role("group", name="Dogmeat, if near").get_by_label(
        "Metres aside"
    ).press_sequentially("-1")
    editor.press("Roll")
    [thrown] = [each["input"] for each in editor.requests if each["path"] == "/v1/throw"]
    assert thrown["targetPoint"] == {"x": 8, "y": 0}
    assert [(each["name"], each["position"]) for each in thrown["bystanders"]] == [
        ("Dogmeat", {"x": 8, "y": -1})
    ]
    assert "position" not in editor.characters()["Dogmeat"]

    editor.field("Character").select_option("Tycho")
    editor.button("Poison").click()
    editor.field("New dose (points)").fill("7")
    editor.field("Rounds that pass").fill("0")
    editor.press("Run the poison")
    assert editor.characters()["Tycho"]["poison"]["roundsElapsed"] == 0
    expect(editor.field("New dose (points)")).to_have_value("")
    editor.button("Fight").click()
    editor.press("End turn")
    assert editor.characters()["Tycho"]["poison"]["roundsElapsed"] == 1
    editor.press("Start turn")

    editor.button("Level").click()
    editor.field("Experience gained").fill("3000")
    editor.button("Raise Doctor").click()
    editor.field("Perk").select_option("gain-agility")
    editor.button("Take").click()
    editor.press("Level up")
    tycho = editor.characters()["Tycho"]
    assert (tycho["level"], tycho["unspentSkillPoints"], tycho["attributes"]["agility"]) == (3, 29, 6)

    cards = editor.chat("cards")
    assert [card["name"] for card in cards if card["whisper"]] == [
        "Ian: Burst",
        "Raider: Throw",
        *(f"Tycho: {action}" for action in ("Poison", "End turn", "Start turn", "Level up")),
    ]


def test_names_stay_text(editor, store):
    store["entries"][1]["character"]["name"] = f"{NASTIER}\n/roll 1d20"
    editor.open(store).button("Edit").click()
    editor.field("Name").fill(NASTY)
    editor.field("Token name, for the Mod").fill(NASTY)
    editor.press("Save")
    editor.button("Fight").click()
    editor.press("Roll")

    [card] = editor.chat("cards")
    assert card["name"] == f"{NASTY}: Single shot"
    assert f"{NASTIER} /roll 1d20" in card["Result"] + card["Events"]
    assert len(editor.chat("commands")) == 2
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
    assert "4 AP" in editor.press("Roll")

    editor.is_lost = lambda path: path == "/v1/end-turn"
    assert editor.press("End turn") == f"Cannot reach the rules server at {SERVER}."
    seeds = [each["input"]["seed"] for each in editor.requests if each["path"] == "/v1/end-turn"]
    assert seeds == seeds[:1] * 3

    editor.page.evaluate("document.querySelector('#textchat-input').remove()")
    assert "chat is not in this window" in editor.press("Start turn")

    editor.button("Edit").click()
    editor.field("Str").fill("-4")
    assert "strength" in editor.press("Save")
    editor.panel.get_by_text("Everything, as JSON").click()
    editor.field("Character JSON").fill('{"hitpoints": 3}')
    assert "hitPoints" in editor.press("Save")
    expect(editor.field("Character JSON")).to_have_value('{"hitpoints": 3}')
    assert (editor.stored_text(), editor.chat("cards")) == (before, [])


def test_the_odds_tell_of_an_obstacle_and_of_too_few_ap(editor, store):
    store["entries"][0]["character"]["actionPoints"] = 4
    editor.open(store)
    expect(editor.panel.locator(".odds")).to_contain_text("4 AP")
    expect(editor.panel.locator(".problem")).to_have_count(0)
    editor.field("Attack").select_option("Burst, 10mm SMG")
    editor.panel.get_by_text("Light, cover and bystanders").click()
    editor.field("Full obstacles").press_sequentially("1")
    said = ["An obstacle would take the burst.", "There are too few AP left for this."]
    expect(editor.panel.locator(".problem")).to_have_text(said)


def test_json_with_nulls_as_graphql_gives_it_is_taken_like_any_other(editor, store):
    editor.open(store).press("End turn")
    expect(editor.button("Undo Ian: End turn")).to_be_visible()
    editor.button("Edit").click()
    editor.panel.get_by_text("Everything, as JSON").click()
    pasted = {"name": "Ian", "skills": None, "conditions": None, "weapon": {"kind": "PISTOL", "loaded": None}}
    editor.field("Character JSON").fill(json.dumps(pasted))
    assert editor.press("Save") == "Saved Ian."
    expect(editor.button("Undo Ian: End turn")).to_have_count(0)
    expect(editor.field("Name")).to_have_value("Ian")
    ref = store["entries"][0]["character"]["ref"]
    assert editor.characters()["Ian"] == {"ref": ref, "name": "Ian", "weapon": {"kind": "PISTOL"}}
    editor.button("Fight").click()
    editor.press("Start turn")


def test_a_blasts_card_keeps_each_victims_damage_apart(editor, store):
    store["settings"]["ownDice"] = True
    store["entries"].append({"character": {"ref": "dog", "name": "Dogmeat"}})
    editor.open(store).field("Character").select_option("Raider")
    editor.field("Distance (m)").fill("5")
    editor.panel.get_by_text("Light, cover and bystanders").click()
    editor.field("Metres beyond").fill("1")
    editor.button("Roll").click()
    editor.give_dice("Hit: Raider rolls 1d100", "90")
    editor.give_dice("Damage: Raider rolls 1d12", "2")
    editor.finish()
    [card] = editor.chat("cards")
    # A frag grenade deals 1d12+22, and half of that one metre away.
    assert card["Damage"] == "Ian: Weapon bonus +22; Dogmeat: Weapon bonus +22, 50% in this ring \u221212"


def test_a_slow_action_does_not_overwrite_another_tabs(editor, store, built, server):
    store["settings"]["ownDice"] = True
    editor.open(store).button("Roll").click()
    other = Editor(editor.page.context.new_page(), built, server).open()
    other.press("Start turn")
    after = other.stored_text()
    editor.give_dice("Hit: Ian rolls 1d100", "60")
    editor.give_dice("Damage: Ian rolls 1d6", "4")
    assert "changed since" in editor.finish()
    assert (editor.stored_text(), editor.chat("cards")) == (after, [])


def test_characters_go_out_to_a_file_and_come_back(editor, store, tmp_path):
    store["settings"]["apiKey"] = "sesame"
    everyone = editor.open(store).characters()
    editor.button("Setup").click()
    exported = editor.export_file()
    assert "sesame" not in exported

    def imported(content):
        (tmp_path / "file.json").write_text(content, encoding="utf-8-sig", newline="\r\n")
        editor.panel.locator("[type=file]").set_input_files(tmp_path / "file.json")
        return editor.finish()

    editor.open(store | {"entries": []}).button("Setup").click()
    assert imported(exported[:-5]) == "That file is not JSON."
    assert imported(exported.replace("frag-grenade", "frag")).startswith("Nothing was imported. Raider:")
    assert editor.characters() == {}
    assert imported(exported) == "Imported Ian, Raider."
    assert editor.characters() == everyone


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_store_opens_whole_and_play_goes_on(editor, release):
    saved = frozen(release, "stored/roll20-store")
    ian, raider, everything = (entry["character"] for entry in saved["entries"])
    editor.open(text(release, "stored/roll20-store.json")).field("Character").select_option(
        everything["name"]
    )
    editor.button("Edit").click()
    assert editor.press("Save").startswith("Saved")
    assert lost(saved, json.loads(editor.stored_text())) == []

    editor.field("Character").select_option(ian["name"])
    editor.button("Fight").click()
    editor.press("Start turn")
    editor.field("Target").select_option(raider["name"])
    editor.field("Distance (m)").fill("6")
    editor.press("Roll")
    assert editor.chat("cards")[-1]["name"] == "Ian: Single shot"
    assert editor.requests[-1]["headers"]["X-API-Key"] == saved["settings"]["apiKey"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_export_is_imported_whole(editor, store, release):
    editor.open(store | {"entries": []}).button("Setup").click()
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
        expect(editor.open(kept).panel.get_by_role("alert")).to_contain_text(why)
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


def test_a_mounted_weapon_and_a_technique_go_with_the_attack(editor, store):
    ian = store["entries"][0]["character"]
    ian["advances"] = [{"kind": "TECHNIQUE", "technique": "piercing-kick"}]
    ian.update(traits=[{"trait": "mounted-weapon"}], mountedWeapon=ian["weapon"])
    editor.open(store)
    for label, field, value in [
        ("from the mount", "fromMount", True),
        ("Piercing", "techniques", ["piercing-kick"]),
    ]:
        option = editor.field("Attack").locator("option", has_text=label).first.inner_text()
        editor.field("Attack").select_option(option)
        editor.press("Roll")
        assert [each["input"] for each in editor.requests if each["path"] == "/v1/attack"][-1][field] == value
