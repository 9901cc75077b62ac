"""The figure that stands for a human player."""

from blackjack.core.character import Character, Figure
from blackjack.modes.match.cast.faces import FACES

_SMALL = r"""
    .---.
   /~~~~~\  X
   | L R |
   ( MMM )
  .-'\_/'-.
"""
_LARGE = r"""
         .-----.
        /~~~~~~~\
       /~~'   '~~\
       |  A   B  |   X
      (|  L   R  |)
       |    u    |
        \  MMM  /
       __'-._.-'__
    .-'  \_____/  '-.
   /   |         |   \
"""

PERSON = Character("You", {}, faces=FACES, small=Figure(_SMALL, range(2, 4)), large=Figure(_LARGE, range(3, 7)))
