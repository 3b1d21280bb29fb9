"""Makes a folder of Windows' Python and two launchers, and packs it with NSIS."""

from pathlib import Path

from installers import conda, pictures
from installers.bundle import PYTHON, RUNTIME, Bundle
from installers.compiling import compile_engine
from installers.licences import add_licences
from installers.project import SETUP, VERSION, run
from qfc.ui import TITLE

HERE = Path(__file__).parent
PLATFORM = "x86_64-pc-windows-msvc"
MOST_BYTES = 50_000_000
PYTHON_DLL = f"python{PYTHON.replace('.', '')}.dll"

_GCC = "x86_64-w64-mingw32-gcc"
_PLUGINS = ("platforms/qwindows", "styles/qmodernwindowsstyle")
# What Windows 10 has. Wine has more, so it would not notice a library that the bundle lacks.
_WINDOWS_OWN = """
advapi32 authz bcrypt bcryptprimitives cabinet comdlg32 crypt32 d3d9 d3d11 d3d12 dnsapi dwmapi
dwrite dxgi gdi32 icuuc imm32 iphlpapi kernel32 mpr mscms msi msvcrt netapi32 ntdll ole32 oleaut32
propsys rpcrt4 secur32 setupapi shell32 shlwapi uiautomationcore user32 userenv uxtheme version
winhttp winmm ws2_32 wtsapi32
"""


def build_installer(scratch: Path) -> Path:
    """Returns the installer. Stops the build if it is too large."""
    runtime = conda.unpacked("win-64", f"python {PYTHON}.*", RUNTIME)
    python = runtime["python"]
    bundle = Bundle(scratch / "program", "Lib")
    for name in ("python.exe", "pythonw.exe"):
        bundle.add(python / name, name)
    for name in ("Lib", "DLLs"):
        bundle.add_standard(python / name, name)
    for package in runtime.values():
        bundle.offer([*package.glob("*.dll"), *package.glob("Library/bin/*.dll")], ".")
    # With this file, Python heeds no variable, registry key or package of another Python.
    paths = bundle.folder / Path(PYTHON_DLL).with_suffix("._pth")
    paths.write_text("DLLs\nLib\nLib/site-packages\n")
    bundle.add_wheels(PLATFORM, _PLUGINS, scratch / "wheels")
    headers = ("-DMS_WIN64", "-isystem", python / "include")
    compile_engine(bundle.site, (_GCC, *headers, python / PYTHON_DLL), ".pyd")
    write_pictures(scratch)
    _add_launchers(bundle, python, scratch)
    _check_supplied_by_windows(bundle.add_needed_libraries())
    add_licences(bundle, runtime.values())
    bundle.compile()
    pack(scratch, VERSION, SETUP)
    if SETUP.stat().st_size >= MOST_BYTES:
        raise SystemExit(f"{SETUP} is not under {MOST_BYTES:,} bytes.")
    return SETUP


def write_pictures(scratch: Path) -> None:
    (scratch / "qfc.ico").write_bytes(pictures.icon_ico())
    pictures.write_side_picture(scratch / "side.bmp")


def pack(scratch: Path, version: str, installer: Path) -> None:
    """Packs the folder `program` of `scratch`, with the pictures that lie beside it."""
    kilobytes = sum(file.stat().st_size for file in (scratch / "program").rglob("*")) // 1024
    values = {"NAME": TITLE, "VERSION": version, "OUT": installer, "KILOBYTES": kilobytes}
    defined = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-NOCD", *defined, HERE / "qfc.nsi", cwd=scratch)


def _add_launchers(bundle: Bundle, python: Path, scratch: Path) -> None:
    (scratch / "names.h").write_text(
        f'#define NAME "{TITLE}"\n#define VERSION "{VERSION}"\n'
        f"#define NUMBERS {VERSION.replace('.', ',')},0\n"
    )
    resources = scratch / "resources.o"
    run("x86_64-w64-mingw32-windres", "-I", scratch, HERE / "launcher.rc", resources)
    for name, kind, interpreter in ((TITLE, "windows", "pythonw"), ("qfc", "console", "python")):
        run(
            *(_GCC, "-Os", "-s", "-Wall", "-Werror", "-municode", f"-m{kind}"),
            *("-DMS_WIN64", f'-DINTERPRETER=L"{interpreter}.exe"', "-isystem", python / "include"),
            "-Wl,--stack,4000000",  # Python's limit on recursion counts on a large one
            *(HERE / "launcher.c", resources, python / PYTHON_DLL),
            *("-o", bundle.folder / f"{name}.exe"),
        )


def _check_supplied_by_windows(libraries: set[str]) -> None:
    own = {f"{name}.dll" for name in _WINDOWS_OWN.split()}
    if unknown := sorted(name for name in libraries - own if not name.startswith("api-ms-win-")):
        raise SystemExit(f"Neither the bundle nor Windows is known to have {', '.join(unknown)}.")
