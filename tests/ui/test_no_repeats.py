"""Nobody at the table says a line twice in a sitting, and the dealer never falls silent for long."""

import json
from itertools import groupby

import pytest
from sittings import answer, deal, reloaded, sit

from blackjack import Rules, basic_move, cast
from blackjack.saves.record import LONG_SITTING, QUIET_ROUNDS, Memory
from blackjack.ui import dealer
from blackjack.ui.dealer import Voice
from blackjack.view import net_of


def lines_by_round(seed, rounds, bots=()):
    """What the dealer and the bots say in each round, asked as the table asks them. The game is left now and then."""
    quest, heard = sit(Rules(), bots=bots, seed=seed, grubstake=10**5, goal=0), []
    for number in range(rounds):
        voice, person = Voice(quest, "dealer_at_blackjack"), quest.players[0]
        steps, quip = deal(quest), ""
        while quest.in_round:
            if number % 3 != 2:
                quip = quip or voice.say(person, dealer.at_decision(quest.game.view()))
            steps += answer(quest, basic_move(quest.game.view()))
        view = steps[-1].view
        at_result = voice.at_result(person, *dealer.at_result(view, 0)).quip
        chatter = voice.chatter({seat: (cast.REGULARS[bot], net_of(view, seat)) for seat, bot in enumerate(bots, 1)})
        heard.append(([line for line in (quip, at_result) if line], [*chatter.values()]))
        if number % 100 == 50:
            quest = reloaded(quest)
    return heard, quest.profile


def longest_silence(rounds):
    return max(len(list(run)) for spoke, run in groupby(rounds, bool) if not spoke)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_line_comes_twice_in_a_long_sitting_and_the_talk_lasts(seed):
    heard, _ = lines_by_round(seed, LONG_SITTING, bots=("basic", "dealer"))
    dealer, company = zip(*heard, strict=True)
    every_line = [line for lines in (*dealer, *company) for line in lines]
    assert len(set(every_line)) == len(every_line) > 300
    assert sum(map(bool, dealer[:30])) >= 27 and sum(map(bool, dealer[-100:])) >= 20
    assert longest_silence(dealer) <= 15 and any(company[-100:])


def test_he_talks_on_after_a_long_sitting_and_the_save_stays_small():
    heard, profile = lines_by_round(4, 3 * LONG_SITTING)
    assert longest_silence([dealer for dealer, _ in heard]) <= 20
    assert len(json.dumps(profile.memory.said)) < 8_000


def test_a_line_is_forgotten_after_a_long_sitting():
    memory = Memory()
    memory.pick(["Hand 1."])
    for _ in range(LONG_SITTING + 1):
        assert memory.said
        memory.pass_round()
    assert not memory.said


def test_someone_met_briefly_is_silent_rather_than_repeat_and_later_starts_with_the_oldest_line():
    memory, lines, said = Memory(), ["a", "b", "c"], []
    for _ in range(QUIET_ROUNDS + 1):
        said.append(memory.pick(lines))
        memory.pass_round()
    assert sorted(filter(None, said)) == lines
    for _ in range(5):
        memory.pass_round()
    assert [memory.pick(lines) for _ in range(4)] == said[:4]
