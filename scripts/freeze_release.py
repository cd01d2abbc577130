"""Freeze a release in tests/release/<version>/: its surface, and data that its own clients stored.

Run it from the repository's root: `.venv/bin/python -m scripts.freeze_release`. It needs Node and
Chromium, as the tests do.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from tests.release import campaigns, characters, playing, releases, surface
from tests.support.browser import chromium
from tests.support.node import run_node
from tests.support.server import Server
from wasteland_engine.core.version import VERSION


def as_json(value: Any, depth: int) -> str:
    """JSON that is spread over lines only to this depth."""
    if not depth or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if isinstance(value, list):
        return "[\n" + ",\n".join(as_json(item, depth - 1) for item in value) + "\n]"
    return "{\n" + ",\n".join(f'"{key}":{as_json(part, depth - 1)}' for key, part in value.items()) + "\n}"


def surface_files(server: Server, built: Path) -> dict[str, str]:
    parts = releases.read_surface(server)
    return {
        **{
            f"{name}.json": as_json(part, 1 if name in ("tables", "defaults") else 2)
            for name, part in parts.items()
        },
        "typescript.json": as_json(surface.typescript(built / "wasteland-client"), 1),
        "schema.graphql": surface.graphql_schema(server),
    }


def stored_files(server: Server, built: Path) -> dict[str, str]:
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
    sent = {kind: characters.filled(schemas, kind) for kind in characters.UNCHANGED}
    returned = {kind: characters.over_rest(server, kind, each) for kind, each in sent.items()}
    snapshots = {kind: characters.snapshot_over_graphql(server, kind, each) for kind, each in sent.items()}
    with chromium() as browser:
        table, links = playing.in_the_console(browser, server, returned)
        world = playing.in_foundry(browser, server, built, returned)
        store, exported = playing.in_roll20(browser, server, built, returned)
    return {
        "stored/characters.json": as_json(returned, 2),
        "stored/snapshots.json": as_json(snapshots, 1),
        "stored/campaign.json": as_json(campaigns.campaign(server), 2),
        "stored/console-table.json": as_json(json.loads(table), 2),
        "stored/console-links.json": as_json(links, 1),
        "stored/foundry-world.json": as_json(world, 2),
        "stored/roll20-store.json": store,
        "stored/roll20-export.json": as_json(json.loads(exported), 2),
    }


def main() -> None:
    folder = releases.FOLDER / VERSION
    if folder.exists():
        sys.exit(f"{VERSION} is frozen already. Raise the version in core/version.py")
    with tempfile.TemporaryDirectory() as scratch, Server() as server:
        built = Path(scratch)
        run_node("integrations/build.js", "--out", scratch)
        files = surface_files(server, built) | stored_files(server, built)
    (folder / "stored").mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text.rstrip() + "\n", encoding="utf-8")
    print(f"{folder}: {len(files)} files")


if __name__ == "__main__":
    main()
