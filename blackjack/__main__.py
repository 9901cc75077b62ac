import sys

# Absolute, because the executable runs this file outside its package.
from blackjack.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # or each of the simulator's workers would start the command again
    sys.exit(main())
