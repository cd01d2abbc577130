"""Keeping the table: undo, reloads, files, damaged storage, an absent server and other tabs."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.release.releases import lost
from tests.support.console import STORAGE_ITEM, Console

# Never edit these files: they stand for the tables that people have saved.
VERSION_1 = Path(__file__).with_name("table-version-1.json").read_text()
VERSION_2 = Path(__file__).with_name("table-version-2.json").read_text()
PEOPLE = [{"ref": "jack", "name": "Jack"}, {"ref": "mara", "name": "Mara"}, {"ref": "tom", "name": "Tom"}]


def altered(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def people(console):
    return {each["name"]: each for each in console.stored()["astateCharacters"]}


def editing(console, name):
    console.button(f"Edit {name}").click()
    return console


@pytest.fixture
def other(console, server):
    """A second tab of the same browser."""
    console.start("astate/astateWound", astateCharacters=PEOPLE)
    return Console(console.page.context.new_page(), f"{server.url}/#astate/astateWound").settle()


def test_undo_and_redo_cover_every_kind_of_change(console):
    console.start("astate/astateWound", astateCharacters=PEOPLE)
    changes = [
        lambda: console.press("Deal the wound"),
        lambda: console.press("Remove Mara"),
        lambda: console.visit("homebrew").pick("Stray rounds from bursts", "Off"),
        lambda: console.open_file(VERSION_1),
        lambda: console.press("New").press("Start with an empty table"),
    ]
    tables = [console.stored()]
    for make in changes:
        tables.append(make().stored())
        assert tables[-1] != tables[-2]
    for table in reversed(tables[:-1]):
        assert console.press("Undo").stored() == table
    console.page.keyboard.press("Control+Shift+Z")
    assert console.settle().stored() == tables[1]


@pytest.mark.parametrize("saved", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_a_file_opens_survives_a_reload_and_is_saved_whole(console, saved):
    again = json.loads(console.open_file("\ufeff" + saved).reload().download("Save"))
    assert lost(json.loads(saved) | {"version": 2}, again) == []
    assert again["party"] == "Rangers"
    expect(console.page.locator(".notices").get_by_role("alert")).to_have_count(0)


def test_opening_asks_first_and_drafts_go_with_their_table(console):
    console.start("astate/astateWound", astateCharacters=PEOPLE).enter("Damage", "17")
    saved = console.download("Save")
    file = {"name": "old.json", "mimeType": "application/json", "buffer": VERSION_1.encode()}
    console.page.locator("#file").set_input_files(file)
    expect(console.dialog).to_contain_text("Open old.json?")
    assert list(people(console.press("Close"))) == ["Jack", "Mara", "Tom"]

    damage = console.page.get_by_label("Damage", exact=True)
    console.open_file(VERSION_1)
    expect(damage).to_have_value("10")
    console.press("Undo")
    expect(damage).to_have_value("17")
    console.press("New").press("Start with an empty table").open_file(saved)
    expect(damage).to_have_value("17")


def test_a_bad_file_says_why_and_leaves_the_table(console):
    before = console.visit("homebrew").stored()
    somebody = {"ref": "a", "name": "Ada"}
    for content, reason in [
        (VERSION_1[:200], "it is not JSON"),
        ("null", "it is not a saved table"),
        (altered(version=3), "its version is 3"),
        (altered(situaton={}), "no field “situaton”"),
        (altered(characters=[None]), "“characters” must be a list of characters"),
        (altered(characters=[somebody, somebody]), "a ref of its own"),
        (altered(characters=[somebody | {"hitpoints": 3}]), "did you mean 'hitPoints'?"),
        (altered(astateCharacters=[somebody | {"wounds": 3}]), "in “Ada”"),
        (altered(astateVehicles=[{"ref": "v", "name": "Van", "crewRefs": ["nobody"]}]), "in “Van”"),
        (altered(situation={"lighting": "DUSK"}), "in “situation”"),
        (altered(situation={"target": {}}), "“situation” must be"),
        (altered(map={"walls": [{"from": {"x": 0, "y": 0}}]}), "“map” must be"),
        (altered(progress={"delayed": 1}), "in “the fight”"),
        (altered(log=[{"calls": []}]), "“log” must be"),
    ]:
        console.open_file(content, "bad.json")
        alert = console.page.locator(".notices").get_by_role("alert")
        expect(alert).to_contain_text("bad.json was not opened")
        expect(alert).to_contain_text(reason)
        assert console.stored() == before


def test_storage_that_cannot_be_read_is_set_aside_whole(console):
    damaged = VERSION_1[:-40]
    console.visit("astate").page.evaluate("given => localStorage.setItem(...given)", [STORAGE_ITEM, damaged])
    notices = console.reload().press("Remove Jack").page.locator(".notices")
    expect(notices).to_contain_text("could not be read (it is not JSON)")
    assert console.download("Download it") == damaged
    console.press("Discard it")
    expect(notices).to_be_empty()

    console.page.evaluate("() => { localStorage.__proto__.setItem = () => { throw new Error('full'); }; }")
    console.press("Remove Mara")
    expect(console.button("Edit Mara")).to_have_count(0)
    expect(notices).to_contain_text("not keeping the table")
    console.reload()


def test_a_draft_that_fits_does_not_hide_that_the_table_does_not(console):
    console.start("astate/astateWound", astateCharacters=PEOPLE).page.evaluate(
        """item => {
            const { setItem } = Storage.prototype;
            Storage.prototype.setItem = function (key, value) {
                if (key === item) throw new Error("full");
                setItem.call(this, key, value);
            };
            window.makeRoom = () => void (Storage.prototype.setItem = setItem);
        }""",
        STORAGE_ITEM,
    )
    notices = console.press("Remove Mara").enter("Damage", "17").page.locator(".notices")
    expect(notices).to_contain_text("not keeping the table")
    console.page.evaluate("makeRoom()")
    assert list(people(console.press("Remove Tom"))) == ["Jack"]
    expect(notices).to_be_empty()


def test_try_again_tries_again_with_the_same_seed_and_save_needs_no_server(console, server_away):
    console.start("astate/astateWound", astateCharacters=PEOPLE)
    with server_away(), console.page.expect_request("**/v1/astate-wound") as first:
        console.press("Deal the wound")
        assert json.loads(console.download("Save"))["astateCharacters"] == PEOPLE
    (action,) = console.press("Try again").stored()["log"]
    assert action["calls"][0]["input"]["seed"] == first.value.post_data_json["seed"]
    expect(console.page.get_by_role("alert")).to_have_count(0)


def test_try_again_is_not_offered_for_a_form_that_has_changed(console, server_away):
    editing(console.start("astate", astateCharacters=PEOPLE), "Jack").enter("Resilience (RES)", "9")
    with server_away():
        console.press("Save changes").enter("Shock points", "2")
    expect(console.dialog.get_by_role("alert")).to_contain_text("The server did not answer")
    expect(console.button("Try again")).to_have_count(0)
    jack = people(console.press("Save changes"))["Jack"]
    assert (jack["resilience"], jack["shockPoints"]) == (9, 2)


def test_a_double_click_acts_once(console):
    console.start("astate/astateWound", astateCharacters=PEOPLE).button("Deal the wound").dblclick(delay=150)
    console.settle().button("Remove Jack").dblclick(delay=150)
    assert (len(console.settle().stored()["log"]), list(people(console))) == (1, ["Mara", "Tom"])


def test_typed_dice_outlast_esc_and_a_reload(console):
    console.start("astate", astateCharacters=PEOPLE).tick("Type in our own dice").button(
        "Roll the shot"
    ).click()
    console.page.locator("[data-purpose=check]").fill("7")
    console.page.keyboard.press("Enter")
    console.page.locator("[data-purpose=location]").fill("4")
    console.page.keyboard.press("Escape")
    console.settle().reload().button("Roll the shot").click()
    expect(console.page.locator("[data-purpose=location]")).to_have_value("4")
    (action,) = console.press("Use these dice").stored()["log"]
    assert [each["faces"] for each in action["calls"][0]["input"]["dice"]] == [[7], [4]]


def test_dice_typed_for_one_request_outlast_esc_in_the_next(console):
    console.start("homebrew", settings={"ownDice": True})
    console.page.evaluate("""async () => {
        const { play } = await import("./console/table/play.js");
        window.twoRolls = () => void play("test", async (playing) => {
            for (const expression of ["d6", "d8"]) await playing.run("rollDice", { expression });
        });
    }""")

    def asked(die, face=None):
        expect(console.dialog).to_contain_text(die)
        if face:
            console.dialog.get_by_role("textbox").fill(face)
            console.page.keyboard.press("Enter")
        return console.dialog

    console.page.evaluate("twoRolls()")
    asked("1d6", "2")
    asked("1d8").get_by_role("textbox").fill("7")
    console.page.keyboard.press("Escape")
    console.settle().page.evaluate("twoRolls()")
    expect(asked("1d8").get_by_role("textbox")).to_have_value("7")
    console.button("Start again").click()
    asked("1d6", "5")
    asked("1d8", "3")
    (action,) = console.settle().stored()["log"]
    assert [made["input"]["dice"][0]["faces"] for made in action["calls"]] == [[5], [3]]

    # The next action asks afresh, and the server's "rest" is the rest of it all.
    console.page.evaluate("twoRolls()")
    asked("1d6")
    assert len(console.press("Let the server roll the rest").stored()["log"]) == 2


def test_two_tabs_keep_each_others_work(console, other):
    editing(console, "Jack").enter("Resilience (RES)", "9").page.keyboard.press("Escape")
    other.press("Deal the wound")
    expect(console.page.locator(".astate-card").first).to_contain_text(":")  # the wound's tag
    jack = people(editing(console, "Jack").press("Save changes"))["Jack"]
    assert (jack["resilience"], len(jack["wounds"])) == (9, 1)

    # Undo takes back this tab's edit, and not the other's.
    other.press("Remove Tom")
    expect(console.button("Edit Tom")).to_have_count(0)
    left = people(console.press("Undo"))
    assert (list(left), len(left["Jack"]["wounds"])) == (["Jack", "Mara"], 1)
    assert left["Jack"].get("resilience") != 9

    # While one tab waits for its dice, what the other does to the same person is never written over.
    console.pick("Who", "Mara").tick("Type in our own dice").button("Deal the wound").click()
    expect(console.dialog).to_be_visible()
    other.press("Remove Mara")
    expect(console.page.locator(".astate-card")).to_have_count(1)
    console.answer(location=4)
    expect(console.page.get_by_role("alert")).to_contain_text("Another tab changed the same thing")
    assert list(people(console)) == ["Jack"]


def test_a_roll_can_be_undone_after_another_tab_has_rolled_for_someone_else(console, other):
    console.press("Deal the wound")
    expect(other.page.locator(".astate-card").first).to_contain_text(":")
    other.pick("Who", "Mara").press("Deal the wound")
    expect(console.page.locator(".astate-card").nth(1)).to_contain_text(":")
    left = people(console.press("Undo"))
    assert [len(left[name].get("wounds", [])) for name in ("Jack", "Mara")] == [0, 1]
    assert [action["calls"][0]["input"]["character"]["ref"] for action in console.stored()["log"]] == ["mara"]
