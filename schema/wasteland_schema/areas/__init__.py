"""The table of operations, one module an area. Each module here defines `AREA`, and is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from wasteland_schema.rows import Area

AREAS: tuple[Area, ...] = tuple(
    import_module(f"{__name__}.{name}").AREA
    for name in sorted(module.name for module in iter_modules(__path__))
)
