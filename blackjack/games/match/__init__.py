"""The match: a blackjack tournament at one table, on blackjack's engine and felt."""

from __future__ import annotations
