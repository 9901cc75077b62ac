# The PyInstaller recipe; build/package.py runs it.
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(SPECPATH).parent

# Every module is listed, as a user's bot may import any of them. Gymnasium and NumPy stay out: they would
# make the file five times the size.
OURS = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted((ROOT / "blackjack").rglob("*.py"))
    if path.stem != "__main__" and path.parent.name != "examples" and path.stem not in ("gym", "env", "pettingzoo_env")
]
DATA = [
    (str(ROOT / "blackjack" / files), f"blackjack/{Path(files).parent}")
    for files in ("cast/*.txt", "examples/*.py", "examples/*.js")
]

# Users' bots may import the standard library, so all of it goes in but for what is large (OpenSSL,
# SQLite, Tk, the East Asian codecs), has to do with networks or development, or is obsolete.
LEFT_OUT = """
    _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _crypt _ctypes _curses_panel
    _elementtree _hashlib _lzma _multibytecodec _ssl _tkinter _uuid aifc antigravity asynchat asyncio asyncore
    audioop bz2 cgi cgitb chunk crypt ctypes dbm distutils doctest ensurepip ftplib html http idlelib
    imaplib imghdr imp lib2to3 lzma mailbox mailcap msilib nis nntplib ossaudiodev pipes plistlib poplib
    pydoc pydoc_data pyexpat readline shelve smtpd smtplib sndhdr socketserver spwd sqlite3 ssl sunau tarfile
    telnetlib test this tkinter turtle turtledemo unittest urllib.request uu venv wave webbrowser wsgiref xdrlib
    xml xmlrpc zoneinfo
    gymnasium numpy pettingzoo pip pkg_resources setuptools typing_extensions
""".split()
if sys.platform == "win32":  # there the game itself needs it, to look after other processes
    LEFT_OUT = [name for name in LEFT_OUT if "ctypes" not in name]
if sys.version_info >= (3, 14):  # there pdb needs it, and a bot's breakpoint() needs pdb
    LEFT_OUT.remove("asyncio")


def with_submodules(name):
    """A module of the standard library and all that is inside it, without importing any."""
    yield name
    for folder in find_spec(name).submodule_search_locations or ():
        for path in Path(folder).rglob("*.py"):
            parts = (name, *path.relative_to(folder).with_suffix("").parts)
            if not {"__main__", "test", "macholib"} & set(parts):
                yield ".".join(parts).removesuffix(".__init__")


STANDARD = ["__future__"] + [
    module
    for name in sorted(sys.stdlib_module_names)
    if name not in LEFT_OUT and name[0] != "_" and find_spec(name)
    for module in with_submodules(name)
    if module not in LEFT_OUT
]


def terminfo():
    """The entries that the game falls back on, in both layouts: ncurses is built to read x/xterm or 78/xterm."""
    folders = [Path(sys.base_prefix, "share/terminfo"), Path("/lib/terminfo"), Path("/usr/share/terminfo")]
    for term in ("screen-256color", "screen", "tmux-256color", "xterm-256color", "xterm", "linux", "vt100"):
        layouts = (term[0], f"{ord(term[0]):x}")
        places = [folder / layout / term for folder in folders for layout in layouts]
        source = next((place for place in places if place.exists()), None)
        if source:
            yield from ((str(source), f"terminfo/{layout}") for layout in layouts)


def the_game():
    analysis = Analysis(
        [str(ROOT / "build/executable_main.py")],
        pathex=[str(ROOT)],
        datas=DATA if sys.platform == "win32" else [*DATA, *terminfo()],
        hiddenimports=OURS + STANDARD,
        excludes=LEFT_OUT,
    )
    # PyInstaller would run these hooks at every launch, and they import much that only a bot's process needs. They
    # become ordinary modules, which executable_main.py imports in such a process.
    for name, path, kind in list(analysis.scripts):
        if name in ("pyi_rth_inspect", "pyi_rth_multiprocessing"):
            analysis.scripts.remove((name, path, kind))
            analysis.pure.append((name, path, "PYMODULE"))
    # The standard library goes in without its docstrings and assertions (level 2), which saves about 0.4 MB.
    analysis.pure = [(name, path, kind if name in OURS else "PYMODULE-2") for name, path, kind in analysis.pure]
    # The C runtime is a megabyte, and Windows 10 and later always use their own copy.
    analysis.binaries = [file for file in analysis.binaries if not file[0].startswith(("ucrtbase", "api-ms-win-"))]
    return analysis


if "--empty" in sys.argv:  # what the benchmark compares the game's launch with
    name, analysis = "empty", Analysis([str(ROOT / "build/empty.py")], excludes=LEFT_OUT)
else:
    name, analysis = "blackjack", the_game()
EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    analysis.binaries,
    analysis.datas,
    name=name,
    strip=sys.platform == "linux" and shutil.which("strip") is not None,
    upx=False,
)
