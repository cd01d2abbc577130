import os
import shutil

import pytest

DEBIAN_PACKAGES = {"nginx": "nginx-light", "node": "nodejs"}


def require(program):
    """The path of a program that a test starts. Without it, the test skips and says what to install."""
    path = shutil.which(program, path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if path is None:
        pytest.skip(f"needs {program}: sudo apt-get install {DEBIAN_PACKAGES.get(program, program)}")
    return path
