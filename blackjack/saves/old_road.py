"""The road's part of the step from format 3 to 4, in which the road to $10,000 became the road to a million.

A step is frozen once released, so this has its own copy of the few rules that it needs, old and new.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from blackjack.cards import ACE, PACK, SUITS, Card, Shoe
from blackjack.codec import JsonObject, as_object, decode
from blackjack.rules import total_of

# In dollars, by stop
_OLD_TARGETS = (2_600, 4_000, 5_500, 7_500, 10_000)
_TARGETS = (3_000, 10_000, 40_000, 160_000, 1_000_000)
_STAKES = (200, 500, 1_500, 4_000, 7_500)

_NEW_STARTING_CHARMS = ("ladder", "cherry", "lipstick", "dice", "vulture", "hourglass")
_STOPS, _RUNGS = 5, 6
_MOST_HANDS, _MOST_CENTS = 999, 100_000_000  # that format 3 allowed


def upgrade_road(old: JsonObject) -> JsonObject:
    """The ``last`` run is dropped, since the game teaches the new road to whoever has none."""
    new = {name: old[name] for name in ("run", "runs", "wins", "next_rung", "feats") if name in old}
    with suppress(ValueError, LookupError):
        new["run"] = _upgrade_run(as_object(old.get("run")))
    return new | {"rungs_won": _rungs_won(old), "old_best": old.get("best", [])}


def _rungs_won(old: JsonObject) -> object:
    """A win opened the next rung, so a win on the last one shows only among the best runs."""
    top_rung, best = old.get("top_rung", 1), old.get("best")
    for run in map(as_object, best if isinstance(best, list) else []):
        if (run.get("rung"), run.get("beaten")) == (_RUNGS, _STOPS):
            return _RUNGS
    return min(top_rung, _RUNGS) - 1 if type(top_rung) is int and top_rung > 0 else top_rung


# The unfinished run


@dataclass
class _OldRun:
    """What is needed of a run's state in format 3. The new rules check its names and its stage."""

    seed: int
    rung: int
    pool: list[str]
    dealers: list[str]  # by stop
    charms: list[str]
    offer: list[str]
    stage: str
    stop: int  # from 1
    played: int
    bank_cents: int
    brought_cents: int
    tricks: int  # a swap or a peek took one
    free_peeks: int
    loan_stop: int
    hands_by_stop: list[int]
    swaps: int
    best: object

    def __post_init__(self) -> None:
        if not 1 <= self.stop <= _STOPS == len(self.dealers) == len(self.hands_by_stop):
            raise ValueError("it is at no stop")
        if max(self.hands_by_stop) > _MOST_HANDS or max(self.bank_cents, self.brought_cents) > _MOST_CENTS:
            raise ValueError("its numbers are too large")

    @property
    def dealer(self) -> str:
        return self.dealers[self.stop - 1]

    def has(self, charm: str) -> bool:
        """Whether the charm works at this stop. The Magpie takes the oldest."""
        return charm in (self.charms[1:] if self.dealer == "magpie" else self.charms)


def _upgrade_run(saved: JsonObject) -> JsonObject:
    old = decode(_OldRun, saved.get("state"))
    moves, top, bets = saved.get("moves", []), [], 1
    if isinstance(moves, list) and moves and re.fullmatch(r"bet \d+", str(moves[0])):
        with suppress(ValueError, LookupError):  # the new rules refuse a bet, and so make the hand void
            hand = _OpenHand(old, moves[1:])
            moves, top, bets = hand.moves, list(map(str, hand.pack)), hand.bets
    state = {
        "seed": old.seed + 1,  # the stop begins again, and must not deal the hands that have been seen
        "rung": old.rung,
        "pool": [*old.pool, *_NEW_STARTING_CHARMS],
        "stage": old.stage,
        "visits": _visits(old),
        "charms": dict.fromkeys(old.charms, 1),
        "bank_cents": _same_share(old.bank_cents, old.stop, bets),
        "brought_cents": _same_share(old.brought_cents, old.stop, 1),
        "sleeve": "AS",
        "offer": old.offer,
        "routes": [old.dealer] if old.stage == "pick" else [],
        "played": 10 if old.stage == "loan" else 0,
        "peeks": (2 if old.rung < 3 else 1) + (3 if old.has("spectacles") else 0),
        "streak": 2 if old.has("rooster") else 0,
        "cushions": 1 if old.has("cushion") else 0,
        "loan_stop": old.loan_stop,
        "best": old.best or {},
        "top": top,
        "has_code": False,
    }
    return {"state": state, "moves": moves}


def _visits(old: _OldRun) -> list[JsonObject]:
    """Format 3 counted swaps for the whole run. They go to the latest stop, so that no feat overlooks them."""
    stops = old.stop - (old.stage == "pick")
    return [
        {"dealer": old.dealers[index], "marks": "?" * hands, "swaps": old.swaps if index == stops - 1 else 0}
        for index, hands in enumerate(old.hands_by_stop[:stops])
    ]


def _same_share(cents: int, stop: int, least_stakes: int) -> int:
    """The same share of the new target as this was of the old, in cents that make whole dollars."""
    dollars = cents * _TARGETS[stop - 1] // (100 * _OLD_TARGETS[stop - 1])
    return 100 * max(dollars, least_stakes * _STAKES[stop - 1])


# The open hand


def _old_pack(run: _OldRun) -> list[Card]:
    """The pack of the run's next hand, in the order of dealing."""
    missing = ([10] if run.dealer == "paloma" else []) + ([4, 5, 6] if run.has("broom") else [])
    pack = [card for card in PACK if card.rank not in missing]
    if run.has("aces"):
        pack += [Card(ACE, suit) for suit in SUITS]
    attempt = 2 if run.loan_stop == run.stop else 1
    shoe = Shoe(1, run.seed << 16 | run.stop << 12 | attempt << 8 | run.played)
    shoe.lay([], pack)
    return shoe.deal(len(pack))


class _OpenHand:
    """Follows the moves after an old bet, to find a ``pack`` and ``moves`` that give the same cards by the new rules.

    An old swap threw the newest card away and drew another. Here the other is dealt in its place, with no swap.
    Raises ValueError or LookupError if the moves cannot be followed.
    """

    def __init__(self, run: _OldRun, old_moves: list[object]) -> None:
        self.pack, self.moves = _old_pack(run), ["deal"]
        self._run, self._tricks, self._dealt = run, run.tricks, 4
        self._ranks = [self.pack[0].rank, self.pack[2].rank]  # of the hand in play; empty once all are finished
        self._split_off: list[int] = []  # the first rank of each hand that waits its turn, the next one last
        self._doubled = False
        for move in old_moves:
            self._follow(move)
        if "peek" in old_moves:
            self._add_peek(was_last=old_moves[-1] == "peek")

    @property
    def bets(self) -> int:
        return 1 + self.moves.count("split") + self.moves.count("double")

    def _follow(self, move: object) -> None:
        if move == "peek":
            self._tricks -= not self._run.free_peeks
        elif move == "swap":
            self._tricks -= 1
            card = self.pack.pop(self._dealt)
            self.pack[2 if self._dealt == 4 else self._dealt - 1], self._ranks[-1] = card, card.rank
        elif move in ("hit", "double", "split"):
            self.moves.append(str(move))
            self._doubled = move == "double"
            if move == "split":
                self._split_off.append(self._ranks.pop())
            self._draw()
        elif move in ("stand", "surrender"):
            if self._has_a_choice():
                self.moves.append(str(move))
            self._finish_hand()
        else:
            raise ValueError("this is no move")
        while self._ranks and not self._has_a_choice() and not self._old_rules_wait():
            self._finish_hand()

    def _draw(self) -> None:
        self._ranks.append(self.pack[self._dealt].rank)
        self._dealt += 1

    def _finish_hand(self) -> None:
        if not self._has_a_choice() and self._new_rules_wait():
            self.moves.append("stand")
        self._ranks, self._doubled = [], False
        if self._split_off:
            self._ranks.append(self._split_off.pop())
            self._draw()

    def _add_peek(self, was_last: bool) -> None:
        """The new rules may not stop where the peek was made, so it comes straight after the deal.

        One that was the last move stays so if it can, as the Periscope is still showing the next card.
        """
        if was_last and self._ranks and (self._has_a_choice() or self._new_rules_wait()):
            self.moves.append("peek")
        elif total_of([self.pack[0].rank, self.pack[2].rank])[0] < 21:
            self.moves.insert(1, "peek")

    def _is_charlie(self) -> bool:
        """Whether the hand has the cards to win at once, unless it busts."""
        if self._run.has("clover"):
            return len(self._ranks) >= 4
        return self._run.dealer == "commodore" and len(self._ranks) >= 5

    def _has_a_choice(self) -> bool:
        """Whether the hand may take a card, by either rules. No move follows a natural or split aces."""
        total, soft = total_of(self._ranks)
        may_hit = total < 21 or (soft and self._run.dealer == "commodore")
        return may_hit and not (self._doubled or self._is_charlie())

    def _old_rules_wait(self) -> bool:
        """They waited after a bust, or a double that could be bettered, if a trick was left."""
        total = total_of(self._ranks)[0]
        is_bust = total > (22 if self._run.has("elastic") else 21)
        return self._tricks > 0 and (is_bust or (self._doubled and total < 21 and not self._is_charlie()))

    def _new_rules_wait(self) -> bool:
        """They wait if the ace up the sleeve would make a stronger hand."""
        return self._new_strength([*self._ranks[:-1], ACE]) > self._new_strength(self._ranks)

    def _new_strength(self, ranks: list[int]) -> int:
        total = total_of(ranks)[0]
        if total == 22 and self._run.has("elastic"):
            total = 21
        elif (total in (16, 17) and self._run.has("crown")) or (total == 13 and self._run.has("cat")):
            total = 20
        return 0 if total > 21 else 22 if self._is_charlie() else total
