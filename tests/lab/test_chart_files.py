"""Charts' files as the simulator meets them."""

import pytest

from blackjack import BotError, simulate

ROWS = ["hand,2,3,4,5,6,7,8,9,10,A", "12-16" + ",S" * 5 + ",H" * 5, "soft 18" + ",S" * 10]
CHART = "\n".join(ROWS) + "\n"


def mean_of(path, data):
    path.write_bytes(data)
    return simulate([str(path)], 100, seed=1, raw=True).bots[0].mean


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(CHART.encode("utf-16") + b"\n", id="UTF-16 with a byte appended"),
        pytest.param(("É = hit\n" + CHART.replace(",H", ",é")).encode("cp1252"), id="cp1252 signs in either case"),
    ],
)
def test_an_odd_encoding_changes_nothing(tmp_path, data):
    assert mean_of(tmp_path / "odd.csv", data) == mean_of(tmp_path / "plain.csv", CHART.encode())


def test_a_chart_in_json_is_called_json(tmp_path):
    with pytest.raises(BotError, match="is JSON; give CSV"):
        mean_of(tmp_path / "chart.json", b'{"hard 16": {"10": "H"}}')
