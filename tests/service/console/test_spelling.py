"""The browser's way of matching names, which Foundry and the Roll20 Mod share."""

from wasteland_engine.core.spelling import _AMERICAN

SEARCH = """async pairs => {
    const { fold, searchFor } = await import("/console/shared/spelling.js");
    return pairs.filter(([search, text]) => searchFor(search)(fold(text)));
}"""

MATCHES = [
    ["", "anything"],
    ["doctor\u2019s", "Doctor's Bag"],
    ["doctor\u00b4s", "Doctor's Bag"],
    ["doctors", "Doctor\u2019s Bag"],
    ["\u201cdesert eagle\u201d,", "Desert Eagle"],
    ["\uff30\uff2f\uff37\uff25\uff32\u3000armoured", "Armored with power"],
    ["armor", "Armour"],
    ["leather armou", "Leather Armor"],
    ["nuka cafe", "Nuka Café"],
    ["radx", "Rad-X"],
    ["rad\u2013x", "Rad-X"],
    ["mini-gun", "Minigun"],
    ["first-aid", "First Aid Kit"],
    ["stim\u00adpak", "Stimpak"],
    ["manoeuvring", "Maneuvering"],
    ["\u30027\u300262", "x.7.62mm"],
    ["手枪", "10mm手枪"],
]
MISSES = [
    ["leather armour", "Metal Armor"],
    [".45", "value 450"],
    ["1d6+2", "1d62"],
    ["rad-x", "radiation box"],
    ["步枪", "10mm手枪"],
]


def test_a_search_finds_what_was_meant_and_no_more(console):
    assert console.page.evaluate(SEARCH, MATCHES + MISSES) == MATCHES


def test_it_knows_every_spelling_that_the_service_does(console):
    pairs = [[american, british] for british, american in _AMERICAN.items()]
    assert console.page.evaluate(SEARCH, pairs) == pairs, "add the missing ones to console/shared/spelling.js"
