"""What a release's console stored still opens, and replays under the rules that it was played by."""

import json

import pytest
from playwright.sync_api import expect

from tests.release.releases import RELEASES, frozen, lost, text
from tests.support.browser import serious_findings
from tests.support.console import STORAGE_ITEM
from wasteland_engine import RULES_VERSION

TABLE = "stored/console-table.json"


def links(release):
    return {each["operation"]: each for each in frozen(release, "stored/console-links")}


@pytest.mark.parametrize("release", RELEASES)
def test_a_table_opens_whole_from_a_file_and_from_storage(console, release):
    saved = json.loads(text(release, TABLE))
    del saved["version"]  # it is saved again in today's
    assert lost(saved, json.loads(console.open_file(text(release, TABLE)).download("Save"))) == []

    console.start()
    console.page.evaluate("given => localStorage.setItem(...given)", [STORAGE_ITEM, text(release, TABLE)])
    for view in ("fight", "astate", f"sheet/{saved['characters'][-1]['ref']}"):
        console.visit(view).reload()
        expect(console.page.locator("[role=alert][data-code=BAD_USER_INPUT]")).to_have_count(0)
    assert lost(saved, json.loads(console.download("Save"))) == []


@pytest.mark.parametrize("release", RELEASES)
def test_a_link_replays_its_dice_or_names_a_correction(console, release):
    replayed = []
    for operation, made in links(release).items():
        page = console.visit(made["link"]).page
        if page.get_by_role("alert").count():
            expect(console.button("Show it under today's rules")).to_be_visible()
        else:
            expect(page.locator(".die")).to_have_text(made["dice"])
            replayed.append(operation)
    assert "astateFire" in replayed
    assert {"attack", "act"} & set(replayed)


def test_old_entries_keep_their_version_and_new_ones_get_todays(console, server):
    """In the first release's table, a burst went through an obstacle."""
    page, result = console.page, console.panel("Result")
    old = console.open_file(text("1.0.0", TABLE)).visit("operations/rollDice").stored()["log"]
    shot, burst = (
        action["calls"][0] for action in old if action["calls"][0]["operation"] in ("attack", "burst")
    )
    console.press(shot["summary"])
    expect(result.locator(".die")).to_have_text(["60", "4"])
    assert 'rulesVersion: "1"' in console.copy_as("GraphQL")

    console.press(burst["summary"])
    refusal = server.http.post("/v1/burst", json=burst["input"]).json()
    expect(result.locator(".summary")).to_have_text(burst["summary"])
    expect(result.get_by_role("alert")).to_contain_text(refusal["detail"], ignore_case=True)
    before = console.stored()
    console.press("Show it under today's rules")
    expect(result.locator(".die").first).to_have_text("70")
    assert f'rulesVersion: "{RULES_VERSION}"' in console.copy_as("GraphQL")
    assert serious_findings(page) == []
    assert console.stored() == before

    *kept, new = console.enter("Expression", "d6").press("Roll dice").stored()["log"]
    assert kept == old
    assert {made["input"]["rulesVersion"] for made in new["calls"]} == {RULES_VERSION}
