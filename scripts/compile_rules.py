"""A build hook that compiles the rules with mypyc. `HATCH_BUILD_HOOKS_ENABLE=true` turns it on.

hatch-mypyc would do, but it knows one source folder, where this project has four.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The rules are many short steps, each run once, so small code is faster than the unrolled loops of level 3.
_OPTIMIZATION = "2"
_C_FLAGS = (
    "-fno-plt",  # saves a jump in each call to Python's own library
    "-Wno-misleading-indentation",  # in so long a file of C, looking for it would take gcc minutes
)


class CompileRules(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a copy, or the compiled modules would hide their sources from whoever edits them.
        self._copy = Path(mkdtemp())
        package = shutil.copytree(Path(self.root, "engine/wasteland_engine"), self._copy / "wasteland_engine")
        modules = [
            str(path.relative_to(self._copy))
            for path in sorted(package.rglob("*.py"))
            if not any(map(path.match, self.config["plain"]))
        ]
        flags = {"CPPFLAGS": " ".join([os.environ.get("CPPFLAGS", ""), *_C_FLAGS])}
        settings = {"MYPYC_OPT_LEVEL": _OPTIMIZATION} | os.environ | flags
        subprocess.run([sys.executable, "-m", "mypyc", *modules], cwd=self._copy, env=settings, check=True)
        shutil.rmtree(self._copy / "build")
        for path in self._copy.rglob("*"):
            if path.suffix in (".so", ".pyd"):
                build_data["force_include"][str(path)] = str(path.relative_to(self._copy))
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._copy)
