"""A robot, who stands for any bot of a user's own."""

from blackjack.core.character import Character, Figure
from blackjack.modes.match.cast.faces import FACES

_SMALL = r"""
      o
   .--+--.  X
  [| L R |]
   |_MMM_|
  /=[o:o]=\
"""
_LARGE = r"""
           (o)
       _____|_____
      |  _A_ _B_  |  X
     _| | L | R | |_
    [_| '---'---' |_]
      |  [ MMM ]  |
      '-----------'
       ___|===|___
    ()|  o o  [/] |()
    ||| ::::: === |||
"""

STRANGER = Character("Bot", {}, faces=FACES, small=Figure(_SMALL, range(2, 4)), large=Figure(_LARGE, range(2, 6)))
