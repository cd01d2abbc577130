"""Plays a little in each client, as a user does, and returns what the client stored."""

import json

from playwright.sync_api import expect

from tests.support.console import Console, new_window
from tests.support.foundry import Table, install, open_site, served, small_world
from tests.support.packs import pack_text
from tests.support.roll20 import SERVER, Editor


def in_the_console(browser, server, characters):
    """A saved table, and a replay link for each of its logged actions with the dice that it showed."""
    console = Console(new_window(browser).new_page(), server.url).settle()
    table = json.loads(console.download("Save"))
    table["characters"].append(characters["Character"])
    table["astateCharacters"].append(characters["AstateCharacter"])
    console.open_file(json.dumps(table))
    links = []

    def share():
        fragment = console.copy_as("Replay link").partition("#")[2]
        links.append({"operation": console.stored()["log"][-1]["calls"][-1]["operation"], "link": fragment})

    console.visit("homebrew").pick("Half cover hinders attacks", "Off")
    console.visit("fight").pick("Light", "Overcast").press("Start the fight")
    share()
    console.page.locator(".option").first.click()
    console.settle()
    share()
    console.press("Auto-play")
    share()
    console.visit("astate").press("Roll the shot")
    share()
    saved = console.download("Save")
    for each in links:
        each["dice"] = console.visit(each["link"]).page.locator(".die").all_text_contents()
    return saved, links


def in_foundry(browser, server, built, characters):
    """A world's documents, with cards in each state, and a fight under way."""
    with served(install(built, built / "foundry")) as site:
        page = open_site(browser.new_page(viewport={"width": 1040, "height": 760}), site)
        table = Table(page, small_world(), server.url)
        gm = table.join("gm")
        gm.open_sheet("tycho", "About")
        gm.window.locator(".wr-json summary").click()
        own = {
            field: value
            for field, value in characters["Character"].items()
            if field not in ("ref", "name", "position")
        }
        gm.field("The character as JSON").fill(json.dumps(own))
        gm.button("Save").click()
        expect(gm.field("Hit points")).to_have_value(str(own["hitPoints"]))
        gm.combat("rollInitiative(['ian', 'boss', 'thug'])")
        table.write("Combatant", thug={"initiative": 100}, ian={"initiative": 99})
        gm.combat("startCombat()")
        gm.combat("nextTurn()")
        gm.hurt("thug", 1)
        first = gm.cards.count()
        for _ in range(3):
            gm.shoot("ian", "boss")
        gm.press(first, "Apply", state="applied")
        gm.press(first, "Undo", state="undone")
        gm.press(first + 1, "Apply", state="applied")
        return table.page.evaluate("world.tables")


def in_roll20(browser, server, built, characters):
    """The userscript's store, and the file that it exports."""
    editor = Editor(browser.new_page(), built, server).open()
    editor.tab("Setup")
    editor.field("Rules server").fill(SERVER)
    editor.panel.get_by_label("API key").fill("sesame")
    editor.press("Connect")
    editor.tab("Fight")
    editor.press("Add Ian and a raider")
    editor.field("Distance (m)").fill("6")
    editor.attack()
    editor.name_token("Ian's token")
    editor.tab("Setup")
    editor.import_file(
        json.dumps(
            {"format": "wasteland-roll20", "version": 1, "entries": [{"character": characters["Character"]}]}
        )
    )
    editor.unfold("Homebrew packs")
    editor.pick_file(pack_text(), "pack.json", "Choose a file")
    editor.unfold("Optional rules")
    editor.field("Stray rounds from bursts").select_option("Off")
    editor.finish()
    return editor.stored_text(), editor.export_file()
