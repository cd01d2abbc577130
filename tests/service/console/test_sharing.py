"""Copying an action out of the console, with odd names, with homebrew and with an API key."""

import base64
import json
import os
import re
import subprocess
import zlib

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
    return json.loads(
        subprocess.run(["sh"], input=command.encode(), env=environment, capture_output=True).stdout
    )


def test_a_stranger_replays_a_turn_with_homebrew_and_names_stay_text(console, start_server):
    page, elsewhere = console.page, start_server()
    rows = "Name,Based on\nHand Cannon,Desert Eagle\n"
    pack = elsewhere.http.post("/v1/packs/import?file=weapons.csv&name=home", content=rows).json()
    shooter = {"name": HOSTILE, "team": "__proto__", "weapon": {"catalogId": "home:hand-cannon"}}
    console.start(
        "operations/autoPlay",
        characters=[
            {"ref": "ian", "position": {"x": 0, "y": 0}, **shooter},
            {"ref": "raider", "name": "Raider", "position": {"x": 6, "y": 0}},
        ],
        order=[
            {"ref": "ian", "initiative": 20, "sequence": 10},
            {"ref": "raider", "initiative": 12, "sequence": 10},
        ],
        turn="ian",
        map={"walls": [{"from": {"x": 3, "y": 2}, "to": {"x": 3, "y": 4}}]},
        packs=[pack],
    )
    page.get_by_text("More options").click()
    console.enter("Turns", "1").press("Auto play")
    summary = page.locator(".summary").text_content()
    assert HOSTILE in summary
    expect(page.locator("main img")).to_have_count(0)
    played = json.loads(console.copy_as("JSON"))

    # This server has never been sent the pack.
    command = console.copy_as("curl").replace(page.url.partition("/#")[0], elsewhere.url)
    document = console.copy_as("GraphQL")
    assert "Hand Cannon" in command
    assert "Hand Cannon" in document
    assert run_curl(command) == played
    assert elsewhere.graphql(document)["data"]["autoPlay"]["summary"] == played["summary"]

    fragment = console.copy_as("Replay link").partition("#")[2]
    payload = fragment.removeprefix("replay/1/")
    linked = json.loads(zlib.decompress(base64.urlsafe_b64decode(f"{payload}==")))
    assert linked["input"]["packs"] == [{"hash": pack["hash"], "content": pack["content"]}]
    own_table = console.start().stored()
    console.visit(fragment)
    expect(page.locator(".summary")).to_have_text(summary)
    expect(console.panel("Map").get_by_role("img")).to_have_accessible_name(re.compile("Raider"))
    assert serious_findings(page) == []
    console.visit(fragment[:-30])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    console.visit(VERSION_1_LINK)
    expect(page.locator(".die")).to_have_text(["4", "11", "1"])
    assert console.stored() == own_table


def test_a_command_may_be_longer_than_an_argument(console):
    crowd = [{"ref": f"{count}", "name": "Settler", "notes": "废土" * 900} for count in range(30)]
    console.start(
        "operations/endFight",
        characters=[each | {"position": {"x": 2 * count, "y": 0}} for count, each in enumerate(crowd)],
    )
    console.press("End fight")
    command = console.copy_as("curl")
    assert len(command.encode()) > 128 * 1024
    assert len(run_curl(command)["characters"]) == len(crowd)


def test_it_asks_for_a_key_and_keeps_it_out_of_what_is_shared(page, page_errors, start_server):
    key = "correct-horse-battery-staple"
    console = Console(page, start_server(WASTELAND_API_KEYS=key).url)
    for typed in ("wrong", f" {key} "):
        if typed != "wrong":
            expect(console.dialog).to_contain_text("not one of this server's")
        page.get_by_label("API key", exact=True).fill(typed)
        page.keyboard.press("Enter")
    console.settle().reload().visit("operations/rollDice").enter("Expression", "3d6").press("Roll dice")

    command = console.copy_as("curl")
    assert run_curl(command, API_KEY=key)["summary"] == page.locator(".summary").text_content()
    kept = page.evaluate("JSON.stringify(localStorage)")
    for text in (command, console.copy_as("GraphQL"), console.download("Save"), kept, page.url):
        assert key not in text
    page_errors[:] = [error for error in page_errors if "status of 401" not in error]
