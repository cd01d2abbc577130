"""Foundry as the host of the console's sheet, forms, builder and level-up."""

import json
import re

from playwright.sync_api import expect

from tests.support.server import wait_until


def test_from_a_new_actor_through_the_builder_to_a_first_roll(table):
    gm, player = table.join("gm"), table.join("player")
    new = gm.run(
        "async () => (await Actor.create({name: 'New', type: 'character', ownership: {player: 3}})).id"
    )
    assert table.stored("Actor")[new]["prototypeToken"]["actorLink"]
    gm.settle()
    table.write("Token", ian={"actorId": new})
    player.open_sheet("ian")
    expect(player.field("Hit points")).to_have_value("35")
    player.write("Strength", 8)
    expect(player.field("Hit points")).to_have_value("38")
    player.write("Luck", 99)
    expect(player.window.get_by_role("alert")).to_contain_text("a whole number from 0 to 20")

    player.button("Build a character").click()
    player.window.get_by_text("Or start from a ready-made character").click()
    player.window.locator("details[open]").get_by_role("button").first.click()
    player.field("Name").fill("Katja")
    player.button("Finish the character").click()
    expect(player.field("Name")).to_have_value("Katja")
    expect(player.locator(".builder")).to_have_count(0)
    wait_until(lambda: table.stored("Actor")[new]["name"] == "Katja", "the actor took the name")
    assert gm.character("ian")["skills"]
    assert gm.character("ian")["weapon"]["loaded"] > 0
    player.press(0, "Undo", state="undone")
    assert (gm.character("ian")["skills"], gm.character("ian")["attributes"]["strength"]) == ([], 8)


def test_gear_is_loaded_and_removed_without_coming_back_and_costs_ap_in_a_fight(table):
    smg, rounds = {"catalogId": "10mm-smg", "loaded": 4}, {"catalogId": "10mm", "quantity": 40}
    table.give("raider", weapon=smg, armor={"catalogId": "leather-jacket"}, inventory=[rounds])
    table.line_up("boss", "ian")
    gm = table.join("gm")
    gm.open_sheet("boss", "Gear")
    gm.button("Reload 10mm SMG").click()
    expect(gm.field("Shots in 10mm SMG")).to_have_value("30")
    expect(gm.cards).to_have_count(1)
    gm.button("More about Leather Jacket").click()
    gm.button("Remove Leather Jacket").click()
    wait_until(lambda: "armor" not in gm.character("boss"), "the jacket was removed")
    assert gm.character("boss")["inventory"] == [rounds | {"quantity": 14}]
    assert gm.character("thug")["armor"] == {"catalogId": "leather-jacket"}

    gm.combat("startCombat()")
    expect(gm.field("Action points")).to_have_value("7")
    gm.button("More about 10mm SMG").click()
    gm.button("Pack away 10mm SMG").click()
    expect(gm.button("Wield 10mm SMG")).to_be_visible()
    assert gm.character("boss")["actionPoints"] < 7


def test_a_player_moves_checks_heals_and_is_poisoned(table):
    table.give("ian", inventory=[{"catalogId": "stimpak"}], skills=[{"skill": "FIRST_AID", "value": 190}])
    table.world["Actor"]["tycho"]["system"]["hitPoints"]["value"] = 1
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian")
    player.write("Metres", 3)
    player.button("Move").dblclick()
    expect(player.field("Action points")).to_have_value("5")
    player.field("Stance").select_option("CROUCHING")
    expect(player.field("Action points")).to_have_value("3")
    player.button("Check Luck").click()
    player.button("Roll the check").click()
    expect(player.cards.nth(2)).to_contain_text("Luck")

    player.run("void (game.user.targets = new Set([token('tycho').object]))")
    for count, (form, confirm) in enumerate([("Heal", "Treat Tycho"), ("Take a chem", "Give Tycho Stimpak")]):
        before = gm.hit_points("tycho")
        player.button(form).click()
        player.button(confirm).click()
        expect(gm.cards).to_have_count(4 + count)
        assert gm.hit_points("tycho") > before
    player.turn_to("Health")
    player.window.locator(".sheet-inset [type=number]").fill("12")
    player.window.locator(".sheet-inset [type=number]").press("Enter")
    expect(player.cards).to_have_count(6)
    assert player.statuses("ian") == {"crouching", "poisoned"}


def test_a_gm_rolls_for_the_party_and_a_player_against_one_whose_sheet_they_may_see(table):
    table.world["Actor"]["tycho"]["ownership"] = {"player": 2}
    gm, player = table.join("gm"), table.join("player")
    gm.open_sheet("ian")
    gm.button("Check Luck").click()
    gm.window.get_by_role("radio", name="Party").check()
    expect(gm.window.locator(".action-rolls li > span:first-child")).to_have_text(["Ian", "Tycho"])
    gm.button("Roll for them all").dblclick()
    expect(player.cards).to_contain_text("Group check")

    player.open_sheet("ian")
    player.button("Check Strength").click()
    expect(player.window.get_by_role("radio")).to_have_count(2)
    player.window.get_by_role("radio", name="Opposed").check()
    expect(player.field("Opponent").locator("option")).to_have_text(["Tycho"])
    player.button("Roll for both").click()
    expect(gm.cards).to_have_count(2)
    for card in table.stored_cards():
        rolled = [(die["subject"], die["sides"]) for die in card["report"]["rolls"]]
        assert rolled == [("Actor.ian", 20), ("Actor.tycho", 20)]


def test_leader_and_loner_go_by_the_tokens_outside_a_fight(table):
    def last_roll(cards):
        expect(gm.cards).to_have_count(cards)
        return table.stored_cards()[-1]["report"]

    def gain(report):
        return report["total"] - report["rolls"][0]["face"]

    table.give("tycho", perks=[{"perk": "leader"}])
    table.give("ian", perks=[{"perk": "loner"}], attributes={"agility": 6})
    gm = table.join("gm")
    gm.open_sheet("ian")
    expect(gm.window.locator("li:has([aria-label='Check Agility'])")).to_contain_text("now 7")
    gm.button("Check Agility").click()
    gm.button("Roll the check").click()
    assert gain(last_roll(1)) == 7
    for cards, height, loner in ((2, 0, 0), (3, 12, 10)):
        table.write("Token", tycho={"elevation": height})
        gm.run("void wastelandRules.check({skill: 'SMALL_GUNS', dc: 60}, 'Actor.ian')")
        assert (
            sum(each["value"] for each in last_roll(cards)["modifiers"] if each["rule"] == "perk-loner")
            == loner
        )
    gm.open_sheet("ian")
    gm.button("Check Agility").click()
    gm.window.get_by_role("radio", name="Party").check()
    gm.button("Roll for them all").click()
    assert [each["value"] for each in last_roll(4)["modifiers"] if each["subject"] == "Actor.ian"] == [6, 1]
    assert not {"team", "position"} & gm.character("ian").keys()


def test_a_loner_whose_sheet_names_a_team_is_alone_on_an_empty_scene(table):
    table.give("ian", perks=[{"perk": "loner"}], team="Khans")
    table.world["Token"] = {"ian": table.world["Token"]["ian"]}
    gm = table.join("gm")
    gm.run("void wastelandRules.check({skill: 'SMALL_GUNS', dc: 60}, 'Actor.ian')")
    expect(gm.cards).to_have_count(1)
    modifiers = table.stored_cards()[0]["report"]["modifiers"]
    assert [each["value"] for each in modifiers if each["rule"] == "perk-loner"] == [10]
    assert gm.character("ian")["team"] == "Khans"


def test_what_is_being_typed_outlasts_a_hit_and_a_reload_and_is_its_users_alone(table):
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian", "About")
    player.field("Team").press_sequentially("Khans")
    gm.hurt("ian", 7)
    expect(player.field("Hit points")).to_have_value("33")
    assert ("team" not in gm.character("ian"), player.run("ownKeys")) == (True, [])
    player.field("Team").press("Enter")
    wait_until(lambda: gm.character("ian").get("team") == "Khans", "the team was saved")

    player.window.locator(".wr-json summary").click()
    text = player.field("The character as JSON")
    expect(text).to_have_value(re.compile("Khans"))
    draft = json.dumps(json.loads(text.input_value()) | {"karma": 4})
    text.fill(draft)
    gm.hurt("ian", 3)
    drafts = player.run("game.settings.get('wasteland-rules', 'drafts')")
    assert list(json.loads(drafts)) == ["player"]
    table.leave("player")
    player = table.join("player", drafts=drafts)
    player.open_sheet("ian", "About")
    player.window.locator(".wr-json summary").click()
    player.button("Save").click()
    wait_until(lambda: gm.character("ian").get("karma") == 4, "the draft was saved")
    assert gm.hit_points("ian") == 30


def test_an_observer_only_looks_in_foundrys_theme_and_a_stranger_sees_only_the_name(table):
    table.world["Actor"]["tycho"]["ownership"] = {"player": 2}
    table.world["Actor"]["raider"]["ownership"] = {"player": 1}
    table.join("gm")
    player = table.join("player")
    player.open_sheet("tycho", "Skills")
    expect(player.window).to_contain_text("Small Guns")
    expect(player.window.locator(".sheet input")).to_have_count(0)
    expect(player.button("Check Small Guns")).to_have_count(0)
    for theme in ("light", "dark"):
        player.run("(theme) => void (document.body.className = `theme-${theme}`)", theme)
        expect(player.window.locator(".sheet")).to_have_css("color-scheme", theme)
    player.open_sheet("boss")
    expect(player.window).to_have_text("Raider")


def test_a_level_up_of_two_stages_is_one_card(table):
    table.give("ian", level=12)
    table.join("gm")
    player = table.join("player")
    player.open_sheet("ian")
    player.button("Level up").click()
    left = player.window.locator(".levelling-bar dd")
    player.button("Take Here and Now").click()
    expect(left).to_have_text(["12 → 13", "15", "4"])
    player.button("Raise Small Guns").click()
    expect(left.nth(1)).not_to_have_text("15")
    assert not table.writes

    player.button("Apply").dblclick()
    expect(player.locator(".levelling")).to_have_count(0)
    ian = player.character("ian")
    assert (ian["level"], ian["skills"][0]["value"], player.cards.count()) == (13, 191, 1)
    player.press(0, "Undo", state="undone")
    assert player.character("ian")["level"] == 12


def test_an_unlinked_character_without_bars_gets_them_and_attacks_from_the_sidebar(table):
    table.world["Actor"]["raider"]["system"] |= {
        pool: {"value": None, "max": None} for pool in ("hitPoints", "actionPoints")
    }
    gm = table.join("gm")
    gm.run("""async () => {
        canvas.selected = ['thug'];
        game.user.targets = new Set([token('ian').object]);
        await foundry.utils.fromUuidSync('Actor.raider').sheet.render({force: true});
    }""")
    gm.window.get_by_role("button", name="Attack with").first.click()
    expect(gm.window).to_contain_text("Thug → Ian")
    gm.settle()
    assert table.stored("Actor")["raider"]["system"]["hitPoints"] == {"value": 30, "max": 30}
