"""Each rival's score against the player: how often either has finished above the other."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from blackjack.saves.profile import Profile

SCORES = "rivals"  # the name of this part of the save


@dataclass
class Score:
    you: int = 0
    rival: int = 0


@dataclass
class SavedScores:
    rivals: dict[str, Score] = field(default_factory=dict)  # by the name of the bot


def score_of(profile: Profile, bot: str) -> Score:
    return profile.read(SCORES, SavedScores).rivals.get(bot, Score())


def add_match(profile: Profile, persons_place: int, rivals_places: Mapping[str, int]) -> None:
    """``rivals_places`` are by the name of the bot. An equal place scores for neither."""
    saved = profile.read(SCORES, SavedScores)
    for bot, place in rivals_places.items():
        score = saved.rivals.setdefault(bot, Score())
        score.you += persons_place < place
        score.rival += place < persons_place
    profile.write(SCORES, saved)


def in_words(score: Score, brief: bool = False) -> str:
    """Such as ``leads you 3-1``, to follow the rival's name. It is empty before the first match."""
    if score.you == score.rival:
        return f"level{'' if brief else ' at'} {score.you}-{score.you}" if score.you else ""
    return f"{'leads' if score.rival > score.you else 'trails'}{'' if brief else ' you'} {score.rival}-{score.you}"
