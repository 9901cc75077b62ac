"""The steps from each format of the save to the next. They name the games and modes that each format had.

A step is frozen once released. It passes on what it cannot read, so that one bad part costs that part alone.
"""

from blackjack.codec import JsonObject, as_object


def _player(old: object) -> JsonObject:
    player = as_object(old)
    return player | {"stakes": {name: player[name] for name in ("bet", "coin") if name in player}}


def _record(old: JsonObject) -> JsonObject:
    poker = {"hands": old.get("poker_hands", 0)}
    if best := old.get("best_poker_hand"):
        poker[str(best)] = 1  # format 1 kept the best hand, and not how often it came
    blackjack = {name: old.get(name, 0) for name in ("naturals", "charlies")}
    return old | {"games": {"blackjack": blackjack, "poker": poker}}


def _one_to_two(old: JsonObject) -> JsonObject:
    """Each game gets a part of its own, in the save, the settings and the record."""
    shoe = as_object(old.get("shoe"))
    games: JsonObject = {
        "blackjack": {"state": shoe | {"rules": old.get("rules")}},
        "poker": {"state": {"seed": shoe.get("seed"), "hands": old.get("poker_hands")}},
    }
    if old.get("round") is not None:
        left = as_object(old["round"])
        game, moves = str(left.get("game")), left.get("moves")
        if game == "poker" and isinstance(moves, list):
            moves = [" ".join(map(str, ["hold", *moves]))]
        games.setdefault(game, {"state": {}})["round"] = {"stakes": left.get("bets"), "moves": moves}
    new = old | {"games": games}
    if settings := as_object(old.get("settings")):
        new["settings"] = settings | {"rules": {"blackjack": settings.get("rules")}}
    if record := as_object(old.get("record")):
        new["record"] = _record(record)
    for group in ("players", "away"):
        if isinstance(old.get(group), list):
            new[group] = [_player(player) for player in old[group]]
    return new


def _match(old: object) -> JsonObject:
    state = as_object(as_object(old).get("state"))
    open_round = as_object(old).get("round")
    moves = [] if open_round is None else as_object(open_round).get("moves")
    all_have_bet = not isinstance(moves, list) or len(moves) >= 4  # only a daily is asked, and it has four seats
    return {
        "state": {name: state.get(name) for name in ("seed", "rules", "players", "trail")},
        "moves": moves,
        "date": str(state.get("date", "")),
        "begun": bool(state.get("trail")) or all_have_bet,
        "over": state.get("over") is True,
    }


def _two_to_three(old: JsonObject) -> JsonObject:
    """Each mode gets parts of its own, with its games in progress and its results."""
    if "players" not in old and "record" not in old:
        return {}
    new: JsonObject = {name: old[name] for name in ("settings", "record", "memory") if name in old}
    new["quest"] = {"players": None} | {
        name: old[name] for name in ("players", "away", "rounds", "winner", "games") if name in old
    }
    new["match"] = {}
    if games := as_object(old.get("games")):
        new["quest"]["games"] = {name: game for name, game in games.items() if name not in ("match", "daily")}
        if "match" in games:
            new["match"]["game"] = _match(games["match"])
        if "daily" in games and as_object(as_object(games["daily"]).get("state")).get("counts") is not False:
            new["daily"] = {"games": [_match(games["daily"])]}
    if pages := as_object(as_object(old.get("record")).get("games")):
        matches, dailies = as_object(pages.get("match")), as_object(pages.get("daily"))
        new["record"] = old["record"] | {
            "games": {name: pages[name] for name in pages if name not in ("match", "daily")}
        }
        new["match"]["played"] = matches.get("played", 0)
        new["match"]["places"] = [matches.get(f"place {place}", 0) for place in range(1, 6)]
        days = [day for day in dailies if not day.endswith(" chips")]
        new["daily_results"] = {"days": {day: [dailies[day], dailies.get(f"{day} chips", 0)] for day in days}}
    return new


def _three_to_four(old: JsonObject) -> JsonObject:
    """The road gets new rules, to which its record and its unfinished run are carried over."""
    if not isinstance(old.get("road"), dict):
        return old
    from blackjack.saves.old_road import upgrade_road

    return old | {"road": upgrade_road(old["road"])}


UPGRADES = (_one_to_two, _two_to_three, _three_to_four)
