"""The web console, as its user handles it: by the names and labels on the page."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 740}
STORAGE_ITEM = "wasteland-table"


class Console:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)

    def settle(self):
        """Wait until every change is made and every answer drawn."""
        self.page.wait_for_selector("main[data-busy=false]", state="attached")
        return self

    def visit(self, fragment):
        self.page.evaluate(
            """fragment => new Promise(done => {
                addEventListener("hashchange", done, {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def panel(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, name, within=None):
        self.button(name, within).click()
        return self.settle()

    def pick(self, label, option):
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)
        return self.settle()

    def enter(self, label, text):
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.blur()
        return self.settle()

    def tick(self, label):
        self.page.get_by_label(label, exact=True).click()
        return self.settle()

    def card(self, name):
        return self.page.locator(".card").filter(has=self.page.get_by_text(name, exact=True))

    def token(self, name):
        return self.page.locator(f".token[aria-label^='{name} at ']")

    @property
    def dialog(self):
        return self.page.locator("dialog").last

    @property
    def roll_button(self):
        return self.page.get_by_role("button", name=re.compile("^Roll the "))

    def roll(self, **faces):
        self.roll_button.click()
        return self.answer(**faces)

    def answer(self, **faces):
        """Type these faces for each purpose that is asked for. A list gives one for each time it is asked."""
        while True:
            self.page.wait_for_selector("main[data-busy=false], dialog .faces", state="attached")
            if not self.page.locator("dialog .faces").count():
                return self
            asking = self.page.locator(f"#{self.dialog.get_attribute('id')}")
            count = int(re.search(r"(\d+)d\d+$", asking.get_by_role("heading").inner_text())[1])
            purpose = asking.locator(".note").inner_text().partition(".")[0].lower().replace(" ", "_")
            face = faces[purpose].pop(0) if isinstance(faces[purpose], list) else faces[purpose]
            asking.locator(".faces").fill(" ".join([str(face)] * count))
            self.page.keyboard.press("Enter")
            expect(asking).to_have_count(0)

    def stored(self):
        return json.loads(self.page.evaluate("item => localStorage.getItem(item)", STORAGE_ITEM))

    def character(self, ref):
        return next(each for each in self.stored()["characters"] if each["ref"] == ref)

    def open_file(self, content, name="table.json"):
        file = {"name": name, "mimeType": "application/json", "buffer": content.encode()}
        self.page.locator("input[type=file]").set_input_files(file)
        return self.settle()

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return Path(download.value.path()).read_text()

    def copy_as(self, way):
        self.button(way).last.click()
        text = self.dialog.get_by_role("textbox").input_value()
        self.press("Close")
        return text
