"""The whole of a REST client, for the examples. It needs only the standard library."""

import json
import sys
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

Json = dict[str, Any]
LOCAL = "http://127.0.0.1:8000"


def send(url: str, path: str, body: Json | None = None) -> Json:
    """POST a body, or GET without one. Any error ends the program."""
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{url}/v1/{path}", data, {"Content-Type": "application/json"})) as response:
            return dict(json.load(response))
    except HTTPError as error:
        sys.exit(f"{path} failed: {error.read().decode()}")
    except URLError as error:
        sys.exit(f"No server answers at {url} ({error.reason}). Start one with `make serve`.")
