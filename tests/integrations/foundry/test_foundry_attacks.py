"""Attacks, from the canvas to the card, and what Apply and Undo then do."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.foundry import wall


def test_a_player_sees_the_odds_and_rolls_and_the_gm_applies_and_undoes(table):
    gm, assistant, player = (table.join(user) for user in ("gm", "assistant", "player"))
    player.aim("ian", "boss")
    expect(player.window).to_contain_text("Ian → Boss6 m")
    expect(player.window.locator(".wr-tile").first).to_contain_text("95%")  # all but the five fumbles
    assert not table.writes

    card = player.roll()
    expect(card).to_contain_text("10 damage")
    expect(card.get_by_role("button")).to_have_count(0)
    expect(card).not_to_contain_text("HP 30")  # the player may not see the raider's sheet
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
        for (const apply of frame.document.querySelectorAll('.wr-card [data-confirm]')) apply.click();
}"""


def test_two_gms_applying_two_hits_at_once_land_each_once(table):
    gm, assistant, player = (table.join(user) for user in ("gm", "assistant", "player"))
    player.shoot("ian", "boss")
    assistant.shoot("tycho", "boss")
    table.page.evaluate(PRESS_EVERY_APPLY)
    expect(gm.locator("[data-state=applied]")).to_have_count(2)
    assistant.hurt("thug", 1)  # joins the queue behind the other presses
    assert gm.hit_points("boss") == 10
    expect(gm.cards.last).to_contain_text("HP 20 → 10")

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
        expect(seat.button("Roll for 4 AP")).to_be_enabled()
    table.page.evaluate("""() => {
        for (const user of ['player', 'assistant', 'player'])
            frames[user].document.querySelector('[data-confirm]').click();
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


def test_the_odds_tell_of_an_obstacle_and_of_too_few_ap(table):
    table.give("ian", weapon={"catalogId": "10mm-smg", "loaded": 30})
    table.world["Actor"]["ian"]["system"]["actionPoints"]["value"] = 4
    gm = table.join("gm")
    gm.aim("ian", "boss")
    expect(gm.button("Roll for 4 AP")).to_be_enabled()
    gm.field("Attack").select_option("10mm SMG: Burst")
    expect(gm.button("Roll for 5 AP")).to_be_disabled()
    expect(gm.window.get_by_role("alert")).to_contain_text("too few AP")
    expect(gm.window.locator(".wr-tile").first).to_contain_text("95%")
    gm.write("Full cover", 1)
    expect(gm.window).to_contain_text("An obstacle would take the burst.")


def test_aimed_shots_and_bursts(table):
    table.give("ian", weapon={"catalogId": "10mm-smg", "loaded": 30})
    gm = table.join("gm")
    gm.aim("ian", "boss")
    expect(gm.button("Roll for 4 AP")).to_be_enabled()
    gm.field("Aim").select_option("HEAD")
    expect(gm.button("Roll for 5 AP")).to_be_enabled()
    expect(gm.roll()).to_contain_text("at the head")

    gm.open_sheet("ian")
    gm.button("10mm SMG: Burst").click()
    expect(gm.window).to_contain_text("Ian → Boss")
    gm.roll()
    gm.press(1, "Apply", state="applied")
    assert gm.character("ian")["weapon"]["loaded"] == 20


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
        expect(gm.window.locator(".wr-badge, .wr-problem")).to_contain_text(re.compile(f"(^|scene ){shown}"))


def test_names_stay_text(table):
    name = "<img src=x onerror=alert(1)> [[1d6]] @UUID[Actor.ian]{x} http://a.test"
    table.world["Token"]["boss"]["name"] = table.world["Actor"]["raider"]["name"] = name
    gm = table.join("gm")
    gm.aim("ian", "boss")
    expect(gm.window).to_contain_text(name)
    expect(gm.roll().locator(".wr-summary")).to_contain_text(name)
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
    expect(gm.locator(".chat-message")).to_have_text("???")
    ((name, message),) = table.stored("ChatMessage").items()
    assert message["author"] == "player"
    assert message["speaker"] == {"alias": "Ian", "actor": "ian", "token": "ian", "scene": "camp"}

    # Its author may edit it, and it is then no longer a card.
    card = table.stored_cards()[0] | {"title": "Better"}
    rewrite = (
        "async ([id, card]) => void (await game.messages.get(id).setFlag('wasteland-rules', 'card', card))"
    )
    player.run(rewrite, [name, json.dumps(card)])
    expect(player.cards).to_have_count(0)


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


def test_a_mounted_weapon_and_a_technique_go_with_the_attack(table):
    kick = {"kind": "TECHNIQUE", "technique": "piercing-kick"}
    gun = {"catalogId": "colt-10mm-pistol", "loaded": 6}
    table.give("ian", traits=[{"trait": "mounted-weapon"}], weapon=gun, mountedWeapon=gun, advances=[kick])
    gm = table.join("gm")
    gm.aim("ian", "boss")
    for label, field, value in [
        ("from the mount", "fromMount", True),
        ("Piercing", "techniques", ["piercing-kick"]),
    ]:
        option = gm.field("Attack").locator("option", has_text=label).first.inner_text()
        with table.page.expect_request("**/v1/*-odds") as sent:
            gm.field("Attack").select_option(option)
        assert sent.value.post_data_json[field] == value
    gm.open_sheet("ian", "Gear")
    expect(gm.window).to_contain_text("Mount")
