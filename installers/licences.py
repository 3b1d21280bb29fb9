"""The licences of all that a bundle holds."""

import shutil
from collections.abc import Iterable
from importlib.metadata import distribution, distributions
from pathlib import Path

from installers.bundle import Bundle
from installers.project import HERE

_NAMES = ("licen", "copying", "notice", "authors")
_COMMON = Path("/usr/share/common-licenses")


def add_licences(bundle: Bundle, runtime: Iterable[Path]) -> None:
    """Gives each part a folder under `licences`. Stops the build if a part has no licence."""
    folder = bundle.folder / "licences"
    parts = {
        package.name: [file for file in package.glob("info/licenses/**/*") if file.is_file()]
        for package in runtime
        if not package.name.startswith("libsqlite-")  # which is in the public domain
    }
    for wheel in distributions(path=[str(bundle.site)]):
        files = [bundle.site / file for file in wheel.files or ()]
        if wheel.name.lower() in ("pyside6_essentials", "shiboken6"):
            # These offer a choice of licences, and carry only the commercial one.
            parts[f"{wheel.name}-{wheel.version}"] = [_COMMON / "LGPL-3", _COMMON / "GPL-3"]
        elif wheel.name != "qfc":
            parts[f"{wheel.name}-{wheel.version}"] = list(filter(_is_licence, files))
    mypy = distribution("mypy")  # mypyc puts code of its own in what it compiles
    parts[f"mypyc-{mypy.version}"] = [
        Path(file.locate()) for file in mypy.files or () if file.match("*.dist-info/*/LICENSE")
    ]
    for part, files in parts.items():
        if not files:
            raise SystemExit(f"{part} came with no licence.")
        for file in files:
            taken = (folder / part / _as_text(file.name)).exists()
            name = f"{file.parent.name}-{file.name}" if taken else file.name
            bundle.add(file, folder / part / _as_text(name))
    shutil.copy(HERE / "licences.txt", folder / "README.txt")


def _is_licence(file: Path) -> bool:
    return file.is_file() and file.suffix != ".py" and file.name.lower().startswith(_NAMES)


def _as_text(name: str) -> str:
    """The name with an ending that Windows can open."""
    return name if name.lower().endswith((".txt", ".rtf")) else f"{name}.txt"
