"""In-range inputs for any operation, drawn from its type: rich enough to reach the rules, and their edges."""

import copy
import json

from tests.support.fighters import fighter
from wasteland_engine.core.errors import InvalidInput, Refusal, WastelandError
from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget, Limits
from wasteland_engine.core.model import Among, Notation, Seed
from wasteland_engine.fallout import Character
from wasteland_engine.fallout.fight.types import FightSetup
from wasteland_schema import call
from wasteland_schema.batch.types import character_fields, nesting_fields
from wasteland_schema.registry import OPERATIONS, TABLES, keys_among
from wasteland_schema.shapes import fields_by_json_name, fields_of, has_snapshot

# Enough for any ordinary request. It keeps the extreme ones quick.
LIMITS = Limits(work=150_000)

_NAMES = ["Ian", "Žofie \U0001f480", "}} [[1d1]] <b>", "x" * 200, "a\nb", " ", "SMALL_GUNS", "10mm SMG"]
_DICE = ["1d6", "D12", "2d6 + 3", "1d10+1d20-2", "0", "-5", "1d4-20", "1d1", "100d1000+10000", "d%"]
_REFS = ["ian", "raider", "tycho", "katja"]
# A client sets these to make a request fail, or to replay one.
_LEFT_ALONE = ("rulesVersion", "askFor", "seed", "ref")
_OF_THE_FIGHT = ("map", "lighting", "cover", "terrain", "order", "bystanders", "rules")
# These mostly get a request refused.
_SELDOM = (
    *("conditions", "dice", "dropped", "jammed", "burstOnly", "loaded", "quantity"),
    *("traits", "backgrounds", "advances", "techniques", "sweepTo", "naturalAttack", "pet"),
)
_JUNK = [
    None,
    True,
    0,
    -1,
    5.0,
    5.5,
    2**31,
    2**53,
    1e308,
    "",
    "5",
    "head",
    "HEAD",
    [],
    [None],
    [[1]],
    {},
    {"x": 1},
]


class Drawer:
    """Draws JSON. `extremes` is the share of numbers that sit on a bound."""

    def __init__(self, random):
        self.random = random
        self.extremes = random.choice([0, 0.03, 0.4])
        self.richness = random.choice([0.1, 0.25, 0.5])

    def input(self, name):
        endpoint = OPERATIONS[name]
        if name == "batch":
            data = self.batch()
        elif issubclass(endpoint.input, FightSetup) or "fight" in fields_by_json_name(endpoint.input):
            data = self.of_a_fight(endpoint)
        else:
            data = self.model(endpoint.input, copy.deepcopy(endpoint.example))
        return data | {"seed": str(self.random.getrandbits(32))} if endpoint.seeded else data

    def model(self, model, data=None):
        data = {} if data is None else data
        for field in fields_of(model):
            name = field.json_name
            if name in _LEFT_ALONE and not field.required:
                continue
            if isinstance(data.get(name), dict):
                self.model(field.shape.base, data[name])
            elif (field.required and name not in data) or self.random.random() < self._chance(field, data):
                data[name] = self.value(field.shape)
        return data

    def _chance(self, field, data):
        if field.json_name in data:
            return self.richness / 2
        if field.json_name in _SELDOM:
            return self.richness / 4
        if field.json_name in ("catalogId", "weapon", "armor", "perks") or has_snapshot(
            field.shape.innermost.base
        ):
            return 0.7
        return self.richness / (4 if "catalogId" in data else 1)

    def value(self, shape):
        random = self.random
        least, most = shape.bounds(DEFAULT_LIMITS) or (0, 200)
        if shape.item:
            length = random.randint(least, min(most, least + 3))
            if random.random() < self.extremes / 8 and not has_snapshot(shape.item.base):
                length = min(most, 200)
            if shape.item.is_model and shape.item.base.__name__ == "HeldPerk":
                return self._perks()
            return [self.value(shape.item) for _ in range(length)]
        if shape.is_model:
            return self.model(shape.base)
        if shape.is_choice:
            return random.choice(list(shape.base)).value
        if shape.base is bool:
            return random.random() < 0.5
        if shape.base is not str:
            return self._number(shape.base, least, most)
        if among := shape.marker(Among):
            return random.choice(keys_among(among))
        if shape.marker(Notation):
            return random.choice(_DICE if random.random() < self.extremes * 2 else _DICE[:4])
        return "seed" if shape.marker(Seed) else random.choice(_NAMES + _REFS * 2)[:most].ljust(least, "x")

    def _number(self, kind, least, most):
        random = self.random
        if random.random() < self.extremes:
            return random.choice([least, most])
        top = random.choice([5, 12, 12, 100])
        number = random.uniform(0, top) if kind is float else random.randint(1, top)
        return min(max(number, least), most)

    def _perks(self):
        keys = TABLES["perks"].keys
        return [{"perk": key} for key in self.random.sample(keys, self.random.choice([1, 3, 10, len(keys)]))]

    def batch(self):
        return {"characters": self._cast(), "steps": [self._step() for _ in range(self.random.randint(1, 3))]}

    def _cast(self):
        return [self.model(Character) | {"ref": ref} for ref in _REFS]

    def _step(self, refs=None):
        steps = [row for row in OPERATIONS.values() if row.game == "fallout" and row.is_step]
        order = refs or self.random.sample(_REFS, len(_REFS))
        return step_of(self.random.choice(steps), order, in_a_fight=bool(refs))

    def of_a_fight(self, endpoint):
        """The input of an operation that takes a fight, which is one that has begun, or what starts one."""
        random, names = self.random, fields_by_json_name(endpoint.input)
        setup = self.model(FightSetup, {"characters": []}) | {"characters": self._sides()}
        if "fight" not in names:
            return setup | ({"runs": random.randint(1, 2)} if "runs" in names else {})
        begun = attempt("startFight", setup | {"seed": "begun"})
        data = {"fight": begun["fight"] if isinstance(begun, dict) else setup}
        if "turns" in names:
            data["turns"] = random.randint(1, 4)
        if "steps" in names:
            refs = sorted(_REFS, key=lambda ref: ref != data["fight"].get("turn"))
            data["steps"] = [*(self._step(refs) for _ in range(3)), {"endTurn": {"character": refs[0]}}]
            data["skipRefused"] = random.random() < 0.8
        return data

    def _sides(self):
        """Mostly fighters with gear, and now and then bare hands, or whatever the type allows."""
        if self.random.random() < 0.25:
            return [{"ref": ref, "team": "ab"[at % 2]} for at, ref in enumerate(_REFS)]
        sides = [fighter(self.random, ref, "ab"[at % 2], 8 * (at % 2)) for at, ref in enumerate(_REFS)]
        return [*sides[:3], self._cast()[3]] if self.random.random() < 0.3 else sides


def step_of(endpoint, refs, *, in_a_fight=False):
    """An operation's example as a step, which names these characters in turn."""
    left_out = ("seed", *(_OF_THE_FIGHT if in_a_fight else ()))
    step = {key: held for key, held in copy.deepcopy(endpoint.example).items() if key not in left_out}
    if in_a_fight and {"map", "bystanders"} & fields_by_json_name(endpoint.input).keys():
        step.pop("distance", None)
    names = iter(refs)
    for where, field in _named_in(step, endpoint.input):
        where[field.json_name] = [next(names)] if field.shape.item else next(names)
    return {endpoint.name: step}


def _named_in(step, model):
    yield from ((step, field) for field in character_fields(model) if field.json_name in step)
    for field in nesting_fields(model):
        yield from _named_in(step.get(field.json_name, {}), field.shape.base)


def attempt(name, data):
    """The result, or the error."""
    try:
        return call(name, data, Budget(LIMITS))
    except WastelandError as error:
        return error


def input_for(name, random):
    """An input. Fields that do not go together are taken out, and most that are refused are drawn again."""
    data, before = Drawer(random).input(name), None
    for _ in range(15):
        error = attempt(name, data)
        is_past_mending = isinstance(error, InvalidInput) and str(error) == before
        before = str(error) if isinstance(error, InvalidInput) else None
        if is_past_mending or (isinstance(error, Refusal) and random.random() < 0.85):
            data = Drawer(random).input(name)
            continue
        if not isinstance(error, InvalidInput):
            break
        for problem in reversed(error.problems):
            _remove(data, problem.pointer.split("/")[1:], OPERATIONS[name].example)
    else:
        if isinstance(attempt(name, data), InvalidInput):
            return input_for(name, random)
    return data


def _remove(data, path, example):
    """Take out the deepest part of the path that is there, or put the example's value back."""
    trail = []
    for step in path:
        key = int(step) if isinstance(data, list) else step
        if key not in (range(len(data)) if isinstance(data, list) else data):
            break
        trail.append((data, key))
        data = data[key]
        if not isinstance(data, dict | list):
            break
    if trail:
        holder, key = trail[-1]
        del holder[key]
        if len(trail) == 1 and key in example:
            holder[key] = copy.deepcopy(example[key])


def without_nulls(value):
    """GraphQL writes a null where REST leaves a field out."""
    if isinstance(value, dict):
        return {key: without_nulls(held) for key, held in value.items() if held is not None}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value


def literal(value, shape):
    """Sound JSON as a GraphQL literal."""
    if value is None:
        return "null"
    if shape.item:
        return f"[{', '.join(literal(item, shape.item) for item in value)}]"
    if shape.is_model:
        fields = fields_by_json_name(shape.base)
        return f"{{{', '.join(f'{key}: {literal(held, fields[key].shape)}' for key, held in value.items())}}}"
    return value if shape.is_choice else json.dumps(value)


def mutated(data, random):
    """The data with one place spoilt, removed, added to or unwrapped."""
    holder = data = copy.deepcopy(data)
    while holder:
        key = random.choice(list(holder)) if isinstance(holder, dict) else random.randrange(len(holder))
        held = holder[key]
        if held and isinstance(held, dict | list) and random.random() < 0.75:
            holder = held
        elif random.random() < 0.15:
            del holder[key]
            break
        elif isinstance(held, dict) and random.random() < 0.6:
            held[random.choice(["__typename", "nope", "snapshot"])] = random.choice(["{}", None])
            break
        else:
            holder[key] = held[0] if held and isinstance(held, list) else copy.deepcopy(random.choice(_JUNK))
            break
    return data
