"""Reading the save for a command that only prints. It takes no lock and writes nothing, so a game may be running."""

from blackjack.cli.errors import Failure, complain
from blackjack.saves.profile import Profile
from blackjack.saves.save import load_save, save_file
from blackjack.saves.store import Damaged, TooNew


def read_save() -> Profile | None:
    """None if nothing has been saved yet. The names of any damaged values are in ``lost``. Raises Failure."""
    file = save_file()
    lost: list[str] = []
    try:
        saved = file.peek(load_save, lost)
    except (Damaged, TooNew, OSError) as error:
        raise Failure(f"cannot read {file.path}: {error.strerror if isinstance(error, OSError) else error}") from error
    if saved is None:
        return None
    profile = Profile(saved)
    profile.lost += lost
    return profile


def warn_of_damage(profile: Profile) -> None:
    if profile.lost:
        complain(f"part of {save_file().path} is damaged ({', '.join(dict.fromkeys(profile.lost))}), and is left out")
