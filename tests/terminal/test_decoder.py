"""What terminals send, decoded by a clock of the test's own."""

import random

import pytest

from blackjack.keys import Click
from blackjack.terminal.decoder import Decoder

ESC = b"\x1b"
SEQUENCES = {
    b"\x1b[D": ["left"],
    b"\x1bOD": ["left"],
    b"\x1b[1;5D": ["left"],
    b"\x1b[H": ["home"],
    b"\x1b[6~": ["page down"],
    b"\x1b[3;5~": ["delete"],
    b"\x1bOS": ["other"],
    b"\x1b[15~": ["other"],
    b"\x1b[[D": ["other"],
    b"\x1bOr": ["2"],
    b"\x1bOM": ["enter"],
    b"\x1b[200~hsdq\x1b[D\r\x1b[201~": ["paste"],
    b"\x1b[I": ["focus in"],
    b"\x1b[O": ["focus out"],
    # The mouse
    b"\x1b[<0;300;5M": [Click(299, 4)],
    b"\x1b[<16;5;5M": [Click(4, 4)],
    b"\x1b[<64;1;1M": ["wheel up"],
    b"\x1b[<65;1;1M": ["wheel down"],
    b"\x1b[<0;300;9m": [],
    b"\x1b[<2;1;1M": [],
    # The mouse in GNU screen, whose bytes are not text
    b"\x1b[M hd": [Click(71, 67)],
    b"\x1b[M \xc3\xa9": [Click(162, 136)],
    b"\x1b[M \xffD": [Click(222, 35)],
    b"\x1b[M#hd": [],
    b"\x1b[Mahd": ["wheel down"],
    # rxvt
    b"\x1b[7~": ["home"],
    b"\x1b[8~": ["end"],
    b"\x1b[7$": ["home"],
    b"\x1b[8^": ["end"],
    b"\x1b[d": [],
    b"\x1bOd": ["other"],
    # kitty
    b"\x1b[104u": ["h"],
    b"\x1b[104;129u": ["h"],
    b"\x1b[104;2u": ["H"],
    b"\x1b[47:63;2u": ["?"],
    b"\x1b[47;2u": ["other"],
    b"\x1b[27u": ["esc"],
    b"\x1b[13u": ["enter"],
    b"\x1b[57401u": ["2"],
    b"\x1b[99;5u": ["interrupt"],
    b"\x1b[100;3u": ["other"],
    b"\x1b[100;1:3u": [],
    b"\x1b[1;1:3D": [],
    b"\x1b[57441;2u": [],
    b"\x1b[99999999u": [],
    # Answers to other programs' questions
    b"\x1b[12;40R": [],
    b"\x1b[?1u": [],
    b"\x1b[?2004;1$y": [],
    b"\x1b]11;rgb:dd/dd/dd\x07": [],
    b"\x1b]52;c;" + b"d" * 100 + b"\x1b\\": [],
    b"\x1bP1$r0m\x1b\\": [],
    b"\x1b_Gi=1;OK\x1b\\": [],
}


def decode(*pieces, gap=0.0, **options):
    """The events for pieces that come ``gap`` seconds apart, and are followed by silence."""
    decoder, events = Decoder(**options), []
    for number, piece in enumerate(pieces):
        while decoder.deadline is not None and decoder.deadline < number * gap:
            events += decoder.time_out(decoder.deadline)
        events += decoder.feed(piece, number * gap)
    while decoder.deadline is not None:
        events += decoder.time_out(decoder.deadline)
    return events


def splits(sequence):
    """Cut in two at each place, and then cut at every place."""
    for place in range(1, len(sequence)):
        yield sequence[:place], sequence[place:]
    yield [bytes([byte]) for byte in sequence]


@pytest.mark.parametrize("sequence", SEQUENCES, ids=lambda sequence: repr(sequence[:20]))
def test_a_sequence_is_read_whole_wherever_it_is_split(sequence):
    meaning = SEQUENCES[sequence]
    assert decode(sequence + b"s") == [*meaning, "s"]
    for pieces in splits(sequence):
        assert decode(*pieces, b"s", gap=0.01) == [*meaning, "s"]
        for gap in (0.06, 0.5):
            events = [event for event in decode(*pieces, b"s", gap=gap) if event != "esc"]
            assert events in ([*meaning, "s"], ["s"])


@pytest.mark.parametrize(
    ("tail", "events"), [(b"[D", []), (b"[<0;5;5M", []), (b"[200~d\x1b[201~", ["paste"]), (b"[I", ["focus in"])]
)
def test_a_key_or_click_is_dropped_once_its_escape_has_acted(tail, events):
    assert decode(ESC, tail, gap=0.5) == ["esc", *events]


def test_a_late_sequence_keeps_its_meaning_where_escape_does_nothing():
    assert decode(ESC, b"[D", ESC, b"h", gap=0.5, report_escape=False) == ["left", "h"]


def test_a_lone_escape_acts_at_once_and_leaves_no_timer_running():
    decoder = Decoder()
    assert decoder.feed(ESC, 0) == [] and decoder.deadline < 0.05
    assert decoder.time_out(decoder.deadline) == ["esc"]
    assert decoder.time_out(decoder.deadline) == decoder.time_out(decoder.deadline) == [] and decoder.deadline is None


@pytest.mark.parametrize("key", "dDOPX 2/é")
@pytest.mark.parametrize("gap", [0.1, 2])
def test_a_key_typed_after_escape_counts(key, gap):
    assert decode(ESC, key.encode(), gap=gap) == ["esc", key]


@pytest.mark.parametrize(
    ("sent", "events"),
    [
        ("\x1b ", ["esc", " "]),
        ("\x1b\r", ["esc", "enter"]),
        ("\x1b25", ["esc", "2", "5"]),
        ("\x1b/s", ["esc", "/", "s"]),
        ("\x1b\x1b", ["esc", "esc"]),
        ("\x1b\x1b[D", ["esc", "left"]),
        ("\x1bds", ["esc", "s"]),
        ("\x1bвs", ["esc", "s"]),
        ("\x1bP ", ["esc", " "]),
        ("\x1bO", ["esc"]),
    ],
)
def test_escape_with_a_key_is_both_unless_it_could_be_alt_with_a_letter(sent, events):
    assert decode(sent.encode()) == events


@pytest.mark.parametrize("broken", [b"\x1b[1;", b"\x1b[M ", b"\x1b]11;rgb", b"\x1b[200~hh"])
def test_a_sequence_that_never_ends_does_not_swallow_later_keys(broken):
    assert decode(broken, b"s", gap=6) == ["s"]


def test_a_sequence_may_interrupt_another():
    assert decode(b"\x1b[1;\x1b[D\x1b]11;rgb\x1b[D") == ["left", "left"]


def test_a_run_of_arrows_is_the_wheel():
    assert decode(b"\x1b[A\x1b[B\x1b[B\x1b[B") == ["up"] + ["wheel down"] * 3


def test_text_and_control_keys():
    assert decode(b"\xc3", b"\xa9\r\n\x7f\x00", gap=0.5) == ["é", "enter", "back", "other"]


def test_no_bytes_break_the_decoder_or_leave_it_deaf():
    chooser = random.Random(1)
    for _ in range(3000):
        noise = bytes(chooser.choices(b"\x1b\x1b\x1b[[[OMP]<;;:0129~u$D \x07\xc3\xff", k=12))
        assert decode(noise, b"s", gap=6)[-1] == "s"
