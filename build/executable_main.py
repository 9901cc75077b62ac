"""The first code of ours that the executable runs."""

import mmap
import sys

import pyimod01_archive

# PyInstaller opens the executable by its name for each module that it loads, and by then an upgrade may have replaced
# it. So it is given the file that was started.
started = open(sys.executable, "rb")  # noqa: SIM115
pyimod01_archive.open = lambda path, mode: mmap.mmap(started.fileno(), 0, access=mmap.ACCESS_READ)

# The executable starts itself again with one of these arguments, for multiprocessing or to seat a user's bot.
if {"--multiprocessing-fork", "-c", "host-a-bot"} & set(sys.argv):
    import multiprocessing

    # PyInstaller's hooks, which blackjack.spec leaves for us to run.
    import pyi_rth_inspect  # noqa: F401
    import pyi_rth_multiprocessing  # noqa: F401

    multiprocessing.freeze_support()

from blackjack.cli.main import main  # noqa: E402

sys.exit(main())
