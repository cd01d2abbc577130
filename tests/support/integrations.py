from tests.support.node import run_node


def build(name, out):
    """Build one integration's installable files under `out`, as `make integrations` does under `dist/`."""
    run_node("integrations/build.js", "--out", str(out), name)
    return out
