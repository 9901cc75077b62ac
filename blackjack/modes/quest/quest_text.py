"""The quest in words, for curses and line mode alike."""

from blackjack.core.game import Stake
from blackjack.core.mode import Ending
from blackjack.modes.quest.sitting import Sitting
from blackjack.money import dollars, signed
from blackjack.words.phrases import addressing, does, plural


def aim(sitting: Sitting) -> str:
    grubstake = f"a ${sitting.grubstake:,} grubstake"
    if not sitting.goal:
        return f"You start with {grubstake}, and there is no goal."
    if sitting.grubstake >= sitting.goal:
        return f"You start with {grubstake}, so the dealer quits unless you drop below ${sitting.goal:,}."
    return f"Run {grubstake} up to ${sitting.goal:,} and the dealer quits."


def status(sitting: Sitting, stake: Stake) -> str:
    """How things were left, or the aim if no round has been played."""
    if not sitting.rounds:
        return aim(sitting)
    player = (sitting.bettors(stake) or sitting.players)[0]
    last = f" Last hand: {signed(player.last_net_cents)}." if player.recent else ""
    bank = f"{does(player.name, 'have')} {dollars(player.bank_cents)}"
    return f"{bank} after {plural(sitting.rounds, 'hand')}.{last}"


def ending_story(sitting: Sitting, ending: Ending) -> list[str]:
    player, loans = ending.player, ending.player.loans
    bank = dollars(player.bank_cents)
    if ending.won:
        taken = plural(sitting.rounds, "hand") + (f" and {plural(loans, 'loan')}" if loans else "")
        leaving = f"{does(player.name, 'leave')} with {bank} after {taken}."
        return ['The dealer quits in disgust. "Take it and move on."', leaving]
    broke = f"{does(player.name, 'are')} broke, with {bank} left." + (f" Loans so far: {loans:,}." if loans else "")
    return [broke, '"Go and beg, steal or borrow some more."']


def ending_question(sitting: Sitting, ending: Ending, stake: Stake) -> str:
    if ending.won:
        return "Begin a new sitting?"
    return f"{addressing(ending.player.name, len(sitting.people))}Take a fresh ${sitting.loan(stake):,}?"


def restart_question(sitting: Sitting, in_round: bool) -> str:
    cost = "The open hand is lost." if in_round else "The record stays."
    return f"Start a new sitting with ${sitting.grubstake:,}? {cost}"


def exit_message(sitting: Sitting, saved: bool, in_round: bool) -> list[str]:
    lines = [f"{does(person.name, 'leave')} with {dollars(person.bank_cents)}." for person in sitting.people]
    if saved:
        lines.append(f"Saved{' in mid-hand' if in_round else ''}. Run the game again to carry on.")
    return lines
