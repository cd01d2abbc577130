"""The server's resident memory over many varied requests, distinct queries among them."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from typing import Any

import orjson

from benchmarks.attack import IAN, INPUT, QUERY
from benchmarks.report import Target, table
from benchmarks.servers import megabytes, send, serving
from wasteland_schema.documents import full_document
from wasteland_schema.registry import OPERATIONS, TABLES

_MOST_MEGABYTES = 120
_MOST_DRIFT = 2  # megabytes over the second half, by when every cache is full
_SAMPLES = 4

Sent = tuple[str, Any, int]
"""A path, a body if it is a POST, and the status that it must get."""


def measure(requests: int) -> Iterator[Target]:
    sizes, varied = {}, _varied()
    with serving("plain") as server, server.connect() as connection:
        send(connection, "/healthz", None)
        sizes[0] = megabytes(server, "VmRSS")
        for sample in range(1, _SAMPLES + 1):
            for path, body, expected in islice(varied, requests // _SAMPLES):
                status, reply = send(connection, path, body and orjson.dumps(body))
                if status != expected or (path == "/graphql" and not reply.startswith(b'{"data":{')):
                    raise RuntimeError(f"{path} answered {status}: {reply[:500]!r}")
            sizes[requests // _SAMPLES * sample] = megabytes(server, "VmRSS")
        peak = megabytes(server, "VmHWM")
    table(
        ("Requests", *(f"{done:,}" for done in sizes)),
        [("Resident MB", *(f"{mb:.1f}" for mb in sizes.values()))],
    )
    samples = list(sizes.values())
    drift = samples[-1] - samples[_SAMPLES // 2]
    yield Target("Peak memory", f"under {_MOST_MEGABYTES} MB", f"{peak:.1f} MB", peak < _MOST_MEGABYTES)
    yield Target(
        "Memory gained in the second half", f"under {_MOST_DRIFT} MB", f"{drift:.1f} MB", drift < _MOST_DRIFT
    )


def _varied() -> Iterator[Sent]:
    """Attacks, and every other operation in turn. In each hundred are a new query, a search and an error."""
    endpoints, in_full, tables = cycle(OPERATIONS.values()), cycle(OPERATIONS.values()), cycle(TABLES)
    for number in count():
        weapon = IAN["weapon"] | {"damage": f"{1 + number % 3}d{2 + number % 997}"}
        attack = INPUT | {"seed": number, "attacker": IAN | {"name": f"Ian {number}", "weapon": weapon}}
        match number % 100:
            case 0:
                query = QUERY.replace("summary", f"line{number}: summary")
                yield "/graphql", {"query": query, "variables": {"input": attack}}, 200
            case 1:
                yield f"/v1/reference/{next(tables)}?search={number % 1_009}", None, 200
            case 2:
                yield "/v1/attack", attack | {f"field{number}": 1}, 422
            case 3 if number % 1_000 == 3:
                row = next(in_full)
                yield "/graphql", {"query": full_document(row.name), "variables": {"input": row.example}}, 200
            case turn if turn % 3 == 0:
                yield "/graphql", {"query": QUERY, "variables": {"input": attack}}, 200
            case turn if turn % 3 == 1:
                yield "/v1/attack", attack, 200
            case _:
                row = next(endpoints)
                yield (
                    f"/v1/{row.path}",
                    row.example | ({"seed": 1} if row.rolls else {"rulesVersion": None}),
                    200,
                )
