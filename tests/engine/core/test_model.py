from dataclasses import FrozenInstanceError, replace
from inspect import signature
from types import SimpleNamespace
from typing import Annotated

import pytest

from wasteland_engine.core.model import evolve, key_maker, model


@model
class Span:
    low: int = 0
    high: int

    def __post_init__(self):
        if self.low > self.high:
            raise ValueError("backwards")


@model
class NamedSpan(Span):
    name: str | None = None


def test_a_model_is_a_frozen_keyword_only_dataclass():
    span = NamedSpan(high=3)
    assert vars(span) == {"low": 0, "high": 3, "name": None}
    assert {replace(span, low=1), evolve(span, low=1)} == {NamedSpan(low=1, high=3)}
    with pytest.raises(FrozenInstanceError):
        span.low = 1
    with pytest.raises(TypeError, match=r"NamedSpan.__init__\(\) missing .* 'high'"):
        NamedSpan()
    with pytest.raises(TypeError, match="positional"):
        Span(0, 3)


def test_a_plain_subclass_may_change_only_attributes_of_its_own():
    @model
    class Box:
        size: int = 1

    class Crate(Box):
        pass

    crate = Crate(size=2)
    crate.label = "fragile"
    del crate.label
    assert (vars(crate), list(signature(Box).parameters)) == ({"size": 2}, ["size"])
    for change in (lambda: delattr(crate, "size"), lambda: setattr(Box(), "label", "")):
        with pytest.raises(FrozenInstanceError):
            change()


def test_an_inherited_check_runs():
    with pytest.raises(ValueError, match="backwards"):
        NamedSpan(low=4, high=3)


@model
class Pocket:
    coins: int = 0
    notes: tuple[str, ...] = ()


@model
class Coat:
    pockets: Annotated[tuple[Pocket, ...] | None, "Its pockets."] = None
    lining: Pocket | None = None


def test_a_key_holds_every_field_of_every_model_within():
    key_of = key_maker({"coats": tuple[Coat, ...], "size": int})
    coats = (Coat(pockets=(Pocket(coins=1), Pocket(notes=("a",))), lining=Pocket(coins=2)), Coat(pockets=()))
    assert key_of(SimpleNamespace(coats=coats, size=3, colour="red")) == (
        ((((1, ()), (0, ("a",))), (2, ())), ((), None)),
        3,
    )


def test_a_key_of_many_fields_holds_them_all_in_order():
    values = {f"field{number}": number for number in range(65)}
    assert key_maker(dict.fromkeys(values, int))(SimpleNamespace(**values)) == tuple(range(65))
