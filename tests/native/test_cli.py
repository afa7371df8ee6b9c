"""Most tests call `main` in this process; those about pipes, terminals and start-up start a real one."""

import csv
import io
import json
import os
import subprocess
import sys

import pytest

import follows
from follows.cli import main
from follows.datasets import fetch
from follows.methods import default_methods
from follows.render.printable import width

COMMAND = [sys.executable, "-m", "follows"]
PAIRS = (
    "id,text,hypothesis,label\na,A dog runs.,An animal runs.,0\nb,,Empty,1\n=c,A cat sleeps.,-5 is cold,1\n"
)
ESCAPES = "\x1b]0;title\x07 The \x9b31m shop\r is \u202eopen."


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.csv").write_text(PAIRS)

    def run(*arguments, stdin=b"", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        output = capsys.readouterr()
        assert code == status, output.err
        return output

    return run


def lines(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_judge_prints_the_headline_its_reasons_and_the_alignment(run):
    pair = "The shop is not open.", "The shop is open."
    printed, headline = " ".join(run("judge", *pair).out.split()), follows.judge(*pair)
    assert printed.index(f"{headline.summary} (features") < printed.index("bag-of-words")
    assert headline.reasons[0].statement in printed
    assert "not - " in printed
    assert "open open 1.000" in printed


def test_json_is_the_librarys_result_for_each_hypothesis_and_method(run):
    text, hypotheses = "The café sells bread.", ["Bread is sold.", "It rains."]
    expected = zip(*(follows.judge(text, hypotheses, name) for name in default_methods()), strict=True)
    assert lines(run("judge", text, *hypotheses, "--json")) == [x.to_dict() for row in expected for x in row]


def test_settings_reach_the_method(run):
    flags = "--threshold", "0.99", "--gap", "0", "--no-estimated"
    (result,) = lines(
        run("judge", "-", "A pet runs.", "-m", "alignment", "--json", *flags, stdin=b"A dog runs.")
    )
    assert result["verdict"] == "not_entailment"
    assert {"threshold:0.99", "gap:0", "estimated:off"} <= set(result["signature"].split("|"))
    ranked = lines(
        run("judge", "A dog.", "A pet.", "A dog.", "A tax.", "-m", "bag-of-words", "-n2", "--json")
    )
    assert [each["verdict"] == "entailment" for each in ranked] == [True, True, False]


def test_wide_characters_keep_the_table_straight(run):
    printed = run(
        "judge", "The 日本 team won 🙂 at the cafe\u0301", "The 日本 team won", "-m", "alignment"
    ).out
    table = printed.split("\n\n")[-1].splitlines()[:-1]
    assert len(table) > 5
    assert len(set(map(width, table))) == 1


def test_control_characters_never_come_out_raw(run):
    record = json.dumps({"id": ESCAPES, "text": ESCAPES, "hypothesis": ESCAPES + "\ud800", "label": ESCAPES})
    outputs = [
        run("judge", ESCAPES, ESCAPES),
        run("check", ESCAPES, ESCAPES, "-m", "features"),
        run("score", "-", stdin=record.encode()),
        run("score", "-", "--json", stdin=record.encode()),
        run("evaluate", "-", stdin=record.encode(), status=1),
        run("score", ESCAPES, status=1),
        run("score", "pairs.csv", ESCAPES, status=2),
    ]
    for output in outputs:
        assert (output.out + output.err).replace("\n", "").isprintable()


def test_score_gives_a_row_for_each_pair_and_method_and_names_the_rest(run):
    output = run("score", "pairs.csv", "-m", "alignment,lexical")
    rows = list(csv.DictReader(io.StringIO(output.out)))
    order = [("a", "alignment"), ("a", "lexical"), ("'=c", "alignment"), ("'=c", "lexical")]
    assert [(row["id"], row["method"]) for row in rows] == order
    assert float(rows[0]["score"]) == follows.judge("A dog runs.", "An animal runs.", "alignment").score
    assert rows[2]["hypothesis"] == "'-5 is cold"
    assert output.err == "follows: Skipped 1 row with an empty text or hypothesis: line 3.\n"


def test_score_keeps_the_gold_label_and_the_other_columns(run):
    data = b"score,gold_label,premise,hypothesis,\n-0.50,1,A dog runs.,A dog moves.,=note\n"
    header, row = csv.reader(io.StringIO(run("score", "-", "-m", "alignment", stdin=data).out))
    assert header[7:] == ["signature", "label", "score (file)", "column 5"]
    assert row[8:] == ["1", "-0.50", "'=note"]
    (result,) = lines(run("score", "-", "-m", "alignment", "--json", "--labels", "1=neutral", stdin=data))
    assert (result["label"], result["categories"]) == ("neutral", {"score": "-0.50", "column 5": "=note"})


def test_evaluate_takes_a_column_of_predictions_such_as_score_writes(run):
    scored = run("score", "rte2-dev", "-m", "alignment").out.encode()
    flags = "--predictions", "verdict", "--predictions", "score", "--threshold", "0.5", "-m", "alignment"
    (report,) = lines(run("evaluate", "-", *flags, "--json", stdin=scored))
    verdicts, scores, own = report["results"]
    assert verdicts["confusion"] == follows.evaluate("rte2-dev", "alignment")["alignment"].confusion
    assert (scores["confusion"], scores["average_precision"]) == (own["confusion"], own["average_precision"])


def test_score_takes_a_data_set(run):
    assert run("score", "rte2-dev", "-m", "alignment").out.count("\n") == 401


def test_columns_are_chosen_by_flags(run):
    flags = "--text", "2", "--hypothesis", "1", "-m", "alignment", "--json"
    (result,) = lines(run("score", "-", *flags, stdin=b"dogs bark\tBig dogs bark\n"))
    assert (result["id"], result["score"]) == ("1", 1)


def test_evaluate_takes_a_data_set_a_file_or_standard_input(run):
    assert (
        run("evaluate", "rte2-dev", "-m", "alignment").out == f"{follows.evaluate('rte2-dev', 'alignment')}\n"
    )
    for source in ("pairs.csv", "-"):
        flags = "--labels", "0=entailment,1=neutral", "-m", "alignment", "--json"
        (report,) = lines(run("evaluate", source, *flags, stdin=PAIRS.encode()))
        assert report["gold"] == {"entailment": 1, "neutral": 1}


def test_check_reads_files_or_sentences(run, tmp_path):
    source, claims = "The café opened in 1998. It sells bread.", "The café opened in 1998. It sells no bread."
    (tmp_path / "my claims.txt").write_bytes(claims.encode("cp1252"))
    expected = [finding.to_dict() for finding in follows.check(source, claims, "features")]
    assert lines(run("check", source, "my claims.txt", "-m", "features", "--json")) == expected
    assert run("check", "-", claims, "-m", "features", stdin=source.encode()).out.startswith("1. SUPPORTED")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["judge", "A dog."], 2, "HYPOTHESIS"),
        (["judge", "A", "B", "-m", "magic"], 2, "choose from bag-of-words"),
        (["judge", "A", "B", "--threshold", "nan"], 1, "from -1 to 1"),
        (["judge", "A", "B", "--gap", "0", "-m", "features"], 1, "no effect"),
        (["judge", "A", "B", "--vectors", "."], 1, "not a vector pack"),
        (["judge", "A dog.", " "], 1, "no words"),
        (["judge", "dog " * 20_001, "A dog."], 1, "the limit is 20,000"),
        (["score", "absent.csv"], 1, "absent.csv: No such file"),
        (["score", "."], 1, "directory"),
        (["score", "-"], 1, "no pairs"),
        (["score", "pairs.csv", "--text", "left"], 1, "choose from 1 'id'"),
        (["evaluate", "pairs.csv"], 1, "--labels 0=…,1=…"),
        (["evaluate", "pairs.csv", "--labels", "0"], 2, "0=entailment"),
        (["evaluate", "rte9"], 1, "rte3-test"),
        (["evaluate", "paper", "--gap", "0"], 1, "paper-rte3"),
        (["check", "my absent file.txt", "It is so."], 1, "No such file"),
        (["check", "It is so.", "It is so.", "-m", "alignment"], 1, "check with one of"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_gets_one_line(run, arguments, status, message):
    output = run(*arguments, status=status)
    assert message in output.err
    assert (output.out, output.err.count("\n")) == ("", 1)


def test_help_version_and_the_list_of_data_sets(run):
    assert run("--version").out == f"follows {follows.__version__}\n"
    assert "examples:" in run(status=2).err
    assert "--labels" in run("evaluate", "--help").out
    assert "CC BY-NC-SA" in run("datasets").out


def test_score_streams_and_is_quiet_when_the_pipe_closes():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    writer = "print('text,hypothesis')\nwhile True: print('A dog runs.,An animal runs.')"
    with subprocess.Popen([sys.executable, "-c", writer], **pipes) as endless:
        pipes["stdin"] = endless.stdout
        with subprocess.Popen([*COMMAND, "score", "-", "-m", "alignment"], **pipes) as process:
            assert process.stdout.readline().startswith(b"id,method")
            process.stdout.close()
            assert (process.stderr.read(), process.wait()) == (b"", 0)
        endless.kill()


def test_a_terminal_gets_a_progress_bar():
    termios = pytest.importorskip("termios")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    arguments = "score", fetch("rte/rte2_dev.xml"), "-m", "alignment"
    output = subprocess.run(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=terminal, check=True
    ).stdout
    assert b"/400" in os.read(screen, 4096)
    assert output.count(b"\n") == 401
    os.close(screen)
    os.close(terminal)


def test_judge_imports_no_library_but_numpy_and_prints_in_any_locale():
    script = (
        "import sys; before = set(sys.modules); from follows.cli import main\n"
        "main(['judge', 'A dog \\u2013 it runs.', 'A dog runs.', '-m', 'alignment'])\n"
        "packages = {name.partition('.')[0] for name in set(sys.modules) - before}\n"
        "print(*sorted(packages - sys.stdlib_module_names))"
    )
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment).decode()
    assert "–" in output
    assert output.splitlines()[-1] == "follows numpy"
