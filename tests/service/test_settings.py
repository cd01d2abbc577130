import os
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from wasteland_service.settings import Rate, StartupError, load_settings, variables

CONFIGURATION = Path(__file__).parents[2] / "docs" / "configuration.md"


@pytest.fixture
def load(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("WASTELAND_", "REDIS_URL")):
            monkeypatch.delenv(name)

    def load_with(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return load_with


def test_the_default_limits_are_the_published_ones(load):
    published = {
        "body_bytes": 1_048_576,
        "json_depth": 32,
        "combatants": 100,
        "batch_steps": 1_000,
        "query_aliases": 100,
        "expression_dice": 100,
        "die_sides": 1_000,
        "burst_rounds": 200,
        "request_dice": 100_000,
        "tick_rounds": 366 * 24 * 60 * 6,
        "walls": 2_000,
        "map_size": 1_000,
        "level": 99,
        "name_length": 200,
        "query_depth": 15,
        "query_tokens": 15_000,
    }
    assert published.items() <= asdict(load().max).items()


def test_every_limit_can_be_set(load):
    wanted = {name: number for number, name in enumerate(asdict(load().max), 11)}
    settings = load(**{f"WASTELAND_MAX_{name.upper()}": str(number) for name, number in wanted.items()})
    assert asdict(settings.max) == wanted


def test_the_manual_lists_every_setting_and_each_limit_with_its_default(load):
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", CONFIGURATION.read_text(), re.MULTILINE))
    assert sorted(rows) == sorted(variables())
    for name, default in asdict(load().max).items():
        assert rows[f"WASTELAND_MAX_{name.upper()}"] == f"`{default}`"


def test_values_are_read_as_people_type_them(load):
    settings = load(
        WASTELAND_API_KEYS="one, two,",
        WASTELAND_ALLOWED_ORIGINS="https://App.Roll20.net/, https://example.org:443 http://localhost:30000",
        WASTELAND_RATE_LIMIT=" 600 / Minute",
        WASTELAND_TRUSTED_PROXIES="10.1.2.3/8, ::1",
        WASTELAND_LOG_LEVEL="WARNING",
        WASTELAND_PLAN_CACHE="off",
        REDIS_URL="",
    )
    assert [key.get_secret_value() for key in settings.api_keys] == ["one", "two"]
    assert settings.allowed_origins == (
        "https://app.roll20.net",
        "https://example.org",
        "http://localhost:30000",
    )
    assert settings.rate_limit == Rate(600, "minute")
    assert list(map(str, settings.trusted_proxies)) == ["10.0.0.0/8", "::1/128"]
    assert (settings.log_level, settings.plan_cache, settings.redis_url) == ("warning", False, None)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("WASTELAND_MAX_BODY_BYTES", "1MB", "valid integer"),
        ("WASTELAND_MAX_LEVEL", "0", "from 1 to"),
        ("WASTELAND_MAX_LEVEL", "99999999999", "from 1 to"),
        ("WASTELAND_MAX_JSON_DEPTH", "201", "from 1 to 200"),
        ("WASTELAND_MAX", "5", "not a setting"),
        ("WASTELAND_MAX", "lots", "not a setting"),
        ("WASTELAND_RATE_LIMIT", "600", "such as 600/minute"),
        ("WASTELAND_RATE_LIMIT", "0/second", "such as 600/minute"),
        ("WASTELAND_ALLOWED_ORIGINS", "app.roll20.net", "not an origin"),
        ("WASTELAND_ALLOWED_ORIGINS", "https://app.roll20.net/editor", "not an origin"),
        ("WASTELAND_TRUSTED_PROXIES", "nginx", "'nginx' does not appear to be"),
        ("WASTELAND_API_KEYS", " , ", "lists nothing"),
        ("WASTELAND_API_KEYS", '["hunter2"]', "separate keys with commas"),
        ("WASTELAND_REDIS_TIMEOUT", "nan", "finite"),
        ("WASTELAND_LOG_LEVEL", "loud", "'info', 'warning' or 'error'"),
        ("REDIS_URL", "localhost:6379", "redis://"),
        ("REDIS_URL", "redis://:hunter2/@localhost", "redis://"),
        ("REDIS_URL", "redis://:hunter2@localhost?colour=red", "redis://"),
        ("WASTELAND_API_KEY", "hunter2", "did you mean WASTELAND_API_KEYS?"),
        ("WASTELAND_REDIS_URL", "redis://localhost", "did you mean REDIS_URL?"),
        ("WASTELAND_MAX_BODY", "5", "did you mean WASTELAND_MAX_BODY_BYTES?"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it_and_keeps_secrets(load, name, value, words):
    with pytest.raises(StartupError) as raised:
        load(**{name: value})
    line = str(raised.value)
    assert line.startswith(name)
    assert words in line
    assert "\n" not in line
    assert "hunter2" not in line


def test_the_variables_that_kubernetes_adds_for_its_services_are_let_be(load):
    names = ["PORT", "SERVICE_HOST", "RULES_PORT", "REDIS_PORT", "REDIS_SERVICE_HOST", "REDIS_PORT_6379_TCP"]
    assert load() == load(**{f"WASTELAND_{name}": "tcp://192.0.2.1:80" for name in names})
