"""The actor sheet, the catalogue and levelling up."""

import json
import re

from playwright.sync_api import expect

from tests.support.server import wait_until


def test_from_a_new_actor_to_a_first_roll(table):
    gm = table.join("gm")
    new = gm.run("async () => (await Actor.create({name: 'Katja', type: 'character'})).id")
    assert table.stored("Actor")[new]["prototypeToken"]["actorLink"]
    table.page.evaluate("(actorId) => world.write('gm', 'Token', {ian: {actorId}})", new)
    gm.open_sheet("ian", "Character")
    expect(gm.field("Hit points")).to_have_value("35")
    gm.write("Strength", 8)
    expect(gm.field("Hit points")).to_have_value("38")
    gm.write("Luck", 99)
    expect(gm.warnings).to_contain_text("attributes.luck: must be a whole number from 0 to 20")
    expect(gm.field("Luck")).to_have_value("5")

    gm.turn_to("Gear")
    gm.button("Catalogue").click()
    gm.field("Search").fill("GUN tommy")
    expect(gm.window.locator(".wr-entry:visible")).to_have_count(1)
    expect(gm.window.locator(".wr-entry:visible")).to_contain_text("45-cal")
    gm.button("Main hand: Tommy Gun").click()
    gm.field("Table").select_option("armor")
    gm.button("Wear: Leather Armor").wait_for()
    gm.field("Search").fill("\uff54esla armour")
    expect(gm.window.locator(".wr-entry:visible strong")).to_have_text(["Tesla Armor"])
    gm.field("Search").fill("")
    gm.button("Wear: Leather Jacket").click()
    wait_until(lambda: "armor" in gm.character("ian"), "the jacket was worn")
    assert gm.character("ian")["weapon"] == {"catalogId": "tommy-gun", "loaded": 50}
    expect(gm.shoot("ian", "boss")).to_contain_text("Tommy Gun")


def test_gear_is_carried_loaded_and_removed_without_coming_back(table):
    table.give("raider", weapon={"catalogId": "10mm-smg", "loaded": 4}, armor={"catalogId": "leather-jacket"})
    gm = table.join("gm")
    gm.run("async () => void (await token('boss').actor.edit(...Array(2).fill({stack: '10mm', add: 20})))")
    gm.open_sheet("boss", "Gear")
    gm.window.get_by_role("button", name="Load 10mm").click()
    expect(gm.field("Loaded: 10mm SMG")).to_have_value("30")
    gm.button("Remove Leather Jacket").click()
    expect(gm.window).not_to_contain_text("Leather Jacket")
    assert gm.character("boss")["inventory"] == [{"catalogId": "10mm", "quantity": 14}]
    assert "armor" not in gm.character("boss")
    assert gm.character("thug")["armor"] == {"catalogId": "leather-jacket"}

    gm.turn_to("Combat")
    gm.button("Start turn").click()
    expect(gm.field("Action points")).to_have_value("7")
    gm.button("Stow: 10mm SMG").click()
    expect(gm.window).not_to_contain_text("10mm SMG")
    gm.turn_to("Gear")
    gm.button("Equip 10mm SMG").click()
    expect(gm.field("Loaded: 10mm SMG")).to_have_value("30")
    assert len(gm.character("boss")["inventory"]) == 1


def test_a_player_moves_checks_and_is_poisoned(table):
    table.join("gm")
    player = table.join("player")
    player.open_sheet("ian")
    player.write("Metres", 3)
    player.button("Move").dblclick()
    expect(player.field("Action points")).to_have_value("5")
    player.field("Stance").select_option("CROUCHING")
    expect(player.field("Action points")).to_have_value("3")
    player.turn_to("Skills")
    player.button("Check Small Guns").click()
    expect(player.cards.nth(2)).to_contain_text("Small Guns")
    player.turn_to("Character")
    player.write("Points of poison", 12)
    player.button("Dose with poison").click()
    expect(player.cards).to_have_count(4)
    assert player.statuses("ian") == {"crouching", "poisoned"}


def test_what_is_being_typed_outlasts_a_hit_and_does_not_undo_it(table):
    gm, player = table.join("gm"), table.join("player")
    player.open_sheet("ian", "Character")
    player.field("Team").press_sequentially("Khans")
    gm.hurt("ian", 7)
    expect(player.field("Hit points")).to_have_value("33")
    expect(player.field("Team")).to_have_value("Khans")
    assert "team" not in gm.character("ian")
    player.field("Team").press("Enter")
    wait_until(lambda: gm.character("ian").get("team") == "Khans", "the team was saved")

    player.turn_to("Data")
    text = player.field("Character JSON")
    draft = json.dumps(json.loads(text.input_value()) | {"karma": 4})
    text.fill(draft[:-1])
    player.button("Save").click()
    expect(player.window.get_by_role("alert")).to_contain_text("JSON")
    text.fill(draft)
    gm.hurt("ian", 3)
    expect(player.field("Hit points")).to_have_value("30")
    player.button("Save").click()
    wait_until(lambda: gm.character("ian").get("karma") == 4, "the draft was saved")
    assert gm.hit_points("ian") == 30


def test_an_observer_only_looks_and_a_stranger_sees_only_the_name(table):
    table.world["Actor"]["tycho"]["ownership"] = {"player": 2}
    table.world["Actor"]["raider"]["ownership"] = {"player": 1}
    table.join("gm")
    player = table.join("player")
    player.open_sheet("tycho", "Skills")
    expect(player.button("Check Small Guns")).to_be_disabled()
    player.open_sheet("boss")
    expect(player.window.locator("input")).to_have_count(1)


def test_an_empty_checkbox_stands_out_from_the_sheet(table):
    gm = table.join("gm")
    gm.open_sheet("ian", "Skills")
    colours = gm.field("Tag Barter").evaluate("""(box) => [
        getComputedStyle(box, '::before').color,
        getComputedStyle(box.closest('.window-content')).backgroundColor
    ]""")

    def luminance(colour):
        parts = (((int(part) / 255 + 0.055) / 1.055) ** 2.4 for part in re.findall(r"\d+", colour))
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    box, ground = map(luminance, colours)
    assert (box + 0.05) / (ground + 0.05) >= 3  # WCAG's least contrast for a control


def test_levelling_up(table):
    table.give("ian", skills=[{"skill": "SMALL_GUNS", "value": 80, "tagged": True}])
    table.join("gm")
    player = table.join("player")
    player.open_sheet("ian", "Character")
    player.button("Level up").click()
    player.write("Experience gained", 3000)
    points = player.window.locator(".wr-tile", has_text="Skill points").locator("b")
    for left, press in [(30, "Raise"), (29, "Raise"), (28, "Lower")]:
        expect(points).to_have_text(str(left))
        player.button(f"{press} Small Guns").click()
    player.field("Show barred perks").check()
    expect(player.window.locator(".wr-entry", has_text="Night Vision")).to_contain_text(
        "needs Perception 6, has 5"
    )
    player.button("Take Gain Agility").click()
    expect(player.window).to_contain_text("Gain Agility ✓")
    assert not table.writes

    player.button("Confirm").dblclick()
    expect(player.locator(".wr-level-up")).to_have_count(0)
    ian = player.character("ian")
    assert (ian["level"], ian["experience"], ian["unspentSkillPoints"]) == (3, 3000, 29)
    assert (ian["skills"][0]["value"], ian["attributes"]["agility"]) == (
        84,
        6,
    )  # 80, a tagged step, and Agility
    player.press(0, "Undo", state="undone")
    assert (player.character("ian")["level"], player.character("ian").get("experience")) == (1, None)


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
    expect(gm.field("Hit points")).to_have_value("30")
    gm.locator(".wr-attack-row button").first.click()
    expect(gm.window).to_contain_text("Thug → Ian")
