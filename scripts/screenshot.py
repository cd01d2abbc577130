"""Take docs/console.png: the real console, in Chromium, against a real server.

Run it from the repository's root: `.venv/bin/python -m scripts.screenshot`.
"""

from pathlib import Path

from tests.support.browser import chromium
from tests.support.console import Console
from tests.support.server import Server

PICTURE = Path(__file__).parent.parent / "docs" / "console.png"


def main() -> None:
    with Server() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1440, "height": 1098}, color_scheme="dark")
        console = Console(page, server.url).settle()
        # Typed dice, so that the picture shows the same fight each time.
        console.tick("Type in our own dice").button("Roll initiative").click()
        console.answer(initiative=[12, 17, 9, 4, 11]).pick("Target", "Chief")
        console.roll(hit=71, damage=7, blast_damage=3, knockdown=19).press("Acts: Ian")
        console.tick("Type in our own dice")
        page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
