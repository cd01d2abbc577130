"""How many requests one client may make in a window of time, counted across replicas."""

from collections import OrderedDict
from math import ceil
from time import monotonic

from wasteland_service.messages import past_limit
from wasteland_service.settings import Rate
from wasteland_service.shared import SharedStore

_CLIENTS_IN_PROCESS = 10_000

# A window opens with a client's first request and is timed by Redis, so replicas' clocks need not agree.
# Whatever is under the key that is not a live count of ours starts a new window.
_COUNT = """
local window = tonumber(ARGV[1])
local left = redis.call('PTTL', KEYS[1])
local count = left > 0 and left <= window and redis.pcall('HINCRBY', KEYS[1], 'requests', 1)
if type(count) ~= 'number' or count < 2 then
  redis.call('UNLINK', KEYS[1])
  redis.call('HSET', KEYS[1], 'requests', 1)
  redis.call('PEXPIRE', KEYS[1], window)
  return {1, window}
end
return {count, left}
"""


class RateLimiter:
    def __init__(self, rate: Rate, shared: SharedStore) -> None:
        self._rate = rate
        self._shared = shared
        self._windows: OrderedDict[str, tuple[int, float]] = OrderedDict()

    async def admit(self, client: str) -> None:
        """Count a request, and reject it if past the limit. Without Redis, each worker counts alone."""
        rate = self._rate
        counted = await self._shared.run_script(_COUNT, f"rate:{client}", rate.seconds * 1000)
        count, milliseconds_left = counted or self._count_in_process(client)
        if count > rate.requests:
            wait = max(1, ceil(milliseconds_left / 1000))
            detail = f"more than {rate.requests:,} requests in one {rate.period}; try again in {wait:,} s"
            raise past_limit(429, "rate-limit", rate.requests, detail, (b"retry-after", b"%d" % wait))

    def _count_in_process(self, client: str) -> tuple[int, float]:
        now = monotonic()
        count, ends = self._windows.pop(client, (0, now))
        if ends <= now:
            count, ends = 0, now + self._rate.seconds
        self._windows[client] = (count + 1, ends)
        if len(self._windows) > _CLIENTS_IN_PROCESS:
            self._windows.popitem(last=False)
        return count + 1, int((ends - now) * 1000)
