import subprocess
from pathlib import Path

import pytest

from tests.support.programs import require

ROOT = Path(__file__).parents[2]


def run_node(script, *arguments):
    """What a script prints when Node runs it with the packages in `package.json`. It must succeed."""
    node = require("node")
    if not (ROOT / "node_modules").is_dir():
        pytest.skip("needs the npm packages: npm ci")
    done = subprocess.run([node, script, *arguments], cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
