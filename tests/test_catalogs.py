"""Every catalogue has every message, and the Chinese one reads as it should."""

import json
import re
import shutil
import subprocess
import sys
from argparse import ArgumentTypeError
from string import Formatter

import polib
import pytest

from scripts.generate_catalogs import (
    BRACES,
    Message,
    empty_catalog,
    language_tag,
    message_of,
    messages,
    messages_in_script,
    updated,
    write_catalogs,
)
from wasteland_engine.astate import AstateSeverity, AstateVehicleSeverity
from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.text import caption, term, title
from wasteland_engine.fallout import Burden
from wasteland_schema import call
from wasteland_schema.languages import LOCALE, catalog_of
from wasteland_schema.problems import problem
from wasteland_schema.reference import table_json

every_catalog = pytest.mark.parametrize("file", sorted(LOCALE.glob("*.po")), ids=lambda file: file.name)
HITS, ROUNDS = "hits {target}", "{n} round"


def placeholders(template):
    """Each with its format, as another format may not suit its value. None, if the braces do not pair."""
    try:
        return {field[1:] for field in Formatter().parse(template) if field[1] is not None}
    except ValueError:
        return None


def translations(entry):
    return [*entry.msgstr_plural.values()] or [entry.msgstr]


def fault_of(entry):
    if entry.obsolete or message_of(entry) not in messages():
        return "obsolete"
    if entry.fuzzy:
        return "fuzzy"
    if not all(each.strip() for each in translations(entry)):
        return "empty"
    english = [placeholders(entry.msgid), placeholders(entry.msgid_plural or entry.msgid)]
    if BRACES in entry.flags and any(placeholders(each) not in english for each in translations(entry)):
        return "placeholders"
    return None


def faults(entries):
    missing = messages().keys() - set(map(message_of, entries))
    found = [(fault, entry.msgid) for entry in entries if (fault := fault_of(entry))]
    return found + sorted(("missing", message.english) for message in missing)


@every_catalog
def test_a_catalogue_is_whole_and_current(file):
    catalog = polib.pofile(file)
    assert faults(catalog) == [], "run `make generate`, and translate what it adds"
    assert updated(catalog) == file.read_text(encoding="utf-8"), "run `make generate`"


@every_catalog
def test_a_translation_keeps_its_dice_and_code(file):
    def code(text):
        return set(re.findall(r"`[^`]+`|(?<![a-z])\d*d\d+", text))

    entries = [entry for entry in polib.pofile(file) if entry.msgstr]
    assert [entry.msgid for entry in entries if code(entry.msgid) - code(entry.msgstr)] == []


@pytest.fixture(scope="module")
def sound_entries():
    """A catalogue that translates English into English."""
    catalog = polib.pofile(updated(empty_catalog("xx")))
    for entry in catalog:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: entry.msgid, 1: entry.msgid_plural}
        else:
            entry.msgstr = entry.msgid
    return list(catalog)


@pytest.mark.parametrize(
    ("english", "changes", "fault"),
    [
        (HITS, {"msgstr": ""}, "empty"),
        (HITS, {"msgstr": "touche"}, "placeholders"),
        (HITS, {"msgstr": "touche {cible}"}, "placeholders"),
        (HITS, {"msgstr": "touche {target} {amount}"}, "placeholders"),
        (HITS, {"msgstr": "touche {target:d}"}, "placeholders"),
        (HITS, {"msgstr": "touche {target"}, "placeholders"),
        (HITS, {"flags": ["fuzzy", BRACES]}, "fuzzy"),
        (HITS, {"obsolete": True}, "obsolete"),
        (ROUNDS, {"msgstr_plural": {0: "{n} tour", 1: ""}}, "empty"),
        (ROUNDS, {"msgstr_plural": {0: "{n} tour", 1: "{number} tours"}}, "placeholders"),
    ],
)
def test_a_planted_fault_is_found(sound_entries, english, changes, fault):
    sound = next(entry for entry in sound_entries if entry.msgid == english)
    planted = polib.POEntry(**vars(sound) | changes)
    assert faults([planted if entry is sound else entry for entry in sound_entries]) == [(fault, english)]


def test_a_message_that_was_reworded_is_both_obsolete_and_missing(sound_entries):
    entries = [entry for entry in sound_entries if entry.msgid != HITS]
    stale = polib.POEntry(msgid="smites {target}", msgstr="frappe {target}")
    assert faults([*entries, stale]) == [("obsolete", "smites {target}"), ("missing", HITS)]


def test_a_scripts_messages_are_found_wherever_they_stand():
    code = """
        // t("A comment")
        /** As in
         * `t("An example")`. */
        const quoted = text.replace(/["'`]/g, "").split("-");
        t("{name} takes {dice}", { name: name ?? t("Someone"), dice: `${amount}d6` });
        `${items.map((each) => `${tc("ammunition", "Rounds")}: ${each}`)}`;
        /** @type {Option} */ ([
          tn(
            "{n} round",
            "{n} rounds",
            n,
          ),
          ...t('In "{units}",\\nor m'),
        ]);
    """
    assert list(messages_in_script(code)) == [
        Message("{name} takes {dice}"),
        Message("Someone"),
        Message("Rounds", context="ammunition"),
        Message("{n} round", plural="{n} rounds"),
        Message('In "{units}",\nor m'),
    ]


def chinese(name, **data):
    return call(name, data | {"language": "zh"})


def shot_with(weapon):
    return {
        "attacker": {"name": "Ian", "skills": [{"skill": "SMALL_GUNS", "value": 95}], "weapon": weapon},
        "target": {"name": "Raider", "armor": {"catalogId": "leather-jacket"}},
        "distance": 8,
        "seed": "vault-13",
    }


def test_an_attack_in_chinese_leaves_the_players_names_alone():
    """The README's shot. `Raider` is also the name of a background and of a creature."""
    result = chinese("attack", **shot_with({"catalogId": "desert-eagle"}))
    assert result["summary"] == "Ian用沙漠之鹰命中Raider，造成15点伤害。"
    assert result["events"][0]["text"] == "Ian花费4AP。"  # of 7, which leaves the README's 3


def test_a_refusal_in_chinese():
    with pytest.raises(Refusal) as raised:
        chinese("attack", **shot_with({"catalogId": "desert-eagle", "jammed": True}))
    assert problem(raised.value)["detail"] == "沙漠之鹰卡壳了"


def test_a_complaint_in_chinese():
    with pytest.raises(InvalidInput) as raised:
        chinese("attack", attacker={}, seed="vault-13")
    assert problem(raised.value)["errors"] == [{"pointer": "/target", "message": "为必填项"}]


def test_rounds_of_ammunition_are_not_rounds_of_time():
    burst = chinese("burst", **shot_with({"catalogId": "10mm-smg"}))
    assert "（10发中有" in burst["summary"]
    stunned = chinese("setCondition", character={"name": "Ian"}, kind="stunned", rounds=10)
    assert stunned["summary"] == "Ian进入“眩晕”状态，持续10轮。"


def test_a_creature_and_a_background_that_are_spelt_alike_keep_their_own_names():
    def names(table, typed):
        rows = json.loads(table_json(table, [("name", typed), ("language", "zh")]))["rows"]
        return [row["name"] for row in rows]

    assert names("creatures", "Tribal") == names("creatures", "部落人") == ["部落人"]
    assert names("backgrounds", "Tribal") == ["部落成员"]
    assert chinese("characterSheet", character={"creature": "tribal"})["name"] == "部落人"
    assert chinese("spawn", creature="tribal", seed="camp")["characters"][0]["name"] == "部落人1号"


def test_a_refusal_names_remedies_and_not_their_ids():
    burnt = {"conditions": [{"kind": "acid-b"}]}
    with pytest.raises(Refusal) as raised:
        chinese("treatAcid", character=burnt, remedy="STIMPAK")
    assert problem(raised.value)["detail"] == "治疗针止不住B型酸液；可以改用醋或医疗包"


@pytest.mark.parametrize(
    "rule",
    [
        *("first-aid", "doctor", "robot-first-aid", "robot-repair", "gambling-with-fate"),
        *("perk-divine-favor", "technique-flurry"),
    ],
)
def test_a_renewed_allowance_goes_by_its_rules_title(rule):
    rows = json.loads(table_json("rules", [("language", "zh")]))["rows"]
    (name,) = (row["title"] for row in rows if row["rule"] == rule)
    weary = {"name": "Ian", "dailyUses": [{"rule": rule, "used": 1, "rounds": 1}]}
    events = chinese("passTime", character=weary, rounds=1, seed="dawn")["events"]
    assert [(each["cause"], each["text"]) for each in events if each.get("cause")] == [
        (rule, f"新的一天，Ian的“{name}”使用次数已恢复。")
    ]


@pytest.mark.parametrize("worded", [term, title, caption])
def test_terms_that_are_spelt_alike_keep_their_own_meanings(worded):
    lights = (AstateSeverity.LIGHT, AstateVehicleSeverity.LIGHT, Burden.LIGHT)
    assert [worded(light).translated(catalog_of("zh")) for light in lights] == ["轻伤", "轻度", "轻载"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("table", "field", "typed", "key"),
    [
        ("weapons", "name", "Desert Eagle", "desert-eagle"),
        ("weapons", "name", "沙漠之鹰", "desert-eagle"),
        ("weapons", "search", "desert eagle", "desert-eagle"),
        ("weapons", "search", "沙漠", "desert-eagle"),
        ("weapons", "search", "ＡＫ－４７", "ak-47"),  # noqa: RUF001 - as a Chinese keyboard types it
        ("perks", "name", "额外移动", "bonus-move"),
        ("conditions", "search", "门户大开", "exposed"),
        ("skills", "search", "小型枪械", "SMALL_GUNS"),
    ],
)
def test_a_row_is_found_by_either_name(language, table, field, typed, key):
    rows = json.loads(table_json(table, [(field, typed), ("language", language)]))["rows"]
    assert [next(iter(row.values())) for row in rows] == [key]


def test_a_third_language_is_one_file(tmp_path):
    package = shutil.copytree(LOCALE.parent, tmp_path / "wasteland_schema")
    file = package / "locale" / "pt_BR.po"
    write_catalogs(file.parent, [language_tag("pt-br")])
    catalog = polib.pofile(file)
    assert {fault for fault, _ in faults(catalog)} == {"empty"}
    catalog.find("{dice} comes to {total:,}.").msgstr = "{dice} dá {total:,}."
    catalog.save()
    program = """
from wasteland_schema import call
for dice in "2d1", "2d1 > 1":
    print(call("rollDice", {"expression": dice, "seed": 1, "language": "pt-BR"})["summary"])
"""
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], cwd=tmp_path)
    translated, not_yet = printed.decode().splitlines()
    assert translated == "2d1 dá 2."
    assert not_yet.endswith("comes to 2, which is above 1: a success.")


@pytest.mark.parametrize("typed", ["en", "French", "fr.po", "../fr", ""])
def test_a_catalogue_is_named_after_a_language(typed):
    with pytest.raises(ArgumentTypeError):
        language_tag(typed)
