"""Take docs/console.png: the real console, in Chromium, against a real server.

Run it from the repository's root: `.venv/bin/python -m scripts.screenshot`.
"""

from pathlib import Path

from tests.support.browser import chromium
from tests.support.console import DESKTOP, Console, new_window
from tests.support.server import Server

PICTURE = Path(__file__).parent.parent / "docs" / "console.png"
OWN_DICE = "Type in our own dice"


def main() -> None:
    with Server() as server, chromium() as browser:
        window = new_window(browser, color_scheme="dark")
        page = window.new_page()
        console = Console(page, server.url).settle()
        # Typed dice, so that the picture shows the same fight each time.
        console.tick(OWN_DICE).button("Start the fight").click()
        console.answer(initiative=[12, 17, 9, 4, 11])
        page.get_by_role("button", name="Attack Chief: Frag Grenade").click()
        console.answer(hit=71, damage=7, blast_damage=3, knockdown=19).tick(OWN_DICE)
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        page.mouse.move(0, 0)
        result = console.settle().panel("Result").bounding_box()
        assert result
        page.set_viewport_size(
            {"width": DESKTOP["width"], "height": round(result["y"] + result["height"]) + 10}
        )
        page.screenshot(path=PICTURE)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
