"""Who may do what, what happens when the GM or the server is away, and what is stored."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_until

# What a v13 client can do from its console: send any ticket, and answer for itself when the GM collects.
ASK = """async ([user, kind, request]) => {
    const tab = game.users.get(user).getFlag('wasteland-rules', 'tab');
    CONFIG.queries['wasteland-rules.collect'] = async () => ({request, audience: 'public'});
    return game.users.activeGM.query('wasteland-rules.request', {id: 'x', kind, user, tab}, {});
}"""


def test_with_no_gm_nothing_changes_and_the_second_gm_can_take_over(table):
    table.line_up("ian", "boss")
    table.join("gm").combat("startCombat()")
    player = table.join("player")
    player.aim("ian", None)
    expect(player.warnings).to_contain_text("Target one token")
    player.aim("ian", "boss")
    expect(player.trigger).to_contain_text("4 AP")
    table.leave("gm")
    player.trigger.click()
    expect(player.window.get_by_role("alert")).to_contain_text("No GM is connected")
    player.hurt("ian", 5)
    player.combat("nextTurn()")
    expect(player.warnings.get_by_text("No GM is connected")).to_have_count(2)
    assert not table.writes

    table.join("assistant")
    expect(player.roll()).to_contain_text("10 damage")
    assert table.writes == [["assistant", "ChatMessage"]]


def test_a_gm_who_is_replaced_in_the_middle_of_a_change_writes_nothing(table):
    assistant = table.join("assistant")
    held = []
    table.page.route("**/v1/batch", lambda route: held.append(route))
    assistant.run("void token('boss').actor.modifyTokenAttribute('hitPoints', -5, true)")
    wait_until(lambda: assistant.run("true") and held, "the server was called")
    table.join("gm")
    held[0].continue_()
    expect(assistant.warnings).to_contain_text("Another GM has taken over")
    assert not table.writes


def test_a_player_reads_their_sheet_with_no_gm(table):
    table.give("ian", inventory=[{"catalogId": "10mm-smg"}])
    table.join("gm").hurt("ian", 7)
    table.join("player").open_sheet("ian", "Gear")
    for user in ("gm", "player"):
        table.leave(user)
    player = table.join("player")
    player.open_sheet("ian")
    expect(player.window.get_by_role("alert")).to_contain_text("No GM is connected")
    expect(player.window.locator(".sheet-pool").first).to_contain_text("33 / 40")
    expect(player.button("To hit 190: show the working")).to_be_visible()
    player.turn_to("Gear")
    expect(player.window.locator(".sheet-packed")).to_contain_text(re.compile(r"10mm SMG.*\d lb"))
    table.join("gm")
    expect(player.field("Hit points")).to_have_value("33")


def test_with_no_server_nothing_changes(table, page_errors):
    gm, player = table.join("gm"), table.join("player")
    player.shoot("ian", "boss")
    table.page.route("**/v1/**", lambda route: route.abort("connectionrefused"))
    gm.press(0, "Apply")
    player.open_sheet("ian")
    expect(player.window).to_contain_text("as it was last saved")
    expect(gm.warnings).to_contain_text("The rules server did not answer")
    expect(player.window).to_contain_text("Nothing has changed. Gamemaster can check")
    expect(player.window.locator(".sheet-pool").first).to_contain_text("40 / 40")
    assert table.writes == [["gm", "ChatMessage"]]

    table.page.unroute("**/v1/**")
    player.button("Try again").click()
    expect(player.window.get_by_role("alert")).to_have_count(0)
    gm.press(0, "Apply", state="applied")
    page_errors[:] = [error for error in page_errors if "ERR_CONNECTION_REFUSED" not in error]


def test_the_key_goes_to_the_server_and_not_into_the_world(table):
    gm = table.join("gm", apiKey="old-world-blues")
    with table.page.expect_request("**/v1/attack") as sent:
        gm.shoot("ian", "boss")
    assert sent.value.headers["x-api-key"] == "old-world-blues"
    assert sent.value.headers["accept-language"] == "en"
    assert gm.run("game.settings.settings.get('wasteland-rules.apiKey').scope") == "client"
    assert "old-world-blues" not in table.page.evaluate("JSON.stringify(world)")


def test_a_player_acts_only_with_what_they_own(table):
    gm, player = table.join("gm"), table.join("player")
    player.shoot("ian", "boss")
    ((message, stored),) = table.stored("ChatMessage").items()
    table.page.evaluate("(forged) => world.write('player', 'ChatMessage', {forged})", stored)
    before = table.writes
    heal = {"actor": "Actor.tycho", "edits": [{"pool": "hitPoints", "add": 5}]}
    shot = {"target": "Scene.camp.Token.boss", "operation": "attack", "options": {}}
    for user, kind, request, reason in [
        ("player", "edit", heal, "You do not own Tycho"),
        ("gm", "edit", heal, "Nobody is waiting"),
        ("player", "attack", shot | {"attacker": "Scene.camp.Token.tycho"}, "You do not own Tycho"),
        (
            "player",
            "act",
            {"actor": "Actor.tycho", "action": "reload", "options": {}},
            "You do not own Tycho",
        ),
        *(
            ("player", kind, {"actor": "Actor.tycho"}, "You do not own Tycho")
            for kind in ("build", "levelUp")
        ),
        ("player", "jointCheck", {"step": {"groupCheck": {"characters": ["Actor.tycho"]}}}, "not own Tycho"),
        ("player", "lookUp", {"operation": "simulateFight", "input": {}}, "no such action"),
        ("player", "initiative", {"combat": "fight", "combatants": ["boss"]}, "You do not own Raider"),
        *(
            ("player", kind, {"combat": "fight"}, "Only a GM")
            for kind in ("startFight", "stepBack", "autoPlay", "rate", "catchUp", "endFight", "resume")
        ),
        (
            "player",
            "give",
            {"giver": "Actor.tycho", "receiver": "Actor.ian", "item": {}},
            "You do not own Tycho",
        ),
        ("player", "loot", {"body": "Scene.camp.Token.ian", "taker": "Actor.tycho"}, "You do not own Tycho"),
        ("player", "apply", {"message": message}, "Only a GM"),
        ("player", "apply", {"message": "forged"}, "gone"),
        ("player", "reveal", {"message": "forged"}, "gone"),
    ]:
        assert reason in player.run(ASK, [user, kind, request])["reason"]
    assert (table.writes, gm.cards.count()) == (before, 1)

    loaded = {"attacker": "Scene.camp.Token.ian", "options": {"dice": [{"purpose": "hit", "faces": [100]}]}}
    player.run(ASK, ["player", "attack", shot | loaded])
    assert not any(die["supplied"] for die in table.stored_cards()[-1]["report"]["rolls"])
    gm.run("game.settings.set('wasteland-rules', 'allowOwnDice', false)")
    own = shot | loaded | {"own": loaded["options"]}
    assert "does not let players" in player.run(ASK, ["player", "attack", own])["reason"]


def test_a_player_keeps_from_the_gm_only_what_changes_nothing_and_deletes_no_card(table):
    gm, player = table.join("gm"), table.join("player")
    for seat in (gm, player):
        seat.run("game.settings.set('core', 'rollMode', 'selfroll')")
    player.run("wastelandRules.check({skill: 'SNEAK', dc: 60}, 'Actor.ian')")
    for count, seat in enumerate((player, gm), 2):
        seat.open_sheet("ian")
        seat.button("Move").click()
        expect(player.locator(".chat-message")).to_have_count(count)
    readers = [message["whisper"] for message in table.stored("ChatMessage").values()]
    assert readers == [["player"], ["gm", "assistant"], ["gm"]]

    player.run("ChatMessage.create({content: 'Hello'})")
    delete = """async () => {
        for (const each of game.messages.filter(({author}) => author.id === 'player')) await each.delete();
    }"""
    player.run(delete)
    expect(player.warnings.get_by_text("Only a GM can delete a card")).to_have_count(2)
    assert len(table.stored("ChatMessage")) == 3
    gm.run(delete)
    assert len(table.stored("ChatMessage")) == 1


def test_fields_that_a_later_server_adds_are_kept(table):
    """The real server's answers, with a new field on each character, which it is then sent back."""
    received = []

    def later_server(route):
        body = route.request.post_data
        if not body:
            return route.continue_()
        received.append(body.count('"mutations":["glowing"]'))
        reply = route.fetch(post_data=body.replace(',"mutations":["glowing"]', ""))
        return route.fulfill(
            response=reply,
            body=reply.text().replace('"dailyUses":[]', '"dailyUses":[],"mutations":["glowing"]'),
        )

    table.page.route("**/v1/**", later_server)
    gm = table.join("gm")
    gm.shoot("ian", "boss")
    gm.press(0, "Apply", state="applied")
    gm.hurt("ian", 1)
    assert gm.character("ian")["mutations"] == gm.character("boss")["mutations"] == ["glowing"]
    assert received[-1] == 1


def test_format_1_opens_and_a_later_format_is_left_alone(table):
    report = {"summary": "Ian is hurt.", "rolls": [], "modifiers": [], "events": []}
    change = {"actor": "Actor.ian", "name": "Ian", "before": {"hitPoints": 33}, "after": {"hitPoints": 40}}
    card = {
        "format": 1,
        "title": "Old",
        "state": "applied",
        "report": report,
        "changes": [change],
        "extra": 1,
    }
    table.world["ChatMessage"] = {
        f"format{number}": {"author": "gm", "content": "<p>Plain</p>", "whisper": [], "speaker": {}}
        | {"flags": {"wasteland-rules": {"card": json.dumps(card | {"format": number})}}}
        for number in (1, 3)
    }
    table.world["Actor"]["tycho"]["system"]["format"] = 2
    gm = table.join("gm")
    expect(gm.locator(".chat-message").last).to_have_text("Plain")
    gm.press(0, "Undo", state="undone")
    assert (gm.hit_points("ian"), table.stored_cards()[0]["extra"]) == (33, 1)
    gm.hurt("tycho", 5)
    expect(gm.warnings).to_contain_text("newer Wasteland Rules system")
    assert table.stored("Actor")["tycho"] == table.world["Actor"]["tycho"]


@pytest.mark.parametrize("generation", [13, 14])
def test_every_condition_can_be_switched_on_a_token_and_foundrys_sight_follows(table, server, generation):
    kinds = {row["kind"] for row in server.http.get("/v1/reference/conditions").json()["rows"]}
    table.generation = generation
    gm = table.join("gm")
    shown = gm.run("Object.values(CONFIG.statusEffects).filter(({hud}) => hud !== false).map(({id}) => id)")
    assert sorted(shown) == sorted({*kinds, "invisible", "fly", "from-a-module"})
    for status in ("invisible", "blinded"):
        gm.run("async (status) => void (await token('ian').actor.toggleStatusEffect(status))", status)
    assert (gm.statuses("ian"), gm.run("token('ian').actor.isBlind")) == ({"invisible", "blinded"}, True)


def test_the_optional_rules_are_world_settings(table, server):
    table.give("raider", stance="PRONE")
    gm, player = table.join("gm"), table.join("player")
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
    for name, switch in schemas["RuleSwitchesInput"]["properties"].items():
        setting = gm.run("(name) => game.settings.settings.get(`wasteland-rules.${name}`).default", name)
        assert f"Default: {json.dumps(setting)}." in switch["description"]

    player.aim("ian", "boss")
    expect(player.window).to_contain_text(re.compile("prone", re.IGNORECASE))
    gm.run("game.settings.set('wasteland-rules', 'stances', false)")
    expect(player.window).not_to_contain_text(re.compile("prone", re.IGNORECASE))
    player.roll()
    assert "prone" not in json.dumps(table.stored_cards()[0]["report"]).lower()
