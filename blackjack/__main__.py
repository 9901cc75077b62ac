import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("blackjack: needs Python 3.10 or later, and this is Python {}.{}".format(*sys.version_info))

from blackjack.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
