"""Playing from the panel: the built userscript in Chromium, against the real server and a stand-in chat."""

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.roll20 import SERVER, Editor, run_mod
from wasteland_schema import call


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
    for typed, why in [("{", "not JSON"), ("[]", "a JSON object"), ('{"hitpoints": 3}', "hitPoints")]:
        editor.field("Character JSON").fill(typed)
        editor.press("Save the JSON")
        assert why in editor.refusal()
        expect(editor.field("Character JSON")).to_have_value(typed)
    assert (editor.stored_text(), editor.chat("cards")) == (before, [])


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
