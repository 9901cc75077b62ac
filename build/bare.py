"""Play dist/blackjack in a chroot that holds only the C library, libz and a temp folder. Linux, as root."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import EXECUTABLE, WORK, conda
from smoke import expect_output, play_on_pty

LIBRARIES = ("libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1", "libz.so.1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--old", action="store_true", help="use glibc 2.17, from conda-forge, and not this machine's")
    old = parser.parse_args().old
    if sys.platform != "linux" or os.geteuid():
        sys.exit("a chroot needs root on Linux")

    linked = subprocess.run(["ldd", EXECUTABLE], capture_output=True, text=True, check=True).stdout
    paths = [Path(path) for path in re.findall(r"/\S+", linked)]
    loader = next(path for path in paths if path.name.startswith("ld-"))
    folders = [path.parent for path in paths]
    if old:
        prefix = conda(WORK / "glibc", "sysroot_linux-64=2.17", "libzlib")
        folders = [*prefix.glob("*/sysroot/lib64"), prefix / "lib"]

    with tempfile.TemporaryDirectory() as place:
        root = Path(place)
        for folder in ("tmp", "libs", loader.parent.relative_to("/")):
            (root / folder).mkdir(parents=True)
        for name in (*LIBRARIES, loader.name):
            source = next(folder / name for folder in folders if (folder / name).exists())
            shutil.copy(source, root / (loader.relative_to("/") if name == loader.name else f"libs/{name}"))
        shutil.copy(EXECUTABLE, root)
        chroot = shutil.which("chroot", path=os.environ["PATH"] + ":/usr/sbin:/sbin") or "chroot"
        for env in ({"TERM": "xterm-256color", "LANG": "en_US.UTF-8"}, {"TERM": "xterm-kitty"}, {}):
            play_on_pty([chroot, place, "/blackjack"], env | {"LD_LIBRARY_PATH": "/libs"})
        simulation = [chroot, place, "/blackjack", "simulate", "--bot", "dealer", "--rounds", "1000", "--jobs", "2"]
        expect_output(simulation, {"LD_LIBRARY_PATH": "/libs"}, "", "1,000 rounds")


if __name__ == "__main__":
    main()
