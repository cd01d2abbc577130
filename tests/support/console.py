"""The web console, as its user handles it: by the names and labels on the page."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.server import PATIENCE

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 740}
STORAGE_ITEM = "wasteland-table"

# Seeds and refs come from a count that a window's tabs share, so a test rolls the same dice each time.
FIXED_CHANCE = """crypto.getRandomValues = (bytes) => {
    const draw = Number(localStorage.getItem("draws") ?? 0) + 1;
    localStorage.draws = draw;
    new DataView(bytes.fill(0).buffer).setUint32(0, draw);
    return bytes;
}"""

_START = """async ([fields, fragment]) => {
    const names = ["table/store", "table/format", "table/example", "shared/language", "shared/dom"];
    const [{ store, replaceTable }, { emptyTable }, { exampleTable }, { useCatalog, ENGLISH }, { redraw }] =
        await Promise.all(names.map((name) => import(`./console/${name}.js`)));
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    await (await import("./console/shared/tasks.js")).enqueue("table", () => {});
    localStorage.clear();
    useCatalog(ENGLISH);
    document.documentElement.lang = "en";
    replaceTable({ ...emptyTable(), ...(fields ?? exampleTable()) });
    store.past = [];
    history.replaceState(null, "", `#${fragment}`);
    redraw();
}"""

# Playwright's own wait looks less and less often, at last twice a second. This one is told of each change.
_UNTIL = """([selector, seconds]) => new Promise((done, fail) => {
    const timer = setTimeout(() => fail(new Error(`waited in vain for ${selector}`)), seconds * 1000);
    const watch = new MutationObserver(look);
    function look() {
        if (!document.querySelector(selector)) return;
        watch.disconnect();
        clearTimeout(timer);
        done();
    }
    watch.observe(document, { subtree: true, childList: true, attributes: true });
    look();
})"""
SETTLED = "main[data-busy=false]"


def new_window(browser, **options):
    window = browser.new_context(
        **{"viewport": DESKTOP, "reduced_motion": "reduce", "locale": "en-GB"} | options
    )
    window.add_init_script(FIXED_CHANCE)
    return window


class Console:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)

    def start(self, fragment="fight", **table):
        """Begin afresh, with no reload, from a table with these fields, or else from the example."""
        self.page.evaluate(_START, [table or None, fragment])
        return self.settle()

    def until(self, selector):
        self.page.evaluate(_UNTIL, [selector, PATIENCE])
        return self

    def settle(self):
        """Wait until every change is made and every answer drawn."""
        return self.until(SETTLED)

    def visit(self, fragment):
        self.page.evaluate(
            """fragment => location.hash === `#${fragment}` || new Promise(done => {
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

    def follow(self, name, within=None):
        link = (within or self.page).get_by_role("link", name=name, exact=True)
        expect(link).to_be_visible()
        return self.visit(link.get_attribute("href").removeprefix("#"))

    def pick(self, label, option, within=None):
        (within or self.page).get_by_role("combobox", name=label, exact=True).select_option(label=option)
        return self.settle()

    def enter(self, label, text, within=None):
        box = (within or self.page).get_by_label(label, exact=True)
        box.fill(text)
        box.blur()
        return self.settle()

    def tick(self, label, within=None):
        (within or self.page).get_by_label(label, exact=True).click()
        return self.settle()

    @property
    def dialog(self):
        return self.page.locator("dialog").last

    def answer(self, **faces):
        """Type these faces for each purpose that is asked for. A list gives one for each time it is asked."""
        while True:
            self.until(f"{SETTLED}, dialog .faces")
            if not self.page.locator("dialog .faces").count():
                return self
            asking = self.page.locator(f"#{self.dialog.get_attribute('id')}")
            count = int(re.search(r"(\d+)d\d+", asking.get_by_role("heading").first.inner_text())[1])
            purpose = asking.locator(".faces").get_attribute("data-purpose").replace("-", "_")
            face = faces[purpose].pop(0) if isinstance(faces[purpose], list) else faces[purpose]
            asking.locator(".faces").fill(" ".join([str(face)] * count))
            self.page.keyboard.press("Enter")
            expect(asking).to_have_count(0)

    def copy_as(self, way):
        """What the last result on show gives to share."""
        self.button("Share…").last.click()
        text = self.tick(way, self.dialog.get_by_role("radiogroup")).dialog.locator("textarea").input_value()
        self.press("Close")
        return text

    def stored(self):
        return json.loads(self.page.evaluate("item => localStorage.getItem(item)", STORAGE_ITEM))

    def character(self, name):
        """The stored character with this name or ref."""
        return next(each for each in self.stored()["characters"] if name in (each.get("name"), each["ref"]))

    def open_file(self, content, name="table.json"):
        """Open a saved table, and agree to replace this one if that is asked."""
        file = {"name": name, "mimeType": "application/json", "buffer": content.encode()}
        self.page.locator("#file").set_input_files(file)
        self.until(f"{SETTLED}, dialog")
        return self.press("Open it") if self.dialog.count() else self

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return Path(download.value.path()).read_text()
