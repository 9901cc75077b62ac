import sys

# Absolute, because the executable runs this file outside its package.
from blackjack.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
