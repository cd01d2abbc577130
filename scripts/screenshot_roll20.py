"""Take integrations/roll20/panel.png: the userscript in the tests' stand-in chat, against a real server.

Run it from the repository's root: `.venv/bin/python -m scripts.screenshot_roll20`.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.browser import chromium
from tests.support.integrations import build
from tests.support.roll20 import STAND_INS, Editor
from tests.support.server import Server

PICTURE = Path(__file__).parent.parent / "integrations" / "roll20" / "panel.png"


def main() -> None:
    store = json.loads((STAND_INS.parent / "store-v1.json").read_text())
    store["settings"]["ownDice"] = True
    store["houseRules"] = {"rules": {"strayRounds": False}}
    with TemporaryDirectory() as out, Server() as server, chromium() as browser:
        editor = Editor(browser.new_page(), build("roll20", Path(out)), server)
        editor.page.set_viewport_size({"width": 800, "height": 860})
        editor.open(store).field("Distance (m)").fill("6")
        # Typed dice, so that the picture shows the same shot each time.
        editor.attack(("Ian rolls 1d100", "60"), ("Ian rolls 1d6", "4"))
        editor.press("Start turn")
        editor.field("Burst").check()
        editor.finish()
        editor.page.mouse.click(1, 1)
        editor.page.screenshot(path=PICTURE, clip={"x": 52, "y": 0, "width": 748, "height": 860})
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
