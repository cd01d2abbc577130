"""The reference reads as a rulebook: in words, with cards, chapters, an index, links and a search."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import PHONE

# Every page that a link leads to from the contents, as its view describes it. Drawing them all would be slow.
WALK = """async () => {
    const names =
        ["reference/view", "reference/book", "reference/cells", "shared/table-titles", "shared/host"];
    const [{ referenceView }, { layouts, linksIn, detailsOf }, { cell }, { groupOf }, { host }] =
        await Promise.all(names.map((name) => import(`./console/${name}.js`)));
    const texts = (view) => typeof view === "string" ? [view] : view.children.flatMap(texts);
    const pages = {};
    const addresses = new Set(["#reference"]);
    for (const address of addresses) {
        const view = referenceView(...address.split("/").slice(1).map(decodeURIComponent));
        pages[address] = texts(view).join(" ");
        for (const link of linksIn(view)) if (link.startsWith("#reference")) addresses.add(link);
    }
    const tables = {};
    for (const [name, { rows }] of Object.entries(host.reference().tables)) {
        const layout = layouts().get(name);
        const columns = layout ? [...layout.columns, ...detailsOf(layout)] : [];
        const unread = new Set(rows.flatMap((row) => Object.keys(row).slice(1)));
        const get = (row, field) => (unread.delete(field), row[field]);
        for (const row of rows) for (const column of columns) cell(column, new Proxy(row, { get }));
        tables[name] = {
            title: groupOf(name)?.tables[name],
            forDevelopers: groupOf(name)?.forDevelopers,
            headings: columns.map(([heading]) => heading),
            hasCards: Boolean(layout?.card),
            rules: layout?.rules?.split(" ") ?? [],
            keys: rows.map((row) => String(Object.values(row)[0])),
            unread: [...unread],
        };
    }
    return { pages, tables };
}"""

ON_EVERY_CARD = {"name", "state", "gmNotes", "ruling"}
# The fields that have no column, as a row's text or another of its columns says the same.
SAID_ELSEWHERE = {
    "ammunition": "caliber",
    "armor": "effects",
    "astate-fire-situations": "aimSeconds",
    "astate-hit-locations": "area side",
    "backgrounds": "effects",
    "conditions": "effects",
    "corrections": "area",
    "creatures": "maxHitPoints maxActionPoints armorClass",
    "event-kinds": "area",
    "perks": "effects statBonuses skillBonuses thresholds amount raises",
    "purposes": "area",
    "race-variants": "effects caps",
    "races": "effects",
    "ready-made-characters": "build",
    "refusal-codes": "area",
}
RAW = re.compile(
    r"\b[A-Z]+_[A-Z_\d]+|\b[a-z]+[A-Z][a-z]\w*|[`{}]|\b(?:undefined|null|NaN|true|false|object Object)\b"
)
ACRONYMS = {"CAWS", "MESON"}


def results(console, typed):
    console.page.get_by_role("searchbox").fill(typed)
    return console.panel("Search results").get_by_role("listitem").get_by_role("link")


def fact(console, label):
    term = console.page.get_by_role("term").filter(has_text=re.compile(f"^{label}$"))
    return term.locator("+ dd")


def test_every_table_card_and_rule_is_reached_and_is_in_words(console):
    book = console.page.evaluate(WALK)
    console.settle()
    pages, tables = book["pages"], book["tables"]
    rules = tables.pop("rules")["keys"]
    cited = {rule for table in tables.values() for rule in table["rules"]}
    assert cited <= set(rules)
    with_cards = [rule for rule in rules if re.match("(perk|trait|background|technique)-", rule)]
    assert {f"#reference/rules/{rule}" for rule in rules if rule not in with_cards} <= set(pages)
    assert "#reference/chapter/other" not in pages
    assert max(len(text) for address, text in pages.items() if "/chapter/" in address) < 10_000

    unshown = {}
    for name, table in tables.items():
        assert table["title"], name
        assert f"#reference/{name}" in pages, name
        assert table["headings"], name
        assert all(table["headings"]), name
        if table["hasCards"]:
            assert {f"#reference/{name}/{key}" for key in table["keys"]} <= set(pages)
        unshown[name] = set(table["unread"]) - (ON_EVERY_CARD if table["hasCards"] else set())
    assert {name: fields for name, fields in unshown.items() if fields} == {
        name: set(fields.split()) for name, fields in SAID_ELSEWHERE.items()
    }

    # An id of one word, such as "jet", is also plain English.
    ids = {key for table in tables.values() if table["hasCards"] for key in table["keys"] if "-" in key}
    faults = {}
    for address, text in pages.items():
        assert "not in the rulebook" not in text, address
        if not tables.get([*address.split("/"), ""][1], {}).get("forDevelopers"):
            shouted = set(re.findall(r"\b[A-Z]{4,}\b", text)) - ACRONYMS
            for found in {*RAW.findall(text), *shouted, *ids.intersection(text.split())}:
                faults.setdefault(found, address)
    assert faults == {}


def test_cards_and_rules_link_to_each_other_and_back(console):
    console.visit("reference").follow("Weapons")
    damages = console.panel("Weapons").locator("tbody td:nth-of-type(2)").all_inner_texts()
    assert len(damages) > 100
    assert all(damages)
    console.follow("10mm SMG")
    expect(fact(console, "Damage")).to_have_text("1d6+6")
    console.follow("10mm JHP")
    console.follow("10mm SMG", fact(console, "Weapons"))
    fact(console, "Bestiary").get_by_role("link").first.click()
    expect(fact(console, "Weapons").get_by_role("link", name="10mm SMG")).to_be_visible()

    console.visit("reference/rules/perk-favorite-weapon-expert")
    console.follow("Favorite Weapon", fact(console, "Requires"))
    expect(fact(console, "Perks")).to_have_text("Favorite Weapon Expert")
    console.visit("reference/chems").follow("Mentats")
    expect(fact(console, "Lasts")).to_have_text("1d10 hours")

    console.visit("reference/scatter").follow("Scatter")
    rule = console.page.locator("article[aria-current]")
    expect(rule).to_be_in_viewport()
    console.follow("Scatter of throws", rule)
    expect(console.page.get_by_role("row").nth(7)).to_have_text("7To the left1d4 m")
    console.follow("Contents").follow("D").follow("Desert Eagle")
    expect(console.panel("Desert Eagle")).to_be_visible()
    console.visit("reference/constructor")
    expect(console.page.locator("main")).to_contain_text("That page is not in the rulebook.")


def test_the_search_puts_the_best_match_first_and_is_kept(console):
    console.visit("reference/armor")
    for typed, address in [
        ("head critical", "head-criticals"),
        ("fumbles", "fumbles"),
        ("GRENADES  frag", "weapons/frag-grenade"),
        ("doctor\u2019s bag", "items/doctors-bag"),
        ("\uff41\uff4b\uff11\uff11\uff12", "weapons/ak-112"),
        ("dice_needed", "refusal-codes/DICE_NEEDED"),
        ("leather armour", "armor/leather-armor"),
    ]:
        expect(results(console, typed).first).to_have_attribute("href", f"#reference/{address}")
    expect(console.page.get_by_role("searchbox")).to_be_focused()
    console.follow("Leather Armor").page.go_back()
    expect(console.reload().panel("Search results")).to_contain_text("Leather Armor")
    expect(results(console, "squarely").first).to_have_attribute("href", re.compile("#reference/rules/"))
    for_developers = re.compile("#reference/(purposes|event-kinds|effect-|refusal-codes)")
    for also_an_id in ("burst", "climb", "initiative"):
        expect(results(console, also_an_id).first).not_to_have_attribute("href", for_developers)
    expect(results(console, "zzzz")).to_have_count(0)
    expect(console.panel("Search results")).to_contain_text("Nothing matches “zzzz”.")

    console.page.get_by_label("Language").select_option("zh")
    console.settle().page.get_by_role("searchbox").fill("写书")
    first = console.page.locator(".book-results a").first
    expect(first).to_have_attribute("href", "#reference/rules/writing-books")
    console.page.get_by_role("searchbox").fill("writing books")
    expect(first).to_have_text("写书")
    expect(console.visit("reference/index/X").page.get_by_role("link", name="写书")).to_be_visible()


def test_a_row_of_a_pack_has_a_card_that_names_the_pack(console):
    gun = {"catalogId": "gun", "basedOn": "10mm-smg", "name": "<b>Old</b> Iron", "damageBonus": 18}
    pack = json.dumps({"pack": "home", "weapons": [gun]}).encode()
    file = {"name": "home.json", "mimeType": "application/json", "buffer": pack}
    console.visit("homebrew").page.locator("#pack-file").set_input_files(file)
    card = console.follow("<b>Old</b> Iron").panel("<b>Old</b> Iron")
    expect(card).to_contain_text("Homebrew: home")
    expect(fact(console, "Damage")).to_have_text("1d6+18")
    console.follow("Weapons", card)
    expect(console.page.get_by_role("rowheader", name="Iron")).to_contain_text("Homebrew: home")
    console.start("reference/weapons/home%3Agun")
    expect(console.page.locator("main")).to_contain_text("its pack is not at this table")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_on_a_phone_a_wide_table_keeps_its_headings_and_names(console, scheme):
    page = console.page
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    for address in {"dark": ["", "/creatures/giant-rat"], "light": ["/rules/fumbles", "/chems"]}[scheme]:
        console.visit(f"reference{address}")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert serious_findings(page) == []
    box = console.visit("reference/weapons").page.get_by_role("group", name="Weapons")
    box.evaluate("box => { box.scrollIntoView(); box.scrollTo(box.scrollWidth, box.scrollHeight); }")
    expect(box.get_by_role("columnheader", name="Value")).to_be_in_viewport()
    expect(box.get_by_role("rowheader").last).to_be_in_viewport()
    expect(box.get_by_role("rowheader").first).not_to_be_in_viewport()
