"""Logs: a JSON object a line, on standard output. Of what a client wrote, only its request id goes in."""

import asyncio
import logging
import os
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from time import time
from typing import Any

import orjson

# A write to a pipe is atomic up to this size, so several workers' lines never run into each other.
_ATOMIC_WRITE = 4096
_FLUSH_SECONDS = 0.1
_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z

logger = logging.getLogger("wasteland")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().strip(),
        }
        if request_id := getattr(record, "request_id", None):
            entry["requestId"] = request_id
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own message may quote a character, so only its type and place are kept.
            entry["error"] = type(error).__name__
            entry["stack"] = [
                f"{frame.filename}:{frame.lineno} in {frame.name}"
                for frame in traceback.extract_tb(error.__traceback__)
            ]
        return orjson.dumps(entry, option=orjson.OPT_UTC_Z).decode()


def logging_config(level: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`, which uvicorn calls in each worker."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}},
        "handlers": {
            "out": {"class": "logging.StreamHandler", "formatter": "json", "stream": "ext://sys.stdout"}
        },
        "root": {"handlers": ["out"], "level": "ERROR" if level == "error" else "WARNING"},
        "loggers": {
            "wasteland": {"level": level.upper()},
            # Strawberry logs each faulty query, text and variables included.
            "strawberry": {"level": "CRITICAL"},
        },
    }


class RequestLog:
    """A line for each request. It goes round `logging`, and writes in batches, at a tenth of the cost."""

    def __init__(self) -> None:
        self._pending: list[tuple[float, bytes, str, str, int, float, str]] = []

    def record(
        self, request_id: bytes, method: str, route: str, status: int, seconds: float, client: str
    ) -> None:
        if not self._pending:
            asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self.flush)
        self._pending.append((time(), request_id, method, route, status, seconds, client))

    def flush(self) -> None:
        pending, self._pending = self._pending, []
        lines = bytearray()
        for ended, request_id, method, route, status, seconds, client in pending:
            entry = {
                "time": datetime.fromtimestamp(ended, UTC),
                "level": "info",
                "message": "request",
                "requestId": request_id.decode(),
                "method": method,
                "route": route,
                "status": status,
                "durationMs": int(seconds * 1_000_000) / 1000,
                "client": client,
            }
            line = orjson.dumps(entry, option=_LINE)
            if len(lines) + len(line) > _ATOMIC_WRITE:
                _write(lines)
                lines.clear()
            lines += line
        if lines:
            _write(lines)


def _write(lines: bytearray) -> None:
    # A full disk or a closed pipe loses log lines, not requests.
    with suppress(OSError):
        os.write(sys.stdout.fileno(), lines)
