"""How the regulars look. This is apart from their names and lines, because the first frame needs no pictures."""

from blackjack.core.character import Face, Figure
from blackjack.core.faces import FACES
from blackjack.games.blackjack.regulars import REGULARS
from blackjack.ui.draw.canvas import Ink

_FACES = {**FACES, "livid": Face("\\/", "><", "/-\\", "!")}

_MABEL_SMALL = r"""
    .(@).
   @@@@@@@
   (-L-R-) X
  __\MMM/__
 /  ooooo  \
"""
_MABEL_LARGE = r"""
         .(@@@).
       .@@@@@@@@@.
      @@@'     '@@@
      @@  A   B  @@  X
      (|-(L)-(R)-|)
       |    c    |
        \  MMM  /
     ___o`-----'o___
    /  \ o.o.o.o /  \
   (__/_\___:___/_\__)
"""
_DOC_SMALL = r"""
   \\|||//
   [L]-[R] X
   ( MMM )
  __\___/__
 /[=]\Y/   \
"""
_DOC_LARGE = r"""
     \\\  \|||/  ///
     -\\.-------.//-
      =/  A   B  \=  X
      (|=[L]=[R]=|)
       |    J    |
       |  ,,,,,  |
        \  MMM  /
    ____/`-----'\____
   / iii \ \Y/ /     \
  (__|_|__\_V_/_______)
"""
_VERA_SMALL = r"""
   .-===-.
  //L   R\\ X
  || MMM ||
  ''\___/''
  /  \*/  \
"""
_VERA_LARGE = r"""
        .-=====-.
       //////\\\\\
      ///'     '\\\
      ||  A   B  ||  X
      ||  L   R  ||
      ||    '    ||
      ||\  MMM  /||
      '-*`-----'*-'
      .-'\     /'-.
     (____\_*_/____)
"""
_OTTO_SMALL = r"""
    .---.
  _/_____\_
   ( L R ) X
  __\MMM/__
 / |\>o</| \
"""
_OTTO_LARGE = r"""
         .-----.
        /       \
     __/_________\__
       /  A   B  \   X
     ((   L   R   ))
      (    (_)    )
       \   MMM   /
    ___/`-------'\___
   /  || \ >o< / ||  \
  (___||__\_:_/__||___)
"""
_TEX_SMALL = r"""
    /\_/\
 \__|===|__/
   ( L R ) X
  __\MMM/__
 / * \V/   \
"""
_TEX_LARGE = r"""
         /\___/\
   _    |       |    _
   \\___|=======|___//
    `-.  A     B  .-'
      (|  L   R  |)  X
       |  ,-^-,  |
        \/ MMM \/
    ____/`-----'\____
   /  *  \ \_/ /     \
  (_______\_V_/_______)
"""


WITH_FACES = {
    bot: REGULARS[bot]._replace(faces=_FACES, small=small, large=large)
    for bot, small, large in (
        ("basic", Figure(_MABEL_SMALL, range(2, 4)), Figure(_MABEL_LARGE, range(3, 7))),
        ("counter", Figure(_DOC_SMALL, range(1, 3)), Figure(_DOC_LARGE, range(2, 7))),
        ("perfect", Figure(_VERA_SMALL, range(1, 3)), Figure(_VERA_LARGE, range(3, 7))),
        ("dealer", Figure(_OTTO_SMALL, range(2, 4)), Figure(_OTTO_LARGE, range(3, 7))),
        ("random", Figure(_TEX_SMALL, range(2, 4)), Figure(_TEX_LARGE, range(3, 7))),
    )
}
INKS = {"basic": Ink.PINK, "counter": Ink.SKY, "perfect": Ink.VIOLET, "dealer": Ink.SAND, "random": Ink.ORANGE}
