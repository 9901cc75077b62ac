"""A match in words, for curses and line mode alike."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from blackjack import cast, keys, words
from blackjack.draw.themes import prints_emoji
from blackjack.game import BET
from blackjack.games.match import review, saved, shark
from blackjack.games.match.lineups import MatchState, rule_of
from blackjack.games.match.mode import SKIP, MatchMode
from blackjack.games.match.review import deciding_bets
from blackjack.games.match.rules import CHIPS, HANDS, Match, hands_left, standing_of
from blackjack.games.match.saved import Score
from blackjack.keys import Key, Paragraph
from blackjack.mode import END, TRY_AGAIN, Player, Question
from blackjack.money import brief, dollars, in_one_style, signed
from blackjack.rules import Outcome, Rules, limit_refusal, nearest_bet
from blackjack.ui.front_end import FrontEnd, Prompt, paragraph, say
from blackjack.ui.table import TableNarrator
from blackjack.view import Standing, Step, StepKind, hands_of
from blackjack.words import YOU, all_of, does, limits, ordinal, plural, rules_line

CLOSING_HANDS = 5  # in these, a bet is explained when it is made
LAST_HANDS = 3  # these are counted down


def how_it_is_won(rules: Rules, brief: bool = False) -> list[str]:
    if brief:
        return [
            f"Most chips after {HANDS} hands wins.",
            "Bets are open, from the button (B).",
            f"{limits(rules).capitalize()}.",
        ]
    return [
        f"Everyone starts with ${CHIPS:,}, and whoever has most after {HANDS} hands wins.",
        "Bets are made openly, in turn from the button (B), so the last knows most.",
        f"{limits(rules).capitalize() or 'Bets are from $5'}. Too few chips to bet, and you are out.",
    ]


def todays_rule(day: str) -> list[str]:
    """What is different in the daily of this date, and what to do about it. There are no lines without a date."""
    rule = rule_of(date.fromisoformat(day)) if day else None
    return [rule.different, rule.advice] if rule else []


def instructions(rules: Rules, day: str) -> list[Paragraph]:
    return [
        *([("The daily", " ".join(todays_rule(day)))] if day else []),
        ("The match", " ".join(how_it_is_won(rules))),
        ("Chips", "They are the match's own, and not your bank. Every hand has a fresh shuffle."),
        ("T at a bet", "What the shark would bet in your place, and why."),
    ]


def title(day: str) -> str:
    return "THE DAILY MATCH" if day else "THE MATCH"


def hand_number(standing: Standing, brief: bool = False) -> str:
    left = hands_left(standing)
    if left <= LAST_HANDS:
        return "LAST HAND!" if left == 1 else f"{left} HANDS LEFT!"
    return f"HAND {standing.hand}/{standing.hands}" if brief else f"HAND {standing.hand} OF {standing.hands}"


def lead_of(chips_cents: Sequence[int], seat: int) -> int:
    """Over the richest of the others; negative for a player who is behind."""
    return chips_cents[seat] - max(chips for other, chips in enumerate(chips_cents) if other != seat)


def gap(chips_cents: tuple[int, ...], seat: int) -> str:
    lead = lead_of(chips_cents, seat)
    return f"{dollars(abs(lead))} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def winners(match: Match, names: Sequence[str]) -> str:
    first = [seat for seat, place in enumerate(match.places()) if place == 1]
    if len(first) > 1:
        return f"{' and '.join(names[seat] for seat in first)} share the match."
    return f"{does(names[first[0]], 'win')} the match with {dollars(match.trail[-1][first[0]])}!"


def tie_breaks(match: Match, names: Sequence[str]) -> list[str]:
    """What decided the places, wherever the last chips do not explain them."""
    places, chips, reasons = match.places(), match.trail[-1], []
    for above, below in pairwise(match.ranking()):
        together = match.went_out_on(above) is not None and match.went_out_on(above) == match.went_out_on(below)
        if together and places[above] == places[below]:
            reasons.append(f"{names[above]} and {names[below]} had equal chips before both went out.")
        elif places[above] < places[below] and (together or chips[above] <= chips[below]):
            how = "having had more chips before both went out" if together else "lasting longer"
            reasons.append(f"{does(names[above], 'beat')} {names[below]} by {how}.")
    return reasons


# ---- modes/match/closing_hands.py: What matters at a bet in the closing hands: who can still catch whom, and what the
# bet would do.

_MOST_BETS_ON_A_HAND = 9  # four hands from splits, each doubled, and insurance, rounded up


class Notes(NamedTuple):
    sentences: Sequence[str] = ()  # the first is on who can catch whom, and the rest are on the bet
    in_brief: str = ""  # the bet again, for a small window


class _Outcome(NamedTuple):
    """Where a hand would leave the bettor against one rival."""

    words: str
    in_brief: str
    hopeless: bool = False  # surely behind


def notes(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> Notes:
    """For the player in ``seat``, who may bet so many dollars. There are none before the closing hands."""
    if hands_left(standing) > CLOSING_HANDS:
        return Notes()
    chips = standing.banks_cents[seat]
    catching = who_can_catch(rules, standing, seat, names, nearest_bet(rules, bet, chips))
    if refusal := limit_refusal(rules, bet, chips):  # as while it is being typed
        return Notes([catching, refusal])
    sentences, in_brief = what_a_bet_does(rules, standing, seat, names, bet)
    return Notes([catching, *sentences], in_brief)


def who_can_catch(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> str:
    """Who can catch the leader, as told to the player in ``seat``. If that is the leader, their ``bet`` counts."""
    chips = standing.banks_cents
    players = sorted(_still_in(rules, standing), key=lambda other: (other != seat, -chips[other]))
    called = ["you" if other == seat else name for other, name in enumerate(names)]
    leader, *level = [other for other in players if chips[other] == max(chips)]
    if level:
        return _sentence(f"{all_of([called[other] for other in (leader, *level)])} share the lead")
    if leader == seat:
        standing = standing._replace(bets=(*standing.bets[:seat], bet, *standing.bets[seat + 1 :]))
    near, far, beaten = [], [], []
    for other in players:
        if other == leader:
            continue
        if _after_plain_wins(rules, standing, other) >= _after_plain_losses(rules, standing, leader):
            near.append(called[other])
        elif _at_best(rules, standing, other) >= _at_worst(rules, standing, leader):
            far.append(called[other])
        else:
            beaten.append(called[other])
    if not (near or far):
        return f"Nobody can catch {called[leader]}."
    who = "everybody" if len(near) > 2 and not (far or beaten) else near and all_of(near)
    parts = [
        f"{who} can still catch {called[leader]}" if near else "",
        f"{'it' if near else f'catching {called[leader]}'} is a long shot for {all_of(far)}" if far else "",
        f"{all_of(beaten)} cannot" if beaten else "",
    ]
    return " ".join(_sentence(part) for part in parts if part)


def what_a_bet_does(rules: Rules, standing: Standing, seat: int, names: Sequence[str], bet: int) -> Notes:
    """A bet of so many dollars against the richest rival, with wins and losses of one bet each."""
    chips = standing.banks_cents
    others = [other for other in _still_in(rules, standing) if other != seat]
    rival = max(others, key=lambda other: (chips[other], standing.bets[other] or 0))
    name, made = names[rival], standing.bets[rival]
    least, most = (100 * made,) * 2 if made else (100 * rules.min_bet, 100 * _biggest_bet(rules, chips[rival]))
    after_win, after_loss = chips[seat] + 100 * bet - chips[rival], chips[seat] - 100 * bet - chips[rival]
    win = _outcome(name, after_win - most, after_win - least, f"over {dollars(after_win)}")
    lose = _outcome(name, after_loss + least, after_loss + most, f"under {dollars(-after_loss)}")
    if chips[seat] - 100 * bet < 100 * rules.min_bet:
        lose = _Outcome("you are out", "out", hopeless=True)
    sentences = [f"If you both win, {win.words}.", f"If you both lose, {lose.words}."]
    if win == lose:
        sentences = [f"If you both win or both lose, {win.words}."]
    if win.hopeless and lose.hopeless and after_win + least > 0:
        sentences.append(f"You lead if you win and {name} loses.")
    return Notes(sentences, f"both win {win.in_brief}, lose {lose.in_brief}")


def _outcome(name: str, worst_lead: int, best_lead: int, needed: str) -> _Outcome:
    """The two leads are the bettor's. They differ if the rival has yet to bet, and ``needed`` is the bet to lead."""
    if worst_lead == best_lead == 0:
        return _Outcome(f"you tie with {name}", "tie")
    if worst_lead == best_lead:
        words = f"you {'lead' if best_lead > 0 else 'trail'} {name} by {dollars(abs(best_lead))}"
        return _Outcome(words, brief(best_lead, 7, signed), hopeless=best_lead < 0)
    if worst_lead > 0:
        return _Outcome(f"you lead, whatever {name} bets", "ahead")
    if best_lead < 0:
        return _Outcome(f"you trail, whatever {name} bets", "behind", hopeless=True)
    if worst_lead == 0:
        return _Outcome(f"{name} can do no better than tie with you", "no worse")
    return _Outcome(f"{name} leads you only by betting {needed}", "open")


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _still_in(rules: Rules, standing: Standing) -> list[int]:
    return [seat for seat, chips in enumerate(standing.banks_cents) if chips >= 100 * rules.min_bet]


def _biggest_bet(rules: Rules, chips: int) -> int:
    return nearest_bet(rules, chips // 100, chips)


def _made_bets(standing: Standing, seat: int) -> list[int | None]:
    """For each hand that is left, the player's bet in dollars if it has been made."""
    return [standing.bets[seat], *[None] * (hands_left(standing) - 1)]


def _after_plain_wins(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after winning one bet on every hand that is left, at the biggest that they may make."""
    chips = standing.banks_cents[seat]
    for bet in _made_bets(standing, seat):
        chips += 100 * (bet or _biggest_bet(rules, chips))
    return chips


def _after_plain_losses(rules: Rules, standing: Standing, seat: int) -> int:
    """A player's cents after losing one bet on every hand that is left, at the smallest that they may make."""
    return standing.banks_cents[seat] - 100 * sum(bet or rules.min_bet for bet in _made_bets(standing, seat))


def _at_best(rules: Rules, standing: Standing, seat: int) -> int:
    """No cards can give a player more cents than this. An insured blackjack pays most: 5 for each 3 staked."""
    chips = standing.banks_cents[seat]
    for bet in _made_bets(standing, seat):
        chips += min(100 * _MOST_BETS_ON_A_HAND * (bet or _biggest_bet(rules, chips)), 5 * chips // 3)
    return chips


def _at_worst(rules: Rules, standing: Standing, seat: int) -> int:
    """No cards can leave a player with fewer cents than this."""
    chips = standing.banks_cents[seat]
    most_lost = sum(bet or _biggest_bet(rules, chips) for bet in _made_bets(standing, seat)) * _MOST_BETS_ON_A_HAND
    return max(chips - 100 * most_lost, 0)


# ---- modes/match/rival_remarks.py: What a rival has noticed: the occasions for its lines. The most notable come first.
#
# Each occasion has one set of lines, of up to 34 characters each. "You" is the person, and "it" is the rival.
#
# - At the start: "hello" if they have never met or their score is level, and else "hello ahead" or "hello behind".
# - Of its own hand: "win", "lose", "big win", "big loss", "blackjack", "bust" (and lost by it) and "out".
# - Of the race: "takes lead", "loses lead" (to anybody), "passes you", "you pass" and "you lead".
# - Of your hand: "your blackjack", "your big win" and "your big loss".
# - At the bets: "big bet" (its own), "last hand ahead" (it leads) and "last hand behind".
# - At the end: "champion" (it won), "you won", and if neither did, "above you" or "below you".

_BIG_SHARE = 5  # a bet or a result is big if it is a fifth of the player's chips
# Every occasion that can follow a hand, with the most notable first, and the face that goes with it.
MOODS_AFTER_A_HAND = {
    "out": "glum",
    "you lead": "wary",
    "takes lead": "happy",
    "loses lead": "livid",
    "big win": "happy",
    "big loss": "livid",
    "your big win": "sweating",
    "your big loss": "wary",
    "passes you": "smug",
    "you pass": "sweating",
    "blackjack": "happy",
    "your blackjack": "wary",
    "bust": "glum",
    "win": "smug",
    "lose": "glum",
}
EVERYDAY = ("bust", "win", "lose")


def at_start(score: Score) -> str:
    if score.you == score.rival:
        return "hello"
    return "hello ahead" if score.rival > score.you else "hello behind"


def at_bet(standing: Standing, seat: int) -> list[str]:
    """For a rival who has just bet."""
    chips, bet = standing.banks_cents, standing.bets[seat] or 0
    lead = lead_of(chips, seat)
    if hands_left(standing) == 1 and lead:
        return ["last hand ahead" if lead > 0 else "last hand behind"]
    return ["big bet"] if _BIG_SHARE * 100 * bet >= chips[seat] else []


def after_hand(match: Match, seat: int, persons_seat: int | None) -> list[str]:
    """For the hand that has just been paid. With several people there is no ``persons_seat``, and nobody says "you"."""
    before, after = match.trail[-2:]
    if not hands_of(match.settled, seat):
        return []
    *earlier, leader = match.leaders()
    led = next((other for other in reversed(earlier) if other is not None), None)
    applies = _own_hand(match, seat) | {
        "out": seat not in match.still_in,
        "takes lead": leader == seat != led,
        "loses lead": led == seat and leader not in (seat, None),
    }
    if persons_seat is not None and hands_of(match.settled, persons_seat):
        theirs = _own_hand(match, persons_seat)
        was_ahead, is_ahead = (chips[seat] - chips[persons_seat] for chips in (before, after))
        applies |= {f"your {occasion}": theirs[occasion] for occasion in ("big win", "big loss", "blackjack")}
        applies |= {
            "you lead": leader == persons_seat != led,
            "passes you": was_ahead < 0 < is_ahead,
            "you pass": is_ahead < 0 < was_ahead,
        }
    return [occasion for occasion in MOODS_AFTER_A_HAND if applies.get(occasion)]


def _own_hand(match: Match, seat: int) -> dict[str, bool]:
    before, after = (chips[seat] for chips in match.trail[-2:])
    net, outcomes = after - before, {hand.outcome for hand in hands_of(match.settled, seat)}
    return {
        "big win": _BIG_SHARE * net >= before,
        "big loss": -_BIG_SHARE * net >= before,
        "blackjack": Outcome.BLACKJACK in outcomes and net > 0,
        "bust": outcomes == {Outcome.BUST} and net < 0,
        "win": net > 0,
        "lose": net < 0,
    }


def at_end(place: int, persons_place: int) -> str:
    """Empty for a rival who shares a place with the person."""
    if place == persons_place:
        return ""
    if 1 in (place, persons_place):
        return "champion" if place == 1 else "you won"
    return "above you" if place < persons_place else "below you"


def last_words(state: MatchState, match: Match) -> dict[int, str]:
    """A word from each rival, by seat. The seed picks them, so a result that is opened again has the same."""
    players, places, seed = state.players, match.places(), state.seed
    persons_place = places[state.best_person(match)]
    words = {}
    for seat, player in enumerate(players):
        if player.bot in cast.RIVALS and (occasion := at_end(places[seat], persons_place)):
            lines = cast.load(cast.RIVALS[player.bot]).lines[occasion]
            words[seat] = lines[(seed + seat) % len(lines)]
    return words


# ---- modes/match/ui/lines.py: A match's questions and captions. The blackjack table tells the hands, and this adds the
# bets and the standings.


class MatchNarrator(TableNarrator[MatchMode]):
    """A match in words. It is not played for the best average, so the coach does not mark its moves."""

    def __init__(self, front: FrontEnd, mode: MatchMode) -> None:
        super().__init__(front, mode)
        self._title = f"{title(mode.date)} {mode.date}".strip()
        self._over_already = mode.game.over  # it has been opened again for its result

    def heading(self) -> Sequence[str]:
        match = self.mode.game
        if match.over:
            return []
        heading = [f"{self._title}. {rules_line(match.rules)}", *todays_rule(self.mode.date)]
        if match.rounds:
            return [*heading, f"This match was left after {plural(match.rounds, 'hand')}."]
        return [*heading, *how_it_is_won(match.rules), *self._rivals()]

    def recap(self) -> Iterable[str]:
        return [f"{self._title}."] if self.mode.game.over else super().recap()

    def prompt(self, question: Question) -> Prompt:
        if question.kind == BET:
            story = partial(self._before_bet, question.person)
            return super().prompt(question)._replace(story=story, advice=self._sharks_bet)
        if question.kind == TRY_AGAIN:
            again = keys.GO.labelled("[Space] try again").making(TRY_AGAIN)
            waiting = "This match waits until it can be saved."
            return Prompt(waiting, [again], choices="Press Enter to try again", read=lambda answer: [TRY_AGAIN])
        if question.kind == SKIP:
            skip = keys.GO.labelled("[Space] skip to the result").making(SKIP)
            news = f"{self.all_out()} The others play on, to this result."
            return Prompt(keys=[skip], for_bots=SKIP, story=lambda: ["", news])
        return Prompt(story=self._result) if question.kind == END else super().prompt(question)

    def tell(self, move: str, events: Sequence[Step]) -> Iterator[str]:
        """Every hand has a fresh shuffle, so that goes without saying."""
        return super().tell(move, [step for step in events if step.kind is not StepKind.SHUFFLE])

    def instructions(self, plain: bool) -> Sequence[Paragraph]:
        return [*instructions(self.mode.game.rules, self.mode.date), *super().instructions(plain)]

    def commands(self) -> Sequence[Key]:
        return [keys.COUNT.doing(self._say_count), *super().commands()]

    def all_out(self) -> str:
        """``You are out``, or for bots that are watched, ``Ann and Bob are out``."""
        names = [person.name for person in self.mode.people] if self.front.watching else [YOU]
        return f"{does(names[0], 'are')} out." if len(names) == 1 else f"{all_of(names)} are out."

    def _before_bet(self, person: Player) -> Iterator[str]:
        view, names = self.view, self.mode.names
        standing = standing_of(view)
        hand = hand_number(standing).capitalize().rstrip("!")
        yield from ["", f"{hand}. The button is with {names[standing.button]}."]
        lead = gap(standing.banks_cents, view.seat)
        standings = self._standings([dollars(cents) for cents in standing.banks_cents])
        yield from paragraph(f"Chips: {'; '.join(standings)}. {person.name}: {lead}.")
        if bets := [f"{name} ${bet:,}" for name, bet in zip(names, standing.bets, strict=True) if bet]:
            yield from paragraph(f"Bets so far: {', '.join(bets)}.")
        usual = person.next_stake(self.mode.stake)
        sentences = notes(view.rules, standing, view.seat, names, usual).sentences
        if sentences and not self.front.watching:
            yield from paragraph(f"{sentences[0]} Suppose that you bet ${usual:,}. {' '.join(sentences[1:])}")

    def _sharks_bet(self, person: Player) -> str:
        return shark.advise(self.view, self.mode.names)[1]

    def _rivals(self) -> Iterator[str]:
        """A line on how each rival bets, with any score against the player."""
        for player in self.mode.players:
            if player.bot in cast.BOTS:
                score = saved.in_words(saved.score_of(self.mode.profile, player.bot))
                yield f"{player.name} {cast.load(cast.BOTS[player.bot]).manner}{score and f' ({score})'}."

    def _result(self) -> Iterator[str]:
        state, match, names = self.mode.state, self.mode.game, self.mode.names
        yield from ["", "Final standings:", *self._standings(in_one_style(match.trail[-1]))]
        yield from [*tie_breaks(match, names), winners(match, names)]
        for seat, line in last_words(state, match).items():
            yield f'{names[seat]}: "{line}"'
        if bets := deciding_bets(state, match):
            yield from ["", "The bets that decided it:"]
            for bet in bets:
                yield from paragraph(review.in_a_line(bet, match, names))
            yield review.ESTIMATE
        if (story := self.mode.story()) and self._over_already:  # otherwise it is printed at exit
            yield from ["", *story.lines(not prints_emoji())]

    def _standings(self, chips: Sequence[str]) -> list[str]:
        match, names = self.mode.game, self.mode.names
        places = match.places()
        return [f"{ordinal(places[seat])} {names[seat]} {chips[seat]}" for seat in match.ranking()]

    def _say_count(self) -> None:
        say(f"Count at the {'daily' if self.mode.date else 'match'} table: {words.count(self.view)}.")
