"""Makes it an error to roll a die from a seed that the server drew, or from one that follows from it.

Run as a program, it is `wasteland` with that rule.
"""

import hashlib
import sys

from wasteland_engine.core import streams
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.trace import SilentTrace, Trace
from wasteland_schema import running

COMMAND = (sys.executable, "-P", __file__)
NEEDS_A_SEED = "this rolls a die, so it needs a seed"
_DRAWN = "drawn-by-the-server"


def forbid_unseeded_dice(replace):
    """`replace` is `setattr`, or a monkeypatch's."""
    drawn = {_DRAWN}

    def is_drawn(text):
        return any(seed in text for seed in drawn)

    def sha256(data):
        hashed = hashlib.sha256(data)
        if data.startswith(b"next:") and is_drawn(data.decode()):
            drawn.add(hashed.hexdigest()[:32])
        return hashed

    def guarded(roll):
        def rolling(trace, *arguments):
            earlier = len(trace.rolls)
            faces = roll(trace, *arguments)
            supplied = sum(each.supplied for each in trace.rolls[earlier:])
            if supplied < len(faces) and is_drawn(trace.seed):
                raise InvalidInput.at("/seed", NEEDS_A_SEED)
            return faces

        return rolling

    replace(running, "token_hex", lambda _: _DRAWN)
    replace(streams, "sha256", sha256)
    for kind in (Trace, SilentTrace):
        replace(kind, "roll_each", guarded(kind.roll_each))


if __name__ == "__main__":
    from wasteland_service.cli import main

    forbid_unseeded_dice(setattr)
    sys.exit(main())
