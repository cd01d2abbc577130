"""A cached plan must give Strawberry's answers, over generated documents and mutated variables."""

import orjson
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.inputs import Drawer, input_for, literal, mutated
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_schema import api as api_module
from wasteland_schema.api import Api
from wasteland_schema.cache import BoundedCache
from wasteland_schema.documents import full_document
from wasteland_schema.graphql.schema import core_schema, strawberry_schema
from wasteland_schema.names import camel, input_name
from wasteland_schema.reference import filter_of
from wasteland_schema.registry import OPERATIONS, TABLES
from wasteland_schema.shapes import Shape, fields_by_json_name, fields_of, has_snapshot

PLANNED, UNPLANNED = Api(), Api(plan_cache=False)


class Writer:
    """Writes a valid document, with aliases, fragments, directives, and inputs in every form."""

    def __init__(self, random):
        self.random = random
        self.definitions, self.fragments, self.variables = [], [], {}

    def document(self):
        is_query = self.random.random() < 0.3
        names = [name for name, row in OPERATIONS.items() if row.query == is_query]
        roots = [self.operation(self.random.choice(names), n) for n in range(self.random.choice([1, 1, 2]))]
        roots += [self.reference()] if is_query else []
        roots += ["__typename"] if self.random.random() < 0.2 else []
        definitions = f"({', '.join(self.definitions)})" if self.definitions else ""
        return " ".join(["query" if is_query else "mutation", definitions, "{", *roots, "}", *self.fragments])

    def operation(self, name, number):
        endpoint = OPERATIONS[name]
        drawn = (input_for(name, self.random) for _ in range(20))
        # Strawberry is slow, and literals are limited.
        data = next((each for each in drawn if len(orjson.dumps(each)) <= 4_000), None)
        assume(data is not None)
        value = self.value(data, Shape(endpoint.input), f"{input_name(endpoint.input)}!")
        return f"root{number}: {name}(input: {value}) {self.directive()} {self.selection(endpoint.result, 4)}"

    def reference(self):
        table = self.random.choice(list(TABLES.values()))
        kinds = core_schema().type_map["Reference"].fields[camel(table.name)].args
        shapes = fields_by_json_name(filter_of(table))
        filters = ", ".join(
            f"{name}: {self.value(held, shapes[name].shape, kinds[name].type)}"
            for name, held in Drawer(self.random).model(filter_of(table)).items()
        )
        rows = f"{camel(table.name)}{filters and f'({filters})'} {self.selection(table.row_type, 2)}"
        return f"reference {{ rulesVersion __typename {rows} }}"

    def value(self, data, shape, kind):
        form = self.random.choice(["variable", "variable", "default", "literal", "parts"])
        if form == "literal":
            return literal(data, shape)
        if form == "parts" and shape.is_model:
            fields, kinds = (
                fields_by_json_name(shape.base),
                core_schema().type_map[input_name(shape.base)].fields,
            )
            parts = (
                f"{key}: {self.value(held, fields[key].shape, kinds[key].type)}" for key, held in data.items()
            )
            return f"{{{', '.join(parts)}}}"
        return self.variable(kind, data, literal(data, shape) if form == "default" else None)

    def variable(self, kind, value, default=None):
        name = f"v{len(self.definitions)}"
        self.definitions.append(f"${name}: {kind}" + (f" = {default}" if default else ""))
        if not default:
            self.variables[name] = value
        return f"${name}"

    def directive(self):
        if self.random.random() > 0.1:
            return ""
        value = self.random.random() < 0.5
        text = str(value).lower()
        form = self.random.randrange(3)
        condition = (
            text if form == 0 else self.variable("Boolean" + "!" * (form == 1), value, text * (form == 2))
        )
        return f"@{self.random.choice(['skip', 'include'])}(if: {condition})"

    def selection(self, model, depth):
        fields = [field for field in fields_of(model) if depth or not field.shape.innermost.is_model]
        parts = ["snapshot" if has_snapshot(model) else "__typename"]
        for field in self.random.choices(fields, k=self.random.randint(1, 2 + depth * 2)) if fields else ():
            inner = field.shape.innermost
            alias = f"{field.json_name}_2: " if self.random.random() < 0.03 else ""
            within = self.selection(inner.base, depth - 1) if inner.is_model else ""
            parts.append(self.wrapped(f"{alias}{field.json_name} {self.directive()} {within}", model))
        return f"{{ {' '.join(parts)} }}"

    def wrapped(self, text, model):
        form = self.random.random()
        if form < 0.1:
            return f"... {self.random.choice(['', f'on {model.__name__}'])} {self.directive()} {{ {text} }}"
        if form < 0.2:
            name = f"F{len(self.fragments)}"
            self.fragments.append(f"fragment {name} on {model.__name__} {{ {text} }}")
            return f"...{name} {self.directive()} ...{name} {self.directive()}"
        return text


def answer(api, query, variables):
    return api.graphql(query, variables, draw_seed=lambda: "drawn")


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_a_plan_answers_as_strawberry_does(random):
    writer = Writer(random)
    query = writer.document()
    reply = answer(PLANNED, query, writer.variables)
    assert reply.executed, reply.body

    # Stock Strawberry, with nothing of ours around it.
    stock = strawberry_schema().execute_sync(query, writer.variables, {"budget": Budget()})
    assert orjson.dumps(orjson.loads(reply.body)["data"]) == orjson.dumps(stock.data)

    for variables in (writer.variables, *(mutated(writer.variables, random) for _ in range(2))):
        planned, unplanned = answer(PLANNED, query, variables), answer(UNPLANNED, query, variables)
        # Strawberry costs more of the budget, so only there may the two differ.
        assert planned == unplanned or "LIMIT_EXCEEDED" in unplanned.codes


def test_sound_requests_do_not_fall_back(monkeypatch):
    monkeypatch.delattr("wasteland_schema.graphql.interpreter.interpret")
    for name in ("attack", "levelUpOptions", "astateFire", "batch"):
        assert answer(PLANNED, full_document(name), {"input": OPERATIONS[name].example}).codes == ()
    assert answer(PLANNED, "{ reference { perks(keys: []) { perk } } }", {}).static


def test_the_off_switch_makes_no_plan(monkeypatch):
    monkeypatch.delattr(api_module, "Plan")
    assert answer(UNPLANNED, "{ __typename }", {}).body == b'{"data":{"__typename":"Query"}}'


@pytest.mark.parametrize("spoilt", [{"total": 2**31}, {"total": None}, {"summary": None}, {"rolls": None}])
def test_a_result_that_breaks_the_schema_is_a_fault_not_an_answer(monkeypatch, spoilt):
    endpoint = OPERATIONS["rollDice"]
    honest = endpoint.function
    monkeypatch.setitem(vars(endpoint), "function", lambda *given: evolve(honest(*given), **spoilt))
    with pytest.raises(Exception, match=r"non 32-bit|non-nullable"):
        answer(Api(), full_document("rollDice"), {"input": endpoint.example})


class Weight:
    def __init__(self, weight):
        self.weight = weight


def test_the_cache_is_bounded_in_entries_and_in_bytes():
    cache = BoundedCache(most_entries=3, most_weight=10)

    def kept():
        return "".join(key for key in "abcdef" if cache.get(key))

    for key in "abc":
        cache.put(key, Weight(1))
    cache.get("a")
    cache.put("d", Weight(1))
    assert kept() == "acd"
    cache.put("e", Weight(9))
    assert kept() == "de"
    assert cache.put("f", Weight(11)).weight == 11
    cache.make_room(11)
    assert kept() == "de"
    cache.make_room(1)
    assert kept() == "e"


def test_a_batch_step_pays_for_the_result_that_it_has_and_not_for_the_null_ones():
    def work_of_a_step(document):
        return (work(document, 101) - work(document, 1)) / 100

    def work(document, steps):
        data = {
            "seed": "s",
            "characters": [{"ref": "a"}],
            "steps": [{"rollDice": {"expression": "d6"}}] * steps,
        }
        for _ in range(2):  # the first pays for the plan
            budget = Budget()
            assert PLANNED.graphql(document, {"input": data}, budget=budget).codes == ()
        return budget.limits.work - budget.work_left

    bare = "mutation ($input: BatchInput!) { batch(input: $input) { steps { __typename } } }"
    assert 0 < work_of_a_step(full_document("batch")) - work_of_a_step(bare) < 300  # the null ones are 4,000


@pytest.mark.parametrize(
    ("query", "static"),
    [
        ("{ reference { perks { perk } } __schema { types { name } } }", True),
        ("{ reference { nothing } }", True),
        ('# a reference\nmutation { rollDice(input: {expression: "d6"}) { total } }', False),
        (
            "query ($odds: Boolean!) { reference { perks { perk } } ...Odds @include(if: $odds) }"
            "fragment Odds on Query { attackOdds(input: {attacker: {}, target: {}}) { __typename } }",
            False,
        ),
    ],
)
def test_a_request_is_static_only_if_it_can_run_no_rule(query, static):
    assert PLANNED.is_static(query) is static
