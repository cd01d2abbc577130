"""The built Foundry system, offered so that a GM can install it by pasting one address."""

import io
import re
import zipfile
from pathlib import Path

import orjson

from wasteland_service.access_control import AccessControl
from wasteland_service.compression import revalidated
from wasteland_service.http_types import JSON, Rejection, Reply, Request, problem_reply
from wasteland_service.settings import StartupError

_MANIFEST = "system.json"
MANIFEST_PATH = f"/foundry/{_MANIFEST}"
ZIP_PATH = "/foundry/wasteland-rules-foundry.zip"
_ROOT = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:.]+\])(:\d+)?(/[\w.~%-]+)*", re.ASCII)


def unpacked(built: Path) -> tuple[dict[str, object], bytes]:
    """A zip's manifest, and a zip of all its other files."""
    rest = io.BytesIO()
    try:
        with zipfile.ZipFile(built) as source, zipfile.ZipFile(rest, "w") as copy:
            manifest = orjson.loads(source.read(_MANIFEST))
            for entry in source.infolist():
                if entry.filename != _MANIFEST:
                    copy.writestr(entry, source.read(entry))
    except (OSError, KeyError, zipfile.BadZipFile, orjson.JSONDecodeError):
        raise StartupError(
            f"WASTELAND_FOUNDRY_ZIP: {built} is not the zip that `make integrations` builds for Foundry"
        ) from None
    return manifest, rest.getvalue()


class FoundryFiles:
    """Foundry looks for updates where the manifest in the zip says, so both carry the address asked for."""

    def __init__(self, built: Path, access: AccessControl) -> None:
        self._access = access
        self._manifest, self._rest = unpacked(built)

    def reply(self, request: Request) -> Reply:
        root = self._root_of(request)
        if not _ROOT.fullmatch(root):
            detail = "the Host header, or a proxy's X-Forwarded- headers, do not make an address"
            return problem_reply(request, Rejection(400, "BAD_USER_INPUT", detail))
        addresses = {"url": f"{root}/", "manifest": root + MANIFEST_PATH, "download": root + ZIP_PATH}
        manifest = orjson.dumps(self._manifest | addresses, option=orjson.OPT_INDENT_2)
        if request.scope["path"] == MANIFEST_PATH:
            return revalidated(request, manifest, JSON)
        whole = io.BytesIO(self._rest)
        with zipfile.ZipFile(whole, "a") as archive:
            # An entry made by name would have the time in it, and so a new ETag.
            entry = zipfile.ZipInfo(_MANIFEST)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, manifest)
        return revalidated(request, whole.getvalue(), (b"content-type", b"application/zip"))

    def _root_of(self, request: Request) -> str:
        """This server's address, as its client wrote it."""
        headers = request.headers if self._access.is_from_proxy(request) else {}
        # In a chain of proxies, the first has met the client.
        scheme, host, prefix = (
            headers.get(b"x-forwarded-" + name, b"").partition(b",")[0].strip()
            for name in (b"proto", b"host", b"prefix")
        )
        host = host or request.headers.get(b"host", b"")
        return (b"%s://%s%s" % (scheme.lower() or b"http", host, prefix.rstrip(b"/"))).decode("latin-1")
