"""The first code of ours that the executable runs."""

import sys

# multiprocessing starts a process by running the executable again, with one of these arguments.
if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
    import multiprocessing

    import pyi_rth_multiprocessing  # noqa: F401  PyInstaller's own freeze_support, which blackjack.spec leaves to us

    multiprocessing.freeze_support()

from blackjack.cli.main import main

sys.exit(main())
