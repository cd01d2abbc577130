"""The built Roll20 scripts in their stand-ins: the userscript in a chat page, and the Mod in mock20."""

import json
from functools import reduce
from pathlib import Path

from playwright.sync_api import Locator, expect

from tests.support.node import run_node

STAND_INS = Path(__file__).parents[1] / "integrations" / "roll20" / "stand-in"
# What the stored settings call the test's server. The relay answers for no other address.
SERVER = "http://rules.test"
NASTY = "}} [[1d1]] @{x|hp} ?{q}"


def run_mod(built, **game):
    printed = run_node(STAND_INS / "mod.js", built / "wasteland-roll20-mod.js", json.dumps(game))
    return json.loads(printed.splitlines()[-1])


class Editor:
    """A tab of the stand-in editor with the userscript in it. `requests` are those that the script made."""

    def __init__(self, page, built, server):
        self.page, self.server, self.requests = page, server, []
        self.is_lost = lambda path: False
        script = built / "wasteland-roll20.user.js"
        # Shorter than the panel, which must then scroll.
        page.set_viewport_size({"width": 760, "height": 440})
        page.route(f"{server.url}/editor/", lambda route: route.fulfill(path=STAND_INS / "editor.html"))
        page.route(f"{server.url}/userscript.js", lambda route: route.fulfill(path=script))
        page.expose_function("relay", self._relay)
        page.add_init_script(path=STAND_INS / "manager.js")
        self.panel = page.get_by_role("region", name="Wasteland Rules")
        self.dialog = page.get_by_role("dialog")

    def _relay(self, method, url, headers, data):
        if not url.startswith(f"{SERVER}/"):
            return None
        path = url.removeprefix(SERVER)
        is_file = isinstance(data, list)
        sent = None if is_file else json.loads(data or "null")
        self.requests.append({"path": path, "headers": headers, "input": sent})
        reply = self.server.http.request(
            method, path, headers=headers, content=bytes(data) if is_file else data
        )
        if self.is_lost(path):
            return None
        return {"status": reply.status_code, "responseText": reply.text, "responseHeaders": ""}

    def open(self, store=None, tab=None):
        """Load the page, first writing any `store` (text or JSON), and unfold the panel at a tab."""
        self.page.goto(f"{self.server.url}/editor/")
        if store is not None:
            text = store if isinstance(store, str) else json.dumps(store)
            self.page.evaluate("text => localStorage.setItem('store', text)", text)
        if tab:
            self.page.evaluate("tab => localStorage.setItem('drafts', JSON.stringify({place: {tab}}))", tab)
        self.page.add_script_tag(url=f"{self.server.url}/userscript.js")
        if self.stored_text() is not None:
            self.panel.locator("> header button").click()
        self.finish()
        return self

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=True)

    def field(self, label):
        # By role, as the text of a label round a menu holds the menu's options too.
        roles = ("textbox", "searchbox", "spinbutton", "combobox", "checkbox", "switch", "radio")
        return reduce(Locator.or_, (self.panel.get_by_role(role, name=label, exact=True) for role in roles))

    def tab(self, name):
        self.panel.get_by_role("navigation").get_by_role("button", name=name, exact=True).click()
        self.finish()
        return self

    def unfold(self, summary):
        self.panel.locator("summary", has_text=summary).click()

    def finish(self):
        """Wait for the work in hand to end, and give the line at the foot of the panel."""
        expect(self.panel).to_have_attribute("data-busy", "false")
        return "".join(self.panel.locator("> footer > p").all_text_contents())

    def refusal(self):
        self.finish()
        return self.panel.get_by_role("alert").inner_text()

    def press(self, name):
        self.finish()
        self.button(name).click()
        return self.finish()

    def attack(self, *dice):
        """With dice, each is a prompt and the faces to type at it."""
        self.finish()
        self.panel.locator(".attack-button").click()
        for prompt, faces in dice:
            self.give_dice(prompt, faces)
        return self.finish()

    def give_dice(self, prompt, faces):
        dialog = self.page.get_by_role("dialog", name=prompt, exact=True)
        dialog.get_by_role("textbox").fill(faces)
        dialog.get_by_role("button", name="Use these dice").click()

    def name_token(self, name):
        self.tab("Sheet").unfold("Token, JSON and deleting")
        self.field("Token name, for the Mod").fill(name)
        return self.press("Save the name")

    def pick_file(self, content, name="characters.json", button="Import characters"):
        self.finish()
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        buffer = content.encode() if isinstance(content, str) else content
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": buffer})

    def import_file(self, text):
        self.pick_file(text)
        return self.finish()

    def sent(self, path):
        """The input of each request to an operation."""
        return [each["input"] for each in self.requests if each["path"] == f"/v1/{path}"]

    def export_file(self):
        with self.page.expect_download() as download:
            self.button("Export characters").click()
        return download.value.path().read_text(encoding="utf-8")

    def chat(self, what):
        return self.page.evaluate("window.chat")[what]

    def stored_text(self):
        return self.page.evaluate("localStorage.getItem('store')")

    def characters(self):
        entries = json.loads(self.stored_text())["entries"]
        return {entry["character"]["name"]: entry["character"] for entry in entries}
