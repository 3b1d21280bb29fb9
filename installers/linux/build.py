"""Makes a Debian package that brings its own Python, so it suits any recent Debian or Ubuntu."""

import shutil
from pathlib import Path
from string import Template

from installers import conda, pictures
from installers.bundle import PYTHON, RUNTIME, Bundle
from installers.compiling import compile_engine
from installers.licences import add_licences
from installers.project import DEB, VERSION, run
from qfc import art

HERE = Path(__file__).parent
_PLUGINS = (
    "platforms/qxcb",
    "platformthemes/qxdgdesktopportal",
    "platforminputcontexts/composeplatforminputcontextplugin",
    "platforminputcontexts/ibusplatforminputcontextplugin",
)
_GLIBC = "libc6 (>= 2.34)"
# Debian names a library's package after the library, but for these.
_PACKAGES = {
    _GLIBC: (
        "ld-linux-x86-64",
        "libc",
        "libdl",
        "libm",
        "libpthread",
        "libresolv",
        "librt",
        "libutil",
    ),
    "libglib2.0-0": ("libglib-2.0", "libgthread-2.0"),
    "libgcc-s1": ("libgcc_s",),
    "libgssapi-krb5-2": ("libgssapi_krb5",),
    "libbrotli1": ("libbrotlicommon", "libbrotlidec"),
}


def build_package(scratch: Path) -> Path:
    runtime = conda.unpacked("linux-64", f"python {PYTHON}.*", RUNTIME)
    root, standard = scratch / "root", f"lib/python{PYTHON}"
    bundle = Bundle(root / "opt/qfc", standard)
    python = bundle.folder / "bin/python"
    bundle.add(runtime["python"] / f"bin/python{PYTHON}", python)
    bundle.add_standard(runtime["python"] / standard, standard)
    for package in runtime.values():
        bundle.offer(package.glob("lib/*.so*"), "lib")
    # With this file, Python heeds no variable or package of another Python.
    paths = (f"../{standard}/{folder}\n" for folder in (".", "lib-dynload", "site-packages"))
    python.with_suffix("._pth").write_text("".join(paths))
    bundle.add_wheels("x86_64-manylinux_2_34", _PLUGINS, scratch / "wheels")
    headers = runtime["python"] / f"include/python{PYTHON}"
    compile_engine(bundle.site, ("gcc", "-fPIC", "-isystem", headers), ".so")
    packages = {_package_of(library) for library in bundle.add_needed_libraries(python)}
    run("strip", "--strip-debug", python, *bundle.folder.rglob("*.cpython-*.so"))
    add_licences(bundle, runtime.values())
    bundle.compile()
    _add_to_desktop(root)
    pack(root, VERSION, packages, DEB)
    return DEB


def pack(root: Path, version: str, packages: set[str], package: Path) -> None:
    """Packs a tree that stands for `/`. It depends on these packages."""
    control = Template((HERE / "control").read_text("utf-8")).substitute(
        version=version,
        kilobytes=sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
        libraries=", ".join(sorted(packages)),
    )
    _write(root / "DEBIAN/control", control.encode())
    run("chmod", "-R", "u=rwX,go=rX", root)
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build", root, package)


def _add_to_desktop(root: Path) -> None:
    shared = root / "usr/share"
    _write(root / "usr/bin/qfc", (HERE / "qfc").read_bytes())
    (root / "usr/bin/qfc").chmod(0o755)
    _write(shared / "applications/qfc.desktop", (HERE / "qfc.desktop").read_bytes())
    _write(shared / "mime/packages/qfc.xml", (HERE / "qfc.xml").read_bytes())
    _write(shared / "icons/hicolor/scalable/apps/qfc.svg", art.icon())
    for size in pictures.ICON_SIZES:
        _write(shared / f"icons/hicolor/{size}x{size}/apps/qfc.png", pictures.icon_png(size))
    documents = shared / "doc/qfc"
    documents.mkdir(parents=True)
    shutil.copy(root / "opt/qfc/licences/README.txt", documents / "copyright")
    (documents / "licences").symlink_to("/opt/qfc/licences")
    (documents / "manual").symlink_to(f"/opt/qfc/lib/python{PYTHON}/site-packages/qfc_manual")


def _package_of(library: str) -> str:
    name, _, version = library.partition(".so.")
    for package, names in _PACKAGES.items():
        if name in names:
            return package
    return f"{name}-{version}" if name[-1].isdigit() else f"{name}{version}"


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
