"""Attacks, from the canvas to the card, and what Apply and Undo then do."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.foundry import actor, token, wall
from tests.support.server import wait_until


def test_a_player_sees_the_odds_and_rolls_and_the_gm_applies_and_undoes(table):
    gm, assistant, player = (table.join(user) for user in ("gm", "assistant", "player"))
    player.aim("ian", "boss")
    expect(player.window).to_contain_text("Ian → Boss6 m")
    expect(player.window.locator(".attack-odds dd").first).to_have_text("95%")  # all but the five fumbles
    assert not table.writes

    card = player.roll()
    expect(card).to_contain_text("10 damage")
    expect(card.get_by_role("button")).to_have_count(0)
    expect(card.locator(".result-changes dt")).to_have_text(
        ["Ian"]
    )  # the player may not see the raider's sheet
    (message,) = table.stored("ChatMessage").values()
    thrown = [
        (die["faces"], r["result"])
        for roll in message["rolls"]
        for die in roll["terms"]
        for r in die["results"]
    ]
    assert thrown == [(die["sides"], die["face"]) for die in table.stored_cards()[0]["report"]["rolls"]]
    assert [sides for sides, _ in thrown] == [100, 1]
    assert gm.hit_points("boss") == 30

    assistant.press(0, "Apply", state="applied")
    assert (player.hit_points("boss"), player.hit_points("thug")) == (20, 30)
    assert table.stored("Actor")["raider"] == table.world["Actor"]["raider"]
    assert (player.character("ian")["actionPoints"], player.character("ian")["weapon"]["loaded"]) == (4, 5)
    assert not {"ref", "name", "position", "team"} & player.character("ian").keys()

    gm.press(0, "Undo", state="undone")
    assert (gm.hit_points("boss"), gm.character("ian")["weapon"]["loaded"]) == (30, 6)
    assert {user for user, _ in table.writes} == {"gm"}


PRESS_EVERY_APPLY = """() => {
    for (const frame of Array.from(window.frames))
        for (const card of frame.document.querySelectorAll('#chat wasteland-view'))
            card.shadowRoot.querySelector('footer .strong')?.click();
}"""


def test_two_gms_applying_two_hits_at_once_land_each_once(table):
    gm, assistant, player = (table.join(user) for user in ("gm", "assistant", "player"))
    player.shoot("ian", "boss")
    assistant.shoot("tycho", "boss")
    table.page.evaluate(PRESS_EVERY_APPLY)
    expect(gm.locator("[data-state=applied]")).to_have_count(2)
    assistant.hurt("thug", 1)  # joins the queue behind the other presses
    assert gm.hit_points("boss") == 10
    expect(gm.cards.last).to_contain_text("Hit points20 → 10")

    gm.press(0, "Undo")
    expect(gm.warnings).to_contain_text("Boss has changed since")
    assert (gm.hit_points("boss"), gm.character("ian")["actionPoints"]) == (10, 4)
    gm.press(1, "Undo", state="undone")
    gm.press(0, "Undo", state="undone")
    assert gm.hit_points("boss") == 30


def test_simultaneous_hits_add_up_when_applied_at_once(table):
    gm, assistant, player = (table.join(user) for user in ("gm", "assistant", "player"))
    gm.run("game.settings.set('wasteland-rules', 'applyAtOnce', true)")
    for seat, attacker in ((player, "ian"), (assistant, "tycho")):
        seat.aim(attacker, "boss")
        expect(seat.trigger).to_contain_text("4 AP")
    table.page.evaluate("""() => {
        for (const user of ['player', 'assistant', 'player'])
            frames[user].document.querySelector('.application wasteland-view')
                .shadowRoot.querySelector('.attack-button').click();
        frames.gm.token('boss').actor.modifyTokenAttribute('hitPoints', -3, true);
    }""")
    expect(gm.locator("[data-state=applied]")).to_have_count(2)
    player.hurt("ian", 1)
    assert (gm.hit_points("boss"), gm.cards.count()) == (7, 2)


def test_a_stale_card_is_worked_out_again_or_refused(table):
    gm = table.join("gm")
    for attacker in ("ian", "tycho"):
        gm.shoot(attacker, "boss")
    gm.hurt("boss", 35)  # at -5, ten more is past the -10 at which he dies
    gm.cards.first.get_by_role("button", name="Apply").dblclick()
    expect(gm.cards.first).to_contain_text("worked out again")
    assert (gm.hit_points("boss"), gm.statuses("boss")) == (-15, {"dead"})

    gm.press(1, "Apply")
    expect(gm.warnings).to_contain_text("dead")
    assert gm.character("tycho")["actionPoints"] == 8

    gm.run("async () => void (await token('ian').actor.toggleStatusEffect('blinded'))")
    gm.press(0, "Undo", state="undone")
    assert (gm.statuses("boss"), gm.character("boss")["conditions"]) == ({"dying"}, [])
    assert gm.character("ian")["conditions"] == [{"kind": "blinded"}]


def test_a_card_is_refused_once_its_turn_has_passed(table):
    table.line_up("ian", "boss")
    gm = table.join("gm")
    gm.shoot("ian", "boss")
    gm.combat("startCombat()")
    index = gm.cards.count()
    gm.shoot("ian", "boss")
    gm.combat("nextTurn()")
    gm.press(0, "Apply")
    expect(gm.warnings).to_contain_text("it is Boss's turn")
    gm.combat("nextTurn()")
    gm.press(index, "Apply")
    expect(gm.warnings).to_contain_text("rolled in round 1, and its turn has passed")
    assert (gm.whose_turn(), gm.character("ian")["actionPoints"], gm.hit_points("boss")) == (
        (2, "ian"),
        8,
        30,
    )


def test_a_token_that_cannot_be_played_is_named_and_stops_only_what_would_strike_it(table):
    table.give("ian", weapon={"catalogId": "frag-grenade"}, skills=[{"skill": "THROWING", "value": 190}])
    table.give("tycho", weapon={"catalogId": "mine:zapper"})
    table.world["Actor"]["junk"] = actor("Junk", {}, 1, 1)
    table.world["Actor"]["junk"]["system"]["snapshot"] = "{"
    table.world["Token"]["junk"] = token("Junk", "junk", 0, 90, linked=True)
    table.world["Token"]["tycho"] |= {"x": 600, "y": 100}
    gm = table.join("gm")
    gm.aim("ian", "boss")
    expect(gm.window).to_contain_text("they take up: Junk and Tycho.")
    gm.trigger.click()
    expect(gm.window.get_by_role("alert")).to_contain_text(re.compile("would strike Tycho.*homebrew “mine”"))
    table.write("Token", tycho={"x": 9000})
    gm.roll()
    gm.press(0, "Apply", state="applied")
    assert [change["name"] for change in table.stored_cards()[0]["changes"]] == ["Ian", "Boss"]
    gm.open_sheet("tycho")
    expect(gm.window.locator(".wr-json")).to_be_visible()


def test_only_those_who_may_see_a_targets_sheet_are_told_its_hit_points(table):
    table.world["Actor"]["raider"]["system"]["hitPoints"]["value"] = 9
    gm, player = table.join("gm"), table.join("player")
    for seat in (player, gm):
        seat.aim("ian", "boss")
        expect(seat.window.locator(".attack-chart")).to_be_visible()
    expect(gm.window).to_contain_text("9 HP left")
    expect(player.window).not_to_contain_text("HP left")


def test_what_is_chosen_in_the_form_goes_with_the_attack(table):
    smg = {"catalogId": "10mm-smg", "loaded": 30}
    table.give("ian", backpackWeapon=smg, stats={"maxHitPoints": 40, "maxActionPoints": 12})
    table.world["Actor"]["ian"]["system"]["actionPoints"]["value"] = 12
    gm = table.join("gm")
    gm.aim("ian", "boss")
    gm.field("Aim at").select_option("HEAD")
    gm.window.get_by_text("Circumstances").click()
    gm.field("Light").select_option("DIM")
    card = gm.roll()
    expect(card).to_contain_text("Attack, aimed: Head")
    card.get_by_text("The working").click()
    card.get_by_role("button", name=re.compile("dim", re.IGNORECASE)).click()
    expect(gm.locator("dialog h3")).to_contain_text(re.compile("light", re.IGNORECASE))
    gm.locator("dialog").get_by_role("button", name="Close").click()

    gm.open_sheet("ian")
    gm.button("Attack with 10mm SMG: Burst").click()
    expect(gm.window).to_contain_text("It is taken in hand first")
    gm.roll()
    gm.press(2, "Apply", state="applied")
    assert gm.character("ian")["weapon"] == smg | {"loaded": 20}


def test_a_player_is_asked_for_their_own_dice_which_apply_then_keeps(table):
    table.line_up("ian", "boss")
    gm, player = table.join("gm"), table.join("player")
    player.aim("ian", "boss")
    player.window.get_by_label("Roll my own dice").check()
    player.trigger.click()
    prompt = player.locator("dialog")
    expect(prompt).to_contain_text("Ian rolls 1d100")
    prompt.get_by_label("The face").press_sequentially("42")
    assert (gm.locator("dialog").count(), table.writes, player.run("ownKeys")) == (0, [], [])
    prompt.get_by_label("The face").press("Enter")
    prompt.filter(has_text="1d1Close").get_by_role("button", name="Let the server roll the rest").click()
    gm.press(0, "Apply", state="applied")
    expect(gm.cards.locator(".die.own")).to_have_text("42")
    assert gm.hit_points("boss") == 20

    gm.combat("startCombat()")
    player.run("void wastelandRules.check({skill: 'SNEAK', dc: 60}, 'Actor.ian')")
    prompt.get_by_label("The face").fill("61")
    prompt.get_by_label("The face").press("Enter")
    expect(gm.cards.last.locator(".die.own")).to_have_text("61")


def test_each_user_reads_their_own_language(table):
    chinese = re.compile("[\u4e00-\u9fff]")
    gm, player = table.join("gm"), table.join("player", language="cn")
    player.aim("ian", "boss")
    expect(player.trigger).to_contain_text(chinese)
    card = player.roll()
    for part in ("h2", ".summary", ".result-verdict"):
        expect(card.locator(part)).to_contain_text(chinese)
    gm.press(0, "Apply", state="applied")
    expect(card.locator(".summary")).to_contain_text(chinese)
    expect(gm.cards).to_contain_text("10 damage")
    expect(gm.cards).not_to_contain_text(re.compile(f"{chinese.pattern}|worked out again"))
    player.hurt("tycho", 1)
    expect(player.warnings).to_contain_text(chinese)
    assert chinese.search(table.stored("Actor")["ian"]["system"]["sheet"])
    assert chinese.search(player.run("CONFIG.statusEffects[0].name"))


def test_a_grenade_hurts_those_on_the_canvas_but_not_the_hidden(table):
    table.give("ian", weapon={"catalogId": "frag-grenade"}, skills=[{"skill": "THROWING", "value": 190}])
    tokens = table.world["Token"]
    tokens["thug"]["y"] = 100
    tokens["lurker"] = tokens["thug"] | {"name": "Lurker", "hidden": True}
    tokens["double"] = tokens["tycho"] | {"y": 900}
    gm = table.join("gm")
    gm.shoot("ian", "boss")
    gm.press(0, "Apply", state="applied")
    (card,) = table.stored_cards()
    damage = next(die["face"] for die in card["report"]["rolls"] if die["purpose"] == "damage") + 22
    assert [gm.hit_points(name) for name in ("boss", "thug", "lurker", "tycho")] == [
        30 - damage,
        30 - damage // 2,
        30,
        40,
    ]
    assert [change["name"] for change in card["changes"]] == ["Ian", "Boss", "Thug"]
    assert "Lurker" not in json.dumps(card)


def test_scenes_are_measured_in_their_own_units(table):
    table.world["Token"]["thug"] |= {"x": 100, "y": 100, "width": 2, "height": 2}
    gm = table.join("gm")
    for distance, units, target, shown in [
        (5, "ft", "boss", "9 m"),
        (5, "Ft.", "thug", "1 m"),
        (2, "yards", "boss", "11 m"),
        (1, "parsecs", "boss", 'Camp is measured in "parsecs"'),
    ]:
        table.write("Scene", camp={"grid": {"distance": distance, "units": units}})
        gm.aim("ian", target)
        expect(gm.window.locator(".wr-attack .tag, .refusal")).to_contain_text(
            re.compile(f"(^|scene ){shown}")
        )


def test_names_stay_text(table):
    name = "<img src=x onerror=alert(1)> [[1d6]] @UUID[Actor.ian]{x} http://a.test"
    table.world["Token"]["boss"]["name"] = table.world["Actor"]["raider"]["name"] = name
    gm = table.join("gm")
    gm.aim("ian", "boss")
    expect(gm.window).to_contain_text(name)
    expect(gm.roll().locator(".summary")).to_contain_text(name)
    assert name in gm.locator(".chat-message").get_attribute("data-fallback").replace("\u2060", "")
    gm.press(0, "Apply", state="applied")
    gm.hurt("boss", 1)
    gm.press(0, "Undo")
    expect(gm.warnings).to_contain_text(name)
    expect(gm.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    ("generation", "setting", "blind"), [(13, "rollMode", "blindroll"), (14, "messageMode", "blind")]
)
def test_a_blind_roll_is_for_the_gms_in_v13_and_v14(table, generation, setting, blind):
    table.generation = generation
    gm, player = table.join("gm"), table.join("player")
    player.run("(given) => game.settings.set('core', ...given)", [setting, blind])
    player.shoot("ian", "boss")
    expect(gm.cards).to_have_count(1)
    expect(player.locator(".chat-message")).to_have_text("???")
    player.run("async () => void (await token('ian').actor.toggleStatusEffect('burning'))")
    assert gm.statuses("ian") == {"burning"}


def test_a_card_is_its_rollers_and_speaks_for_the_token(table):
    gm, player = table.join("gm"), table.join("player")
    player.run("game.settings.set('core', 'rollMode', 'selfroll')")
    expect(player.shoot("ian", "boss")).to_contain_text("10 damage")
    expect(gm.cards).to_contain_text("10 damage")
    ((name, message),) = table.stored("ChatMessage").items()
    assert message["author"] == "player"
    assert message["speaker"] == {"alias": "Ian", "actor": "ian", "token": "ian", "scene": "camp"}

    # It stays a card when a module of its author's writes to it, and when they press Reveal To Everyone.
    update = "([id, change]) => void game.messages.get(id).update(change)"
    for change in ({"flags": {"a-module": {"seen": True}}}, {"whisper": [], "blind": False}):
        player.run(update, [name, change])
    wait_until(lambda: table.stored("ChatMessage")[name]["whisper"] == [], "the card was revealed")
    gm.settle()
    gm.press(0, "Apply", state="applied")
    table.write("ChatMessage", **{name: {"whisper": ["gm"], "blind": True}})
    player.run(update, [name, {"whisper": [], "blind": False}])
    expect(player.warnings).to_contain_text("Only a GM")

    # Foundry's server lets its author write anything, and it is then no longer a card.
    card = json.dumps(table.stored_cards()[0] | {"title": "Better"})
    rewritten = {name: {"flags": {"wasteland-rules": {"card": card}}}}
    table.page.evaluate("(changes) => world.write('player', 'ChatMessage', changes)", rewritten)
    expect(gm.cards).to_have_count(0)


def test_initiative_and_loot_speak_for_an_unlinked_token_and_not_its_base_actor(table):
    gm = table.join("gm")
    gm.combat("rollInitiative('thug')")
    gm.hurt("ian", 60)
    gm.aim("boss", "ian", "wastelandLoot")
    expect(gm.cards).to_have_count(2)
    assert [message["speaker"] for message in table.stored("ChatMessage").values()] == [
        {"alias": name.title(), "actor": "raider", "token": name, "scene": "camp"}
        for name in ("thug", "boss")
    ]


def test_knockback_moves_the_token_as_far_as_a_wall_and_undo_puts_it_back(table):
    def place():
        return list(table.place_of("boss"))

    table.world["Scene"]["camp"]["grid"] |= {"distance": 5, "units": "ft"}
    gm = table.join("gm")
    # This seed's dice are 98 to hit, 3 on the critical table, and 5 m back: 3.28 spaces of 5 ft.
    gm.run("void (crypto.getRandomValues = (bytes) => bytes.fill(58))")
    gm.shoot("ian", "boss")
    assert place() == [600, 0]
    gm.press(0, "Apply", state="applied")
    assert place() == [900, 0]
    gm.press(0, "Undo", state="undone")
    assert place() == [600, 0]

    table.write("Wall", window=wall(8, sight=0))
    gm.press(0, "Apply", state="applied")
    assert place() == [700, 0]
    table.write("Token", boss={"y": 300})
    gm.press(0, "Undo", state="undone")
    assert place() == [700, 300]
    expect(gm.warnings).to_be_empty()

    gm.run("canvas.viewed = 'vault'")
    table.write("Token", boss={"x": 600, "y": 0})
    table.write("Wall", window={"sight": 20})
    gm.press(0, "Apply", state="applied")
    assert place() == [700, 0]
