"""Small requests that the service's tests share, and ways to read what a server says of itself."""

from hashlib import sha256

from prometheus_client.parser import text_string_to_metric_families

ATTACK = {
    "seed": "vault-13",
    "distance": 6,
    "attacker": {"name": "Ian", "weapon": {"kind": "PISTOL", "damage": "1d12", "range": 20}},
    "target": {"name": "Raider"},
}
ATTACK_MUTATION = "mutation ($input: AttackInput!) { attack(input: $input) { seed rolls { purpose face } } }"
# The first d100 of the seed `vault-13`, from the test vectors in docs/dice.md.
FIRST_HIT_ROLL = 27


def hit_roll(result):
    return next(roll["face"] for roll in result["rolls"] if roll["purpose"] == "hit")


def persisted(query):
    """The `extensions` that name a query by its hash."""
    return {"persistedQuery": {"version": 1, "sha256Hash": sha256(query.encode()).hexdigest()}}


def samples(server):
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    return [sample for family in families for sample in family.samples]


def metric(server, name, **labels):
    """The sum of a metric's samples that have these labels."""
    return sum(s.value for s in samples(server) if s.name == name and labels.items() <= s.labels.items())
