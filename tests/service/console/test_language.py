"""The console in Chinese."""

import json
import re
from functools import cache

from playwright.sync_api import expect

from tests.support.console import DESKTOP, PHONE, Console
from wasteland_schema.reference import table_json

# Not the forms of every operation, which are made from the API's own descriptions.
ROUTES = [
    *("sheet/ian", "level-up/ian", "build", "prepare", "prepare/watch", "camp", "astate"),
    *(
        "homebrew",
        "reference",
        "reference/weapons",
        "reference/weapons/desert-eagle",
        "reference/perks",
        "replay",
        "fight",
    ),
]
EXAMPLES_NAMES = "Ian Katja Chief Lookout Bruiser Party Raiders Jack Mara Padded coat"
ABBREVIATIONS = "AC AP AV BMI CC DC DT GM HP MAN NPC RES TK XP"
OTHER_NAMES = "Wasteland Rules state English API REST GraphiQL JSON CSV xlsx ods Ctrl Shift Sport Hawg"
NOT_TRANSLATED = {*EXAMPLES_NAMES.split(), *ABBREVIATIONS.split(), *OTHER_NAMES.split()}

# With what is folded away, and what only a screen reader or a pointer finds.
TEXTS = """() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(noscript)")) {
        for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
        for (const name of ["aria-label", "title", "placeholder", "label"])
            texts.push(element.getAttribute(name) ?? "");
    }
    return texts;
}"""


@cache
def code_and_gear():
    """Code that a note quotes, and the gear whose Chinese name has a maker or a calibre in it."""
    tables = [
        json.loads(table_json(table, [("language", "zh")]))
        for table in ("weapons", "ammunition", "armor", "items", "chems")
    ]
    names = [row["name"] for table in tables for row in table["rows"] if not row["name"].isascii()]
    return re.compile("|".join(["`[^`]+`", *map(re.escape, sorted(names, key=len, reverse=True))]))


def english_on(console):
    return {
        text
        for text in set(console.settle().page.evaluate(TEXTS))
        if set(re.findall(r"[A-Za-z]{2,}", code_and_gear().sub(" ", text))) - NOT_TRANSLATED
    }


def english_in_each_tab(console):
    found = english_on(console)
    for link in console.page.locator("nav.tabs a").evaluate_all("links => links.map(link => link.hash)"):
        found |= english_on(console.visit(link.removeprefix("#")))
    for tab in console.page.locator(".sheet-tabs button, .builder-steps button").all():
        tab.click()
        found |= english_on(console)
    return found


def test_the_menu_turns_the_whole_console_chinese(console):
    assert "Start the fight" in english_on(console)
    console.pick("Language", "中文").reload()
    expect(console.page.locator("html")).to_have_attribute("lang", "zh")
    found = {route: english_in_each_tab(console.visit(route)) for route in ROUTES}
    found["a turn"] = english_in_each_tab(console.press("开始战斗"))
    found["its result"] = english_on(console.press("自动行动"))
    assert {route: texts for route, texts in found.items() if texts} == {}
    assert "Order of turns" in english_on(console.pick("语言", "English"))


def test_a_chinese_browser_starts_in_chinese_until_english_is_picked(open_page, server):
    console = Console(open_page(viewport=DESKTOP, locale="zh-CN"), server.url).settle()
    expect(console.page.get_by_role("link", name="战斗", exact=True)).to_be_visible()
    expect(console.page.locator(".fight-roster .card header > a")).to_have_text(
        ["伊恩", "卡佳", "头目", "哨兵", "打手"]
    )
    console.pick("语言", "English").reload()
    expect(console.page.get_by_role("link", name="Fight", exact=True)).to_be_visible()


def test_a_phone_shows_every_view_and_the_whole_turn_in_either_language(console):
    page = console.page
    page.set_viewport_size(PHONE)
    console.press("Start the fight").page.locator(".option").first.click()
    for language in ("en", "zh"):
        page.locator(".toolbar select").select_option(language)
        console.settle().page.evaluate("scrollTo(0, 0)")
        links = page.locator("#views a").all()
        turn = page.locator(".turn-head .gauge, .turn-last").all()
        assert (len(links), len(turn)) == (7, 3)
        for part in (*links, *turn, page.locator(".option").first):
            expect(part).to_be_in_viewport(ratio=0.99)
