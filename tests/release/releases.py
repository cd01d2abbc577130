"""The frozen releases: a folder for each, which `scripts/freeze_release.py` wrote and nobody edits."""

import json
from pathlib import Path

from tests.release import errors, surface

FOLDER = Path(__file__).parent
RELEASES = sorted(path.name for path in FOLDER.glob("[0-9]*"))


def text(release, name):
    return (FOLDER / release / name).read_text(encoding="utf-8")


def frozen(release, name):
    return json.loads(text(release, f"{name}.json"))


def read_surface(server):
    """Each part of the surface that Python alone can read, by the name of its file."""
    rest = surface.rest(server.http.get("/openapi.json").json())
    with errors.strict_server() as strict:
        provoked = {"http": errors.http_errors(strict), "library": errors.library_errors()}
        metrics = errors.metrics(strict)
    return {
        "rest": rest | {"pages": surface.pages(server)},
        "tables": surface.tables(server),
        "errors": provoked | {"causes": errors.causes()},
        "server": {"commands": surface.command_line(), "settings": surface.settings(), "metrics": metrics},
        "python": surface.library(rest["inputs"]),
        "defaults": surface.defaults(rest["inputs"]),
    }


def lost(stored, opened, pointer=""):
    """Where `opened` lacks or alters a part of `stored`. It may have fields that `stored` has not."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        parts = [(key, part, opened.get(key)) for key, part in stored.items()]
    elif isinstance(stored, list) and isinstance(opened, list) and len(stored) == len(opened):
        parts = [(place, *pair) for place, pair in enumerate(zip(stored, opened, strict=True))]
    else:
        return [] if stored == opened else [pointer]
    return [each for key, was, now in parts for each in lost(was, now, f"{pointer}/{key}")]
