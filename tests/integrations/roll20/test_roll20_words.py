"""The panel and its cards speak the player's language, and names in them stay text."""

import json

from playwright.sync_api import expect

from tests.support.roll20 import NASTY, Editor
from wasteland_schema import call
from wasteland_service.console_words import words_of

NASTIER = "%{x|y} #macro [a](!b) *c* <img src=x> &#64;{x|hp} %NEWLINE% Ж☢🎲"


def test_the_panel_and_its_cards_start_in_the_browsers_language(open_page, built, server, store):
    words = json.loads(words_of("zh"))["messages"]

    def chinese(english):
        return words.get(english, [english])[0]

    editor = Editor(open_page(locale="zh-CN"), built, server).open(store)
    expect(editor.field(chinese("Aim at")).locator("[value=HEAD]")).to_have_text(words["Aim\x04head"][0])
    editor.attack()
    [card] = editor.chat("cards")
    [sent] = editor.sent("attack")
    assert card[chinese("Result")] == call("attack", sent | {"language": "zh"})["summary"]
    assert not card[chinese("Result")].isascii()

    editor.panel.get_by_role("navigation").get_by_role("button").last.click()
    editor.field(chinese("Language")).select_option("en")
    assert editor.open().tab("Fight").press("Start turn").startswith("Ian starts")


def test_names_stay_text(editor, store):
    store["entries"][1]["character"]["name"] = f"{NASTIER}\n/roll 1d20"
    editor.open(store, tab="sheet").name_token(NASTY)
    editor.press("About")
    editor.field("Name").fill(NASTY)
    editor.tab("Fight").attack()

    [card] = editor.chat("cards")
    assert card["name"] == f"{NASTY}: Single shot"
    assert f"{NASTIER} /roll 1d20" in card["Result"] + card["Events"]
    assert len(editor.chat("commands")) == 3
    assert editor.chat("expanded") == editor.chat("plain") == []
    expect(editor.page.locator("img")).to_have_count(0)

    editor.page.get_by_label("Chat").fill(NASTY)
    editor.page.get_by_role("button", name="Send").click()
    assert editor.chat("expanded") == ["[[1d1]]", "@{x|hp}", "?{q}"], (
        "the stand-in acts on what is not escaped"
    )
