"""Compiles the rules' turns and the bots with mypyc, which makes forecasts much quicker.

The source stays the one engine: a compiled module is imported in place of the file beside it.
"""

import shutil
import sysconfig
from collections.abc import Sequence
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from mypyc.build import include_dir, mypycify

from installers.project import ROOT, run

# Where a forecast spends its time. None may define a `Value` that is ever decoded, since mypyc
# erases its types, or take a caller's unchecked argument, for which it would raise TypeError.
_RULES = """combat doors draft effects endings playing_out rounds secrets sight stats triggers turns
uses"""
_TACTICS = """aiming assault atlas battle carrying crown escorting fighting games judging knowledge
loads monsters pacing players pursuing roaming searching situation suggestion survey"""
COMPILED = (
    "qfc/dice.py",
    *(f"qfc/rules/{name}.py" for name in _RULES.split()),
    *(f"qfc/tactics/{name}.py" for name in _TACTICS.split()),
)
# Without interposition, one compiled function may be inlined into another.
_FLAGS = ("-O3", "-fno-semantic-interposition", "-fwrapv", "-DNDEBUG", "-s")


def compile_engine(site: Path, compiler: Sequence[str | Path], suffix: str) -> None:
    """Adds the compiled modules to the `qfc` in `site`.

    `compiler` is a gcc with the options for the Python that is to load them.
    """
    gcc, *options = compiler
    with TemporaryDirectory(prefix="qfc-c-") as scratch, chdir(ROOT), redirect_stdout(StringIO()):
        checks = ("--config-file=", "--follow-imports=silent", f"--cache-dir={scratch}/cache")
        modules = mypycify(
            [*checks, *COMPILED], opt_level="3", target_dir=scratch, group_name="qfc.engine"
        )
        for module in modules:
            headers = (f"-I{folder}" for folder in (include_dir(), *module.include_dirs))
            file = site / f"{module.name.replace('.', '/')}{suffix}"
            sources = (*headers, *module.sources)
            run(gcc, "-shared", *_FLAGS, *sources, *options, "-o", file)


def compiled_copy(folder: Path) -> None:
    """Puts a compiled `qfc` for this very Python in the folder."""
    shutil.copytree(ROOT / "qfc", folder / "qfc", ignore=shutil.ignore_patterns("__pycache__"))
    compiler = ("gcc", "-fPIC", f"-I{sysconfig.get_path('include')}")
    compile_engine(folder, compiler, sysconfig.get_config_var("EXT_SUFFIX"))
