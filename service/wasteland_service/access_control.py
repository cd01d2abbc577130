"""Who is calling, whether they have a key, and whether they have called too often."""

from hashlib import sha256
from hmac import compare_digest
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from wasteland_service.http_types import Rejection, Request
from wasteland_service.rate_limit import RateLimiter
from wasteland_service.redis_store import RedisStore
from wasteland_service.settings import Settings

_MOST_HOPS = 16


class AccessControl:
    def __init__(self, settings: Settings, store: RedisStore) -> None:
        self._key_digests = [sha256(key.get_secret_value().encode()).digest() for key in settings.api_keys]
        self._proxies = settings.trusted_proxies
        self._limiter = RateLimiter(settings.rate_limit, store) if settings.rate_limit else None
        self.is_open = not self._key_digests and not self._limiter

    def client_address(self, request: Request) -> str:
        """The peer's address, or the nearest one that trusted proxies vouch for in `X-Forwarded-For`."""
        peer: str = (request.scope.get("client") or ("",))[0]
        if not self._proxies or b"x-forwarded-for" not in request.headers:
            return peer
        forwarded = b",".join(value for name, value in request.scope["headers"] if name == b"x-forwarded-for")
        client = _address(peer)
        # Each proxy appends its own peer, so whatever stands left of the first stranger is only their word.
        for hop in reversed(forwarded.decode("latin-1").split(",")[-_MOST_HOPS:]):
            if not client or not any(client in proxy for proxy in self._proxies):
                break
            if (earlier := _address(hop)) is None:
                break
            client = earlier
        return str(client or peer)

    def is_from_proxy(self, request: Request) -> bool:
        peer = _address((request.scope.get("client") or ("",))[0])
        return peer is not None and any(peer in proxy for proxy in self._proxies)

    async def admit(self, request: Request, address: str) -> None:
        """Raises a `Rejection` unless the request may go on. A wrong key counts against its address."""
        offered = _offered_key(request)
        key_name = self._name_of_key(offered)
        if self._limiter:
            await self._limiter.admit(key_name or _network(address))
        if self._key_digests and not key_name:
            why = "the API key is not one of this server's" if offered else "this server needs an API key"
            detail = f"{why}; send one as 'Authorization: Bearer <key>' or 'X-API-Key: <key>'"
            raise Rejection(401, "UNAUTHENTICATED", detail, (b"www-authenticate", b"Bearer"))

    def _name_of_key(self, offered: bytes) -> str | None:
        # Digests are all one length, and every one is compared, so the time taken tells nothing.
        digest = sha256(offered).digest()
        matches = sum(compare_digest(digest, known) for known in self._key_digests)
        return f"key:{digest[:8].hex()}" if matches else None


def _offered_key(request: Request) -> bytes:
    scheme, _, credentials = request.headers.get(b"authorization", b"").partition(b" ")
    bearer = credentials.strip() if scheme.lower() == b"bearer" else b""
    return request.headers.get(b"x-api-key") or bearer


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Reads `192.0.2.1` and `2001:db8::1`, with or without the port that some proxies add."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def _network(text: str) -> str:
    """One IPv6 subscriber has a whole /64 to draw addresses from."""
    address = _address(text) if ":" in text else text
    return str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)
