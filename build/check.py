"""Run ruff, mypy, import-linter and pytest in an environment of their own. Arguments go to pytest."""

import sys

from environment import WORK, environment, run


def main() -> None:
    python = environment("check", "gym", "lint", "test")
    run(python, "-m", "ruff", "check", ".")
    run(python, "-m", "ruff", "format", "--check", "--quiet", ".")
    for platform in ("linux", "darwin", "win32"):
        run(python, "-m", "mypy", "--platform", platform, "--cache-dir", WORK / f"mypy-{platform}")
    run(python.with_name("lint-imports"))
    run(python, "-m", "pytest", "-q", "-n", "auto", *sys.argv[1:])


if __name__ == "__main__":
    main()
