"""The combat tracker, which follows the server's fight, and its buttons."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.foundry import GUNMAN, wall

BURNING = [{"kind": "burning", "rounds": 5}]
BRAWLER = {
    "skills": [{"skill": "UNARMED", "value": 190}],
    "stats": {"maxHitPoints": 30, "maxActionPoints": 7},
}


def begun(table, *names):
    table.line_up(*names)
    gm = table.join("gm")
    gm.combat("startCombat()")
    return gm


def end_early(gm, winner="Nobody: they break off", button="End the fight"):
    """Press End Combat and answer its question. Return the answers that it offered."""
    gm.run("() => void (window.ending = game.combats.get('fight').endCombat())")
    dialog = gm.locator("dialog")
    dialog.get_by_label("Winner").select_option(label=winner)
    offered = dialog.locator("option").all_text_contents()
    dialog.get_by_role("button", name=button).click()
    gm.run("ending")
    return offered


def test_initiative_is_rolled_once_and_ties_go_to_the_higher_sequence(table):
    # With one seed, each call's first d20 is the same. The boss, typed in by hand, is made to tie with Ian.
    table.give("ian", stats={"sequence": 14})
    table.world["Combatant"]["thug"]["hidden"] = True
    gm, player = table.join("gm"), table.join("player")
    player.run("""async () => {
        const combat = game.combats.get('fight');
        await Promise.all([combat.rollInitiative('ian'), combat.rollInitiative('ian')]);
        await combat.rollInitiative('ian');
    }""")
    (card,) = table.stored_cards()
    face = card["report"]["rolls"][0]["face"]
    table.write("Combatant", boss={"initiative": face + 14})
    gm.combat("rollInitiative(['thug'])")
    order = player.run("game.combats.get('fight').turns.map(({id, initiative}) => [id, initiative])")
    assert order == [["ian", face + 14], ["boss", face + 14], ["thug", face + 10]]
    assert (gm.cards.count(), player.cards.count()) == (2, 1)


def test_a_fight_from_initiative_to_experience(table):
    table.give("ian", stats={"sequence": 60, "maxHitPoints": 40, "maxActionPoints": 8})
    table.world["Token"]["boss"]["delta"] = {"system": {"hitPoints": {"value": -5}}}
    table.world["Combatant"]["thug"]["hidden"] = True
    table.world["User"]["assistant"]["flags"] = {"wasteland-rules": {"language": "zh"}}
    gm, player = table.join("gm"), table.join("player")
    gm.combat("startCombat()")
    assert player.whose_turn() == (1, "ian")
    expect(player.cards).to_contain_text("Ian has initiative")
    expect(player.cards).not_to_contain_text("Thug")
    expect(gm.cards.last).to_contain_text("Thug has initiative")

    gm.hurt("thug", 35)
    for target in ("boss", "thug"):
        player.shoot("ian", target)
        gm.cards.last.get_by_role("button", name="Apply").click()
        gm.settle()
    expect(player.locator("#chat")).to_contain_text("The fight is over: the friendly side won.")
    gm.combat("endCombat()")
    chinese = "".join(card["translations"]["zh"]["summary"] for card in table.stored_cards())
    assert "战斗结束：友方获胜。" in chinese
    assert "胜者是友方。" in chinese
    assert (table.stored("Combat"), gm.character("ian")["experience"]) == ({}, 400)  # 200 for each of level 1
    expect(gm.warnings).to_be_empty()


def test_the_gm_says_who_won_after_a_surrender(table):
    table.world["Token"]["tycho"]["disposition"] = 0
    gm = begun(table, "ian", "boss", "thug", "tycho")
    gm.hurt("thug", 99)
    offered = end_early(gm, "The hostile side", button="Close")
    assert offered == ["Nobody: they break off", "The friendly side", "The hostile side", "Tycho"]
    assert gm.whose_turn() == (1, "ian")
    end_early(gm, "The friendly side")
    expect(gm.cards.last).to_contain_text("The winner is the friendly side.")
    assert (table.stored("Combat"), gm.character("ian")["experience"]) == ({}, 200)  # for one of level 1
    expect(gm.warnings).to_be_empty()


def test_the_encounters_light_is_shown_and_holds_for_attacks_checks_and_played_turns(table):
    gm = begun(table, "ian", "boss")
    player = table.join("player")
    expect(player.tracker).not_to_contain_text("Light")
    gm.tracker.get_by_label("Light").select_option("DIM")
    expect(player.tracker).to_contain_text("Light: Dim")
    gm.open_sheet("ian")
    gm.button("Check Luck").click()
    expect(gm.window).to_contain_text("Light: Dim")

    player.aim("ian", "boss")
    player.window.get_by_text("Light: Dim").click()
    player.field("Light").select_option("DARK")
    player.aim("ian", "boss")
    expect(player.window).to_contain_text("Light: Dim")
    player.roll()
    gm.combat("autoPlay()")
    by_hand, played = (
        [each["value"] for each in card["report"]["modifiers"] if each["rule"] == "poor-light"]
        for card in table.stored_cards()
        if card["title"] in ("Attack", "Ian's turn")
    )
    assert by_hand == played[:1] == [-20]


def test_the_server_says_whose_turn_it_is(table):
    table.give("ian", conditions=BURNING)
    table.world["Token"]["boss"]["delta"] = {
        "system": {"snapshot": json.dumps({"conditions": [{"kind": "unconscious", "rounds": 9}]})}
    }
    table.world["Token"]["thug"]["delta"] = {"system": {"actionPoints": {"value": 0}}}
    gm = begun(table, "ian", "boss", "thug")
    assistant, player = table.join("assistant"), table.join("player")
    table.page.evaluate("""async () => {
        const press = (user) => frames[user].game.combats.get('fight').nextTurn();
        await Promise.all(['player', 'assistant', 'player'].map(press));
    }""")
    assert (player.whose_turn(), player.character("thug")["actionPoints"]) == ((1, "thug"), 7)
    (card,) = table.stored_cards()
    assert player.hit_points("ian") == 40 - card["report"]["rolls"][0]["face"]
    assert "Boss cannot act" in card["report"]["summary"]
    assert {user for user, _ in table.writes} == {"gm"}

    before = table.writes
    player.aim("ian", "thug")
    player.trigger.click()
    expect(player.window.get_by_role("alert")).to_contain_text("Thug's turn, and not Ian's")
    player.open_sheet("ian")
    for name in ("Move", "Reload Pistol", "End turn"):
        player.button(name).click()
    expect(player.warnings.get_by_text("it is Thug's turn, and not Ian's")).to_have_count(3)
    assert table.writes == before

    # An ambusher is not named.
    table.write("Combatant", thug={"hidden": True})
    before = table.writes
    for name in ("Move", "Reload Pistol", "End turn"):
        player.button(name).click()
    player.combat("nextTurn()")
    expect(player.warnings.get_by_text("It is not your turn.", exact=True)).to_have_count(4)
    assert table.writes == before

    assistant.combat("previousTurn()")
    assert (gm.whose_turn(), gm.hit_points("ian"), gm.character("ian")["conditions"]) == (
        (1, "ian"),
        40,
        BURNING,
    )
    expect(player.cards).to_have_attribute("data-state", "undone")
    expect(player.cards).to_contain_text("Undone")
    player.field("Stance").select_option("CROUCHING")
    expect(player.field("Action points")).to_have_value("6")
    player.button("End turn").click()
    player.settle()
    assert gm.whose_turn() == (1, "thug")


def test_an_attack_is_applied_only_in_its_turn_which_only_a_gm_passes_without_it(table):
    table.give("ian", conditions=BURNING)
    table.world["User"]["assistant"]["flags"] = {"wasteland-rules": {"language": "zh"}}
    gm = begun(table, "ian", "boss")
    player = table.join("player")
    player.shoot("ian", "boss")
    player.combat("nextTurn()")
    expect(player.warnings).to_contain_text("Ian's attack is waiting for a GM")
    gm.combat("nextTurn()")
    burnt = table.stored_cards()[-1]
    assert re.search("[\u4e00-\u9fff]", burnt["translations"]["zh"]["summary"])
    assert burnt["translations"]["zh"]["rolls"] == burnt["report"]["rolls"]
    gm.press(0, "Apply")
    expect(gm.warnings).to_contain_text("it is Boss's turn, and not Ian's")
    gm.combat("previousTurn()")
    gm.press(0, "Apply", state="applied")
    player.combat("nextTurn()")
    assert (gm.whose_turn(), gm.hit_points("boss")) == ((1, "boss"), 20)


def test_rounds_go_forwards_and_back_and_a_turn_can_be_delayed(table):
    table.give("ian", conditions=BURNING)
    gm = begun(table, "ian", "boss", "thug")
    gm.combat("nextRound()")
    gm.combat("nextRound()")
    assert (gm.whose_turn(), gm.character("ian")["conditions"][0]["rounds"]) == ((3, "ian"), 3)
    gm.combat("previousRound()")
    assert gm.whose_turn() == (2, "thug")
    gm.combat("nextTurn()")

    gm.run("async () => void (await token('ian').actor.modifyTokenAttribute('actionPoints', 3))")
    gm.tracker.get_by_role("button", name="Delay").click()
    gm.settle()
    assert gm.run("game.combats.get('fight').turns.map(({id}) => id)") == ["boss", "thug", "ian"]
    gm.combat("nextTurn()")
    gm.combat("nextTurn()")
    assert (gm.whose_turn(), gm.character("ian")["actionPoints"]) == ((3, "ian"), 3)
    expect(gm.warnings).to_be_empty()


def test_combatants_come_and_go_and_an_encounter_outlasts_a_lost_server(table, page_errors):
    table.world["Token"]["thug"]["delta"] = {"system": {"actionPoints": {"value": 0}}}
    gm = begun(table, "ian", "boss", "thug")
    gm.combat("nextTurn()")
    table.write("Combatant", boss=None)
    gm.settle()
    assert (gm.whose_turn(), gm.character("thug")["actionPoints"]) == ((1, "thug"), 7)
    table.write("Combatant", tycho={"tokenId": "tycho", "initiative": None, "hidden": False})
    expect(gm.cards).to_have_text(re.compile("Tycho joins the fight"))
    gm.settle()
    assert table.stored("Combatant")["tycho"]["initiative"]
    assert gm.whose_turn() == (1, "thug")

    table.page.route("**/v1/**", lambda route: route.abort("connectionrefused"))
    gm.combat("nextTurn()")
    end_early(gm)
    expect(gm.warnings).to_contain_text("The encounter has been kept")
    assert gm.whose_turn() == (1, "thug")
    end_early(gm)
    assert table.stored("Combat") == {}
    page_errors[:] = [error for error in page_errors if "ERR_CONNECTION_REFUSED" not in error]


def test_an_npc_plays_its_turn_round_a_window_and_the_tracker_takes_it_back(table):
    table.give("raider", **BRAWLER)
    table.world["Token"]["boss"]["x"] = 300
    table.world["Wall"]["window"] = wall(2, (-20, 1), sight=0)
    gm = begun(table, "boss", "ian")
    player = table.join("player")
    expect(player.tracker.get_by_role("button")).to_have_count(0)
    gm.tracker.get_by_role("button", name="Play this turn").dblclick()
    expect(player.cards).to_contain_text("Boss's turn")
    gm.settle()
    # The way round is by the second row, and ends beside Ian.
    x, y = table.place_of("boss")
    assert x <= 100
    assert y == 100
    assert (gm.whose_turn(), gm.hit_points("ian") < 40) == ((1, "ian"), True)
    expect(player.tracker.get_by_role("button")).to_have_text(["Delay"])

    gm.combat("previousTurn()")
    assert (gm.whose_turn(), gm.hit_points("ian"), table.place_of("boss")) == ((1, "boss"), 40, (300, 0))
    expect(gm.warnings).to_be_empty()


def test_a_played_turn_that_ends_the_fight_is_taken_back_like_any_other(table):
    table.give("raider", **GUNMAN)
    table.world["Actor"]["ian"]["system"]["hitPoints"]["value"] = 3
    gm = begun(table, "ian", "boss")
    gm.combat("nextTurn()")
    gm.combat("autoPlay()")
    expect(gm.cards.last).to_contain_text("The fight is over")
    gm.combat("previousTurn()")
    assert (gm.whose_turn(), gm.hit_points("ian")) == ((1, "boss"), 3)
    assert [card["state"] for card in table.stored_cards()] == ["undone", "undone"]
    gm.combat("previousTurn()")
    assert gm.whose_turn() == (1, "ian")
    expect(gm.warnings).to_be_empty()


@pytest.mark.parametrize(("column", "walks"), [(-1, False), (-3, True)])
def test_on_a_coarse_grid_a_brawler_fights_from_the_next_space(table, column, walks):
    table.give("raider", **BRAWLER)
    table.world["Scene"]["camp"]["grid"]["distance"] = 2
    table.world["Token"]["boss"]["x"] = column * 100
    gm = begun(table, "boss", "ian")
    gm.combat("autoPlay()")
    assert max(map(abs, table.place_of("boss"))) == 100
    assert ("Boss moves" in table.stored_cards()[0]["report"]["summary"]) == walks
    assert walks or gm.hit_points("ian") < 40


def test_things_are_handed_over_as_far_as_an_attack_measures(table):
    table.give("ian", inventory=[{"catalogId": "stimpak", "quantity": 3}], stats={"maxActionPoints": 30})
    table.world["Scene"]["camp"]["grid"] |= {"distance": 5, "units": "ft"}
    table.world["Token"]["tycho"] |= {"x": 100, "y": 0, "width": 2, "height": 2, "elevation": 100}
    table.world["Wall"]["door"] = wall(1, door=1, ds=1)
    gm = begun(table, "ian", "tycho", "boss")

    def give():
        gm.run("""() => void Hooks.call('dropActorSheetData', token('tycho').actor, null,
            {type: 'wasteland-rules', actor: 'Actor.ian', name: 'Stimpak',
             item: {catalogId: 'stimpak', quantity: 1}})""")

    give()
    expect(gm.warnings).to_contain_text("Tycho is 31 m away")  # 30.5 up, 2.3 across and 0.8 down
    table.write("Token", tycho={"elevation": 0})
    table.write("Wall", door={"ds": 0})
    give()
    expect(gm.warnings).to_contain_text("a wall is between")
    table.write("Wall", door={"ds": 1})
    give()
    expect(gm.cards).to_contain_text("Give")
    gm.run("""async () => {
        game.user.targets = new Set([token('tycho').object]);
        await token('tycho').actor.modifyTokenAttribute('hitPoints', 5);
    }""")
    gm.open_sheet("ian")
    gm.button("Take a chem").click()
    gm.button("Give Tycho Stimpak").click()
    expect(gm.cards).to_have_count(2)
    assert gm.hit_points("tycho") > 5
    assert table.place_of("tycho") == (100, 0)


def test_an_npc_leaves_alone_those_out_of_its_reach(table):
    table.give("raider", **GUNMAN)
    table.world["Token"]["ian"] |= {"x": 500, "elevation": 30}
    gm = begun(table, "boss", "ian", "tycho")
    gm.combat("autoPlay()")
    assert (gm.hit_points("ian"), table.place_of("ian"), gm.hit_points("tycho") < 40) == (40, (500, 0), True)
    expect(gm.warnings).to_be_empty()


def test_the_gms_are_told_how_hard_an_encounter_is(table):
    table.line_up("boss", "ian")
    table.world["Token"]["boss"]["x"] = 900
    table.give(
        "ian",
        stats={"maxHitPoints": 900, "maxActionPoints": 8},
        weapon=GUNMAN["weapon"] | {"damageBonus": 99},
    )
    table.world["Actor"]["ian"]["system"]["hitPoints"]["value"] = 900
    table.world["Wall"]["door"] = wall(3, door=1)
    gm, player = table.join("gm"), table.join("player")
    gm.tracker.get_by_label("Light").select_option("OVERCAST")
    expect(player.tracker).to_contain_text("Light: Overcast")
    with table.page.expect_request("**/v1/simulate-fight") as sent:
        gm.tracker.get_by_role("button", name="Rate").click()
    expect(gm.cards).to_contain_text("Rating: Trivial")
    expect(gm.cards).to_contain_text("Trivial for the friendly side")
    expect(gm.cards).to_contain_text("Light: Overcast. Ian ends down in 0% of them")
    assert sent.value.post_data_json["lighting"] == "OVERCAST"
    assert (sent.value.post_data_json["map"], player.cards.count()) == ({"walls": []}, 0)
    assert table.writes == [["gm", "Combat"], ["gm", "ChatMessage"]]
