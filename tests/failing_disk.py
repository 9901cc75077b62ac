"""A disk that fails, and the cards that a game showed meanwhile."""

import errno
import os
import re
from contextlib import contextmanager


@contextmanager
def failing_writes(monkeypatch, fails):
    """``fails`` is given the number of each write, from 0."""
    writes = iter(range(10_000))

    def fsync(descriptor):
        if fails(next(writes)):
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        yield


def cards_in(out):
    return re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", out)
