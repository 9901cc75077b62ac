"""The first code of ours that the executable runs."""

import sys

# The executable starts itself again with one of these arguments, for multiprocessing or to seat a user's bot.
if {"--multiprocessing-fork", "-c", "host-a-bot"} & set(sys.argv):
    import multiprocessing

    # PyInstaller's hooks, which blackjack.spec leaves for us to run.
    import pyi_rth_inspect  # noqa: F401
    import pyi_rth_multiprocessing  # noqa: F401

    multiprocessing.freeze_support()

from blackjack.cli.main import main

sys.exit(main())
