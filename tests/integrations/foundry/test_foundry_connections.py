"""Several tabs, a GM who drops out, and browsers that will not call the server."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.foundry import Table, open_site, small_world

TWENTY_EDITS = """async (tabs) => {
    const actors = Array.from({length: 20}, (_, at) => frames[tabs[at % tabs.length]].token('ian').actor);
    await Promise.all(actors.map((actor) => actor.modifyTokenAttribute('hitPoints', -1, true)));
}"""


def test_no_edit_is_lost_among_the_tabs_of_a_player_and_a_gm(table):
    tabs = {"gm": "gm", "gm-again": "gm", "player": "player", "player-again": "player"}
    seats = [table.join(user, tab) for tab, user in tabs.items()]
    table.page.evaluate(TWENTY_EDITS, list(tabs))
    assert seats[0].hit_points("ian") == 20
    for seat in seats:
        expect(seat.warnings).to_be_empty()

    table.leave("gm-again")
    seats[2].run("void token('ian').actor.modifyTokenAttribute('hitPoints', -1, true)")
    table.page.wait_for_function("world.timeOut('wasteland-rules.present')")
    seats[2].settle()
    assert seats[2].hit_points("ian") == 19


# Apply writes the journal, Ian, the boss, his token and the card.
@pytest.mark.parametrize("writes", [1, 3, 4])
def test_a_card_applies_once_wherever_its_gm_drops_out(table, writes):
    gm, assistant = table.join("gm"), table.join("assistant")
    gm.run("void (crypto.getRandomValues = (bytes) => bytes.fill(58))")  # it drives the boss 5 m back
    gm.shoot("ian", "boss")
    after = table.stored_cards()[0]["changes"][1]["after"]["hitPoints"]
    table.page.evaluate("(after) => world.dropOut('gm', after)", writes)
    gm.cards.get_by_role("button", name="Apply").dispatch_event("click")
    expect(assistant.cards).to_have_attribute("data-state", "applied")
    assistant.cards.get_by_role("button", name="Apply").dispatch_event("click")
    assistant.settle()
    assert (assistant.hit_points("boss"), table.place_of("boss")) == (after, (1100, 0))
    assert assistant.character("ian")["weapon"]["loaded"] == 5
    assistant.press(0, "Undo", state="undone")
    assert (assistant.hit_points("boss"), table.place_of("boss")) == (30, (600, 0))


def test_a_gm_whose_connection_blinks_during_apply_finishes_it_and_goes_on(table):
    gm, player = table.join("gm"), table.join("player")
    gm.shoot("ian", "boss")
    table.page.evaluate("world.dropOut('gm', 3, true)")
    gm.cards.get_by_role("button", name="Apply").dispatch_event("click")
    expect(player.cards).to_have_attribute("data-state", "applied")
    player.hurt("ian", 1)
    assert (player.hit_points("boss"), player.hit_points("ian")) == (20, 39)


def test_an_icon_that_foundry_refuses_does_not_leave_a_card_to_apply_again(table, page_errors):
    table.world["Actor"]["raider"]["system"]["hitPoints"]["value"] = 5
    gm = table.join("gm")
    gm.run("void (CONFIG.statusEffects = [])")  # as a module might
    gm.shoot("ian", "boss")
    gm.press(0, "Apply", state="applied")
    expect(gm.warnings).to_contain_text("Invalid status")
    assert gm.hit_points("boss") == -5
    page_errors[:] = [error for error in page_errors if "Invalid status" not in error]


def test_a_gm_who_comes_back_finishes_the_turn_with_no_server(table):
    table.give("ian", conditions=[{"kind": "burning", "rounds": 5}])
    table.line_up("ian", "boss")
    gm = table.join("gm")
    gm.combat("startCombat()")
    table.page.evaluate("world.dropOut('gm', 2)")
    gm.run("void game.combats.get('fight').nextTurn()")
    table.page.wait_for_function("!world.isActive('gm')")
    assert table.stored("Combat")["fight"]["turn"] == 0
    gm = table.join("gm", serverUrl="")
    assert (gm.whose_turn(), gm.character("ian")["conditions"][0]["rounds"]) == ((1, "boss"), 4)
    expect(gm.cards).to_have_count(1)


BARRED = [
    ("http://foundry.test", "127.0.0.1:8000", "Serve Foundry over HTTPS, or run the rules server at a"),
    ("https://foundry.test", "localhost:8000", "Gamemaster must let this site reach the local network"),
    ("https://foundry.test", "http://rules.test", "Serve the rules over HTTPS too"),
    ("http://foundry.local", "localhost:8000", "Gamemaster can check the system's settings"),
]


def test_a_browser_that_bars_the_server_is_explained(browser, installed):
    def answer(route):
        address = urlsplit(route.request.url)
        if address.hostname.startswith("foundry."):
            route.fulfill(path=installed / (address.path[1:] or "index.html"))
        else:
            route.abort()

    with browser.new_context() as context:
        context.route("**/*", answer)  # nothing leaves the browser
        page = context.new_page()
        for foundry, rules, advice in BARRED:
            gm = Table(open_site(page, foundry), small_world(), rules).join("gm")
            gm.hurt("ian", 1)
            expect(gm.warnings).to_contain_text(advice)
