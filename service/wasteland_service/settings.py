"""Everything that an operator may set, read from the environment. `docs/configuration.md` describes each."""

import os
import re
from dataclasses import dataclass, fields
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import (
    BeforeValidator,
    DirectoryPath,
    Field,
    FilePath,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from wasteland_engine.core.limits import Limits
from wasteland_schema.reply_size import DEFAULT_REPLY_BYTES

_PREFIX = "WASTELAND_"
_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
_LARGEST_LIMIT = 2**31 - 1
_LARGEST = {"json_depth": 200}  # orjson writes nothing deeper than 254


class StartupError(Exception):
    """Why the server cannot start, in one line."""


@dataclass(frozen=True, kw_only=True)
class ServiceLimits(Limits):
    """The engine's limits, and those that only HTTP has. Each is the setting `WASTELAND_MAX_<NAME>`."""

    body_bytes: int = 1024 * 1024
    json_depth: int = 32
    reply_bytes: int = DEFAULT_REPLY_BYTES


@dataclass(frozen=True)
class Rate:
    requests: int
    period: str

    @property
    def seconds(self) -> int:
        return _PERIODS[self.period]


def _split(text: str) -> list[str]:
    items = text.replace(",", " ").split()
    if not items:
        raise ValueError("it lists nothing; separate the items with commas")
    return items


def _keys(text: str) -> list[str]:
    keys = _split(text)
    if not all(re.fullmatch(r"[\w.~+/=:-]+", key, re.ASCII) for key in keys):
        raise ValueError("separate keys with commas, and make them of letters, digits and - _ . ~ + / = :")
    return keys


def _origins(text: str) -> list[str]:
    origins = [origin.lower().removesuffix("/") for origin in _split(text)]
    for origin in origins:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://((\*\.)?[a-z0-9._-]+|\[[0-9a-f:]+\])(:\d+)?", origin):
            raise ValueError(f"{origin!r} is not an origin, such as https://app.roll20.net")
    # A browser leaves out the scheme's own port.
    return [re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", origin) for origin in origins]


def _networks(text: str) -> list[IPv4Network | IPv6Network]:
    return [ip_network(item, strict=False) for item in _split(text)]


def _rate(text: str) -> Rate:
    match = re.fullmatch(rf"([1-9]\d*) */ *({'|'.join(_PERIODS)})", text.strip().lower())
    if not match:
        raise ValueError(f"{text!r} is not a rate, such as 600/minute (or per second, hour or day)")
    return Rate(int(match[1]), match[2])


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_nested_delimiter="_",
        env_nested_max_split=1,
        env_ignore_empty=True,
        validate_default=False,
        allow_inf_nan=False,
        extra="ignore",
        frozen=True,
    )

    redis_url: Annotated[SecretStr | None, Field(validation_alias="REDIS_URL")] = None
    redis_prefix: str = "wasteland:"
    redis_timeout: Annotated[float, Field(gt=0)] = 0.25

    api_keys: Annotated[tuple[SecretStr, ...], NoDecode, BeforeValidator(_keys)] = ()
    allowed_origins: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_origins)] = ("*",)
    trusted_proxies: Annotated[
        tuple[IPv4Network | IPv6Network, ...], NoDecode, BeforeValidator(_networks)
    ] = ()
    rate_limit: Annotated[Rate | None, NoDecode, BeforeValidator(_rate)] = None

    max: ServiceLimits = ServiceLimits()
    plan_cache: bool = True
    pack_folder: DirectoryPath | None = None
    foundry_zip: FilePath | None = None

    log_level: Annotated[Literal["info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    client_timeout: Annotated[float, Field(gt=0)] = 30
    shutdown_delay: Annotated[int, Field(ge=0)] = 0
    shutdown_timeout: Annotated[int, Field(ge=1)] = 20

    @field_validator("redis_url")
    @classmethod
    def _check_redis_url(cls, url: SecretStr) -> SecretStr:
        from redis.asyncio import ConnectionPool

        text = url.get_secret_value().strip()
        try:
            # This checks the URL's options, and connects to nothing.
            ConnectionPool.from_url(text).make_connection()  # type: ignore[no-untyped-call]
            usable = urlsplit(text).hostname or text.startswith("unix://")
        except (TypeError, ValueError):
            usable = False
        if not usable:
            # The parser's own message may quote the password.
            raise ValueError("it is not a URL such as redis://127.0.0.1:6379/0, rediss://... or unix://...")
        return SecretStr(text)


def variables() -> list[str]:
    """The name of every variable that is read."""
    paths = [(name,) for name in Settings.model_fields if name != "max"]
    return [_variable(path) for path in (*paths, *(("max", limit.name) for limit in fields(ServiceLimits)))]


def load_settings() -> Settings:
    _refuse_misspelt_variables()
    try:
        settings = Settings()
    except ValidationError as invalid:
        faults = (
            f"{_variable(error['loc'])}: {error['msg'].removeprefix('Value error, ')}"
            for error in invalid.errors()
        )
        raise StartupError("; ".join(faults)) from None
    for limit in fields(ServiceLimits):
        largest = _LARGEST.get(limit.name, _LARGEST_LIMIT)
        if not 1 <= getattr(settings.max, limit.name) <= largest:
            raise StartupError(f"{_variable(('max', limit.name))}: it must be from 1 to {largest:,}")
    return settings


def _variable(path: tuple[int | str, ...]) -> str:
    name = "_".join(map(str, path[: 2 if path[0] == "max" else 1])).upper()
    return name if name == "REDIS_URL" else _PREFIX + name


def _refuse_misspelt_variables() -> None:
    """A misspelt `WASTELAND_API_KEYS` would leave a server open.

    Names that resemble no setting are let be: Kubernetes adds `WASTELAND_PORT` for a service so named.
    """
    known = {name.removeprefix(_PREFIX): name for name in variables()}
    for name in map(str.upper, os.environ):
        if name.startswith(_PREFIX) and name not in known.values():
            stem = name.removeprefix(_PREFIX)
            cutoff = 0 if stem.partition("_")[0] == "MAX" else 0.8
            for nearest in get_close_matches(stem, known, n=1, cutoff=cutoff):
                raise StartupError(f"{name} is not a setting; did you mean {known[nearest]}?")
