"""The ASGI application: the parts, joined."""

from hashlib import sha256

from wasteland_engine.core.version import VERSION
from wasteland_schema import reference
from wasteland_schema.api import Api
from wasteland_service.access_control import AccessControl
from wasteland_service.cache import Cache
from wasteland_service.foundry_files import FoundryFiles
from wasteland_service.gateway import Gateway
from wasteland_service.graphql_http import GraphQLOverHttp
from wasteland_service.lifespan import Lifespan
from wasteland_service.logs import log_writer
from wasteland_service.persisted_queries import PersistedQueries
from wasteland_service.redis_store import RedisStore
from wasteland_service.rest import Rest
from wasteland_service.saved_packs import packs_in_folder
from wasteland_service.scheduler import Scheduler
from wasteland_service.settings import load_settings
from wasteland_service.shared_packs import SharedPacks
from wasteland_service.site_routes import create_site
from wasteland_service.spreadsheets.routes import pack_file_endpoints

_CACHE_BYTES = 4 * 1024 * 1024


def create_app() -> Gateway:
    """The service, as the environment configures it."""
    settings = load_settings()
    limits = settings.max
    redis_url = settings.redis_url.get_secret_value() if settings.redis_url else None
    store = RedisStore(redis_url, settings.redis_prefix, settings.redis_timeout)
    house = packs_in_folder(settings.pack_folder, limits) if settings.pack_folder else []
    api = Api(limits, plan_cache=settings.plan_cache, reply_bytes=limits.reply_bytes, packs=house)
    scheduler = Scheduler(limits)
    log = log_writer() if settings.log_level == "info" else None

    # Replicas share replies only if they would write the same ones, so a rolling deploy serves nothing stale.
    sources = f"{VERSION} {reference.digest()} {limits} {[pack.hash for pack in house]}"
    reference_cache = Cache("reference", store, _CACHE_BYTES, sha256(sources.encode()).hexdigest()[:16])
    packs = SharedPacks(api.shelf, Cache("pack", store, 0, "sha256"))  # the shelf keeps them in this process
    persisted = PersistedQueries(Cache("query", store, _CACHE_BYTES, "sha256"))

    endpoints = Rest(api, limits, scheduler, reference_cache, packs).endpoints()
    graphql = GraphQLOverHttp(api, limits, scheduler, reference_cache, persisted, packs)
    endpoints["/graphql"] = graphql.endpoint()
    endpoints |= pack_file_endpoints(limits, scheduler)
    access = AccessControl(settings, store)
    foundry = FoundryFiles(settings.foundry_zip, access) if settings.foundry_zip else None
    site = create_site(Lifespan(store, scheduler, api.warm_up), foundry)
    return Gateway(endpoints, site, access, settings.allowed_origins, log)
