import json
import subprocess
from datetime import UTC, datetime

import msgspec
import pytest
from django.core.management import call_command

from games.records import export, json_text
from games.records.entries import Entry, in_full
from games.records.verify import FaultError, verify
from tests.engine.examples import in_every_edition
from tests.engine.simulation import play_out
from tests.support.records import EDITION_EXPORTS, EXPORTS
from tests.support.server import WILDCALL, environment

SOUND = (EXPORTS / "house-rules.json").read_bytes()


@pytest.fixture
def document():
    return json.loads((EXPORTS / "official.json").read_bytes())


def fault_in(document):
    with pytest.raises(FaultError) as caught:
        verify(export.read(json.dumps(document).encode()))
    assert "\n" not in str(caught.value)
    return caught.value


def first(document, kind):
    return next(event for event in document["events"] if event["type"] == kind)


def renumbered(document, events):
    return document | {"events": [event | {"seq": seq} for seq, event in enumerate(events, start=1)]}


@pytest.mark.slow
@in_every_edition(5)
def test_any_match_that_the_rules_produce_verifies(table):
    events = [event for _, batch in play_out(*table) for event in batch]
    now = datetime(2030, 1, 1, tzinfo=UTC)
    document = json.loads(SOUND) | {
        "seats": [{"name": "Seat", "kind": "player", "level": None}] * table[1],
        "card_texts": [""] * len(table[0].custom_cards),
        "seq": len(events),
        "events": [in_full(Entry(seq, now, event)) for seq, event in enumerate(events, start=1)],
    }
    assert [entry.event for entry in verify(export.read(msgspec.json.encode(document)))] == events


def test_a_shot_that_the_seed_does_not_give_is_reported():
    document = json.loads((EDITION_EXPORTS / "extreme.json").read_bytes())
    press = first(document, "launcher_pressed")
    press["shot"] += 1
    assert f"seq {press['seq']}: `shot` of launcher_pressed" in str(fault_in(document))


def test_a_pairing_that_the_seed_does_not_give_is_reported_even_if_neither_card_was_ever_drawn():
    document = json.loads((EDITION_EXPORTS / "flip.json").read_bytes())
    pile = first(document, "round_dealt")["draw_pile"]
    (light, dark), (other_light, other_dark) = (card.split("/") for card in pile[50:52])
    pile[50:52] = [f"{light}/{other_dark}", f"{other_light}/{dark}"]
    assert "`draw_pile` of round_dealt" in str(fault_in(document))


@pytest.mark.parametrize(
    ("kind", "change", "reason"),
    [
        ("match_started", {"seed": "0" * 64}, "seed does not match"),
        ("match_started", {"seed": "not hex"}, "seed does not match"),
        ("match_started", {"seats": 10**9}, "2 to 10 seats"),
        ("round_dealt", {"draw_pile": ["W4"] * 80}, "`draw_pile` of round_dealt"),
        ("card_turned_up", {"card": "WS"}, 'not "WS"'),
        ("cards_drawn", {"cards": ["WS"]}, "`cards` of cards_drawn"),
        ("card_played", {"card": "WS"}, "card_not_held"),
        ("card_played", {"card": "nonsense"}, "do not allow card_played"),
        ("card_played", {"seat": -1}, "do not allow card_played"),
        ("card_played", {"seat": "one"}, "not a valid event"),
        ("turn_began", {"type": "cheated"}, "not a valid event"),
        ("round_ended", {"scores": [1, 2, 3]}, "`scores` of round_ended"),
        ("match_ended", {"seed": "0" * 64}, "`seed` of match_ended"),
    ],
)
def test_a_changed_event_is_reported_with_its_seq(document, kind, change, reason):
    event = first(document, kind)
    event |= change
    fault = fault_in(document)
    assert fault.seq == event["seq"]
    assert reason in str(fault)


def test_changed_entropy_shows_at_the_deal(document):
    first(document, "entropy_added")["value"] = "0" * 32
    assert fault_in(document).seq == first(document, "round_dealt")["seq"]


@pytest.mark.slow
def test_any_dropped_added_or_moved_event_is_reported_with_its_seq():
    document = json.loads((EXPORTS / "daily-resigned.json").read_bytes())
    log = document["events"]
    for at in range(len(log) - 1):
        dropped, added = log[:at] + log[at + 1 :], log[: at + 1] + log[at:]
        swapped = [*log[:at], log[at + 1], log[at], *log[at + 2 :]]
        assert [fault_in(document | {"events": events}).seq for events in (dropped, added, swapped)] == [
            at + 1,
            at + 2,
            at + 1,
        ]
        for events in (dropped, added):
            assert fault_in(renumbered(document, events)).seq > at


def test_renumbering_does_not_hide_where_a_move_was_dropped(document):
    play = first(document, "card_played")
    events = [event for event in document["events"] if event is not play]
    assert fault_in(renumbered(document, events)).seq == play["seq"]


def test_a_log_that_stops_early_or_goes_on_after_the_end_is_reported(document):
    log = document["events"]
    assert fault_in(document | {"events": log[:-1]}).seq == len(log)
    assert fault_in(document | {"events": []}).seq == 1
    assert fault_in(renumbered(document, [*log, first(document, "passed")])).seq == len(log) + 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_re_saved_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(SOUND), indent="\t", sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert verify(export.read(text.encode(encoding))) == verify(export.read(SOUND))
    assert export.read(text.encode(encoding)) == export.read(SOUND)


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        (b"", "empty"),
        (SOUND[:5000], "truncated"),
        (SOUND + SOUND, "not whole JSON"),
        (SOUND.decode().encode("utf-16")[:999], "cut short"),
        (b"\x89PNG\r\n\x1a\n", "not Unicode text"),
        (b"name,score\n", "not whole JSON"),
        (b"[1, 2]", "not a match exported"),
        (b'{"name": "package"}', "not a match exported"),
        (b'{"format": "wildcall-match", "version": 99}', "version is 99"),
        (b'{"format": "wildcall-match", "version": 1}', "damaged"),
        (b'{"format": "wildcall-match", "version": "1"}', 'a whole number with no quotes, not "1"'),
        (b"[" * 100_000, "not a match exported"),
        (b'{"events": ' + b"[" * 1_000_000, "nested too deeply"),
        (b" " * (json_text.MAX_BYTES + 1), "larger than the limit of 16 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_a_one_line_reason(raw, reason):
    with pytest.raises(json_text.UnreadableError, match=rf"\A.*{reason}.*\Z"):
        export.read(raw)


@pytest.mark.parametrize(
    ("raw", "status", "verdict"),
    [
        (SOUND, 0, "Sound. Events checked: 179."),
        (SOUND.replace(b'"seq":9,', b'"seq":10,'), 1, "Fault at seq 9:"),
        (b"{", 1, "This file cannot be verified."),
    ],
    ids=["sound", "fault", "unreadable"],
)
@pytest.mark.end_to_end
def test_the_command_gives_a_verdict_and_needs_no_database(tmp_path, raw, status, verdict):
    (tmp_path / "match.json").write_bytes(raw)
    command = [*WILDCALL, "verify", tmp_path / "match.json"]
    result = subprocess.run(command, env=environment(tmp_path / "data"), capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (status, "")
    assert result.stdout.startswith(verdict)
    assert not (tmp_path / "data").exists()


def verdicts_on(tmp_path, capsys, text, encoding="utf-8"):
    (tmp_path / "matches").write_bytes(text.encode(encoding))
    try:
        call_command("verify", str(tmp_path / "matches"))
    except SystemExit as failure:
        return failure.code, capsys.readouterr().out.splitlines()
    return 0, capsys.readouterr().out.splitlines()


LINE = msgspec.json.encode(json.loads(SOUND)).decode()
NAMED = f"match {json.loads(SOUND)['id']}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "match",
    [LINE, json.dumps(json.loads(SOUND), indent=2, sort_keys=True), SOUND.decode()],
    ids=["a line each", "through a formatter", "files joined"],
)
def test_the_command_checks_each_of_many_matches_however_they_were_saved(tmp_path, capsys, match, encoding):
    status, (*each, total) = verdicts_on(tmp_path, capsys, f"{match}\r\n\r\n" * 3, encoding)
    assert (status, total) == (0, "Matches checked: 3. Sound: 3.")
    assert [f"{NAMED}: Sound. Events checked: 179." in line for line in each] == [True] * 3


def test_a_bad_match_among_many_is_named_by_its_line_and_the_rest_are_still_checked(tmp_path, capsys):
    lines = [LINE[:900], LINE, LINE.replace('"seq":9,', '"seq":10,'), "{}", LINE]
    status, (*each, total) = verdicts_on(tmp_path, capsys, "\n".join(lines))
    assert (status, total) == (1, "Matches checked: 5. Sound: 2.")
    expected = ["1: This cannot be", f"2, {NAMED}: Sound", f"3, {NAMED}: Fault at seq 9", "4: This cannot be"]
    assert all(line.startswith(f"Line {start}") for line, start in zip(each, expected, strict=False))


def test_the_size_limit_is_for_each_match_and_not_for_the_file(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(json_text, "MAX_BYTES", len(LINE) + 100)
    assert verdicts_on(tmp_path, capsys, f"{LINE}\n" * 3)[0] == 0
    status, lines = verdicts_on(tmp_path, capsys, f"{LINE}\n{LINE[:-1]}{' ' * 200}}}\n")
    assert (status, "larger than the limit" in lines[1]) == (1, True)
