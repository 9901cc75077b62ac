import os
import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("blackjack: needs Python 3.10 or later, and this is Python {}.{}".format(*sys.version_info))

# "python -m" looks in the working folder first, where a bot may have a random.py or a signal.py beside it.
sys.path.insert(0, os.path.dirname(os.__file__))

from blackjack.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
