"""The shortcut must never accept what pydantic would refuse, nor read it differently."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.inputs import input_for, mutated
from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget
from wasteland_schema.decoding import Decoder
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shortcut import GIVING_UP, Shortcut

DECODER, SHORTCUT = Decoder(DEFAULT_LIMITS), Shortcut(DEFAULT_LIMITS)


@settings(max_examples=100)
@given(st.sampled_from(list(OPERATIONS)), st.randoms(use_true_random=True))
def test_it_agrees_with_pydantic(name, random):
    model, sound = OPERATIONS[name].input, input_for(name, random)
    for data in (sound, *(mutated(sound, random) for _ in range(15))):
        quick = None
        with suppress(*GIVING_UP):
            quick = SHORTCUT.reader(model)(data)
        if quick is not None:  # a repr tells 5 from 5.0, and an enum from its text
            assert repr(quick) == repr(DECODER.validate(model, data, 0, Budget()))


def test_it_takes_every_example():
    for endpoint in OPERATIONS.values():
        assert isinstance(SHORTCUT.reader(endpoint.input)(endpoint.example), endpoint.input)
