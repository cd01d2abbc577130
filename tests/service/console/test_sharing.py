"""Copying an action out of the console, with hostile names and with an API key."""

import json
import os
import subprocess

from playwright.sync_api import expect

from tests.support.browser import serious_findings
from tests.support.console import Console
from tests.support.programs import require

HOSTILE = """<img src=x onerror=alert(1)> O'Hara "$(echo x)" `id` \\ ☢"""
# Links that were shared must keep working. This one is a `rollDice` of 3d12, with 4, 11 and 1 supplied.
VERSION_1_LINK = (
    "replay/1/eJwtjDEKwCAMRe-S2cW2k3NvURykpiCICUahIN69Ke32H-_xBxBjDS1RAQeVct7TiWAgFe"
    "4N3AC8uaLIF6zRLioFMSoFnfHN3TGAe2US_F_UXOFEUbUZa43108_5AOwHI4M"
)


def run_curl(command, **variables):
    require("curl")
    environment = {"PATH": os.environ["PATH"], **variables}
    return json.loads(subprocess.run(["sh", "-c", command], env=environment, capture_output=True).stdout)


def test_curl_graphql_and_the_link_replay_an_action_and_names_stay_text(console, server):
    page = console.page
    console.visit("sheet/ian").enter("Name", HOSTILE).enter("Team", "__proto__").visit("fight").roll()
    summary = page.locator(".summary").text_content()
    faces = [int(face) for face in page.locator(".die").all_text_contents()]
    assert HOSTILE in summary
    expect(console.card(HOSTILE)).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)

    over_graphql = server.graphql(console.copy_as("GraphQL"))["data"]["burst"]
    for result in (run_curl(console.copy_as("curl")), over_graphql):
        assert result["summary"] == summary
        assert sorted(roll["face"] for roll in result["rolls"]) == sorted(faces)

    link = console.copy_as("Replay link")
    assert link.startswith(f"{server.url}/#replay/1/")
    own_table = console.press("Reset").press("Reset the table").press("Add").stored()
    page.goto(link)
    console.reload()
    expect(page.locator(".summary")).to_have_text(summary)
    expect(page.locator(".token")).to_have_count(5)
    assert serious_findings(page) == []
    console.visit(link.partition("#")[2][:-30])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    console.visit(VERSION_1_LINK)
    expect(page.locator(".die")).to_have_text(["4", "11", "1"])
    assert console.visit("fight").stored() == own_table


def test_it_asks_for_a_key_and_keeps_it_out_of_what_is_shared(tab, page_errors, start_server):
    key = "correct-horse-battery-staple"
    console = Console(tab, start_server(WASTELAND_API_KEYS=key).url)
    for typed in ("wrong", f" {key} "):
        if typed != "wrong":
            expect(console.dialog).to_contain_text("not one of this server's")
        tab.get_by_label("API key", exact=True).fill(typed)
        tab.keyboard.press("Enter")
    console.settle().reload().roll()

    command = console.copy_as("curl")
    assert run_curl(command, API_KEY=key)["summary"] == tab.locator(".summary").text_content()
    kept = tab.evaluate("JSON.stringify(localStorage)")
    for text in (command, console.copy_as("GraphQL"), console.download("Save"), kept, tab.url):
        assert key not in text
    page_errors[:] = [error for error in page_errors if "status of 401" not in error]
