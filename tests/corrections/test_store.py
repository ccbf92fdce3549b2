import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from namedis import NamedisError
from namedis_plugin.cli import main
from namedis_plugin.corrections.exchange import exported, imported
from namedis_plugin.corrections.store import CorrectionStore
from namedis_plugin.demo import SAMPLE
from tests.disks import FILL, on_a_small_disk

STORED = Path(__file__).parents[1] / "stored" / "corrections-1"

WRITER = """
import itertools, sys
from namedis.corrections import Action, Correction
from namedis_plugin.corrections.store import CorrectionStore, now
path, author, count = sys.argv[1:]
for number in range(int(count)):
    said = dict(name="ann lee", action=Action.MERGE, documents=("1", "2"), time=now())
    CorrectionStore(path).add([Correction(id=f"{author}{number}", **said)])
    print(number, flush=True)
"""


def writer(path, author, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, path, author, str(count)], stdout=subprocess.PIPE)


def run(*arguments, status=0):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


@pytest.fixture
def stored(tmp_path):
    return shutil.copy(STORED / "corrections.sqlite", tmp_path)


def test_writers_at_once_lose_nothing(tmp_path):
    store = CorrectionStore(tmp_path / "new.sqlite")
    writers = [writer(store.path, author, 30) for author in "ab"]
    while any(process.poll() is None for process in writers):
        store.history()
    assert [len(process.communicate()[0].split()) for process in writers] == [30, 30]
    assert len(store.in_force("Ann Lee")) == 60


def test_a_killed_writer_loses_nothing_that_it_confirmed(tmp_path):
    with writer(tmp_path / "c.sqlite", "a", 10**6) as process:
        confirmed = [f"a{int(process.stdout.readline())}" for _ in range(20)]
        process.kill()
    kept = CorrectionStore(tmp_path / "c.sqlite").history()
    assert [correction.id for correction in kept[:20]] == confirmed


@pytest.mark.parametrize(
    "kilobytes", [0, 36]
)  # none free; enough for SQLite's side file, but not for the row
def test_a_full_disk_refuses_a_correction_and_keeps_the_rest(stored, tmp_path, kilobytes):
    before = CorrectionStore(stored).history()
    run("index", SAMPLE, "--index", tmp_path / "index")
    options = '--index index --corrections "$DISK/corrections.sqlite"'
    script = f"""cp corrections.sqlite "$DISK"; {FILL}; truncate -s -{kilobytes}K "$DISK/.filler"
        namedis corrections rename "John Smith" en14 Trumpeter {options}
        namedis search 李娜 {options}; cp -a "$DISK" after"""
    done = on_a_small_disk(tmp_path, 200, script)
    (complaint,) = done.stderr.splitlines()
    assert "space" in complaint
    assert "网球冠军" in done.stdout  # while the disk is still full
    assert CorrectionStore(tmp_path / "after" / "corrections.sqlite").history() == before


@pytest.mark.parametrize("kilobytes", [0, 8, 48])
def test_a_first_correction_on_a_full_disk_stops_no_search(tmp_path, kilobytes):
    script = f"""{FILL}; truncate -s -{kilobytes}K "$DISK/.filler"; export NAMEDIS_CORRECTIONS="$DISK/c"
        namedis corrections import "{STORED}/corrections.json"
        namedis cluster "{SAMPLE}" --name 'John Smith'"""
    done = on_a_small_disk(tmp_path, 200, script)
    assert "space" in done.stderr
    assert done.stdout.startswith("John Smith: ")


def test_the_first_formats_still_open(stored):
    history = CorrectionStore(stored).history()
    assert [(c.action, bool(c.undone)) for c in history] == [
        ("merge", False),
        ("exclude", True),
        ("split", False),
        ("rename", False),
    ]
    assert (history[3].name, history[3].label) == ("李娜", "网球冠军")
    assert imported((STORED / "corrections.json").read_bytes(), "It") == list(history)


def test_newer_formats_are_refused_by_name(stored):
    with closing(sqlite3.connect(stored)) as connection:
        connection.execute("PRAGMA user_version = 2")
    with pytest.raises(NamedisError, match="format 2, from a newer namedis"):
        CorrectionStore(stored).history()
    with pytest.raises(NamedisError, match="format 2, from a newer namedis"):
        imported('{"format": "namedis corrections", "version": 2}', "It")


def test_stores_that_swap_exports_agree(stored, tmp_path):
    one, other = CorrectionStore(stored), CorrectionStore(tmp_path / "other.sqlite")
    old = imported(exported(one.history()), "It")
    assert other.add(reversed(old)) == 4
    other.undo(old[0].id, author="Bo")
    assert (other.add(old), one.add(other.history())) == (0, 1)
    assert one.history() == other.history()
    assert one.get(old[0].id).undone_by == "Bo"


@pytest.mark.parametrize(
    "fault", [{"action": "join"}, {"documents": []}, {"time": "noon"}, {"documents": "en01"}]
)
def test_a_faulty_file_imports_nothing(tmp_path, fault):
    content = json.loads((STORED / "corrections.json").read_bytes())
    content["corrections"][-1] |= fault
    (tmp_path / "in.json").write_text(json.dumps(content))
    store = CorrectionStore(tmp_path / "c.sqlite")
    assert "faulty" in run(
        "corrections", "import", tmp_path / "in.json", "--corrections", store.path, status=1
    )
    assert not store.history()


def test_the_commands(tmp_path):
    index, copy = ("--index", tmp_path / "index"), ("--corrections", tmp_path / "copy.sqlite")
    run("index", SAMPLE, *index)
    merge = run("corrections", "merge", "John Smith", "en14", "en16", "--reason", "retired", *index).split()[
        0
    ]
    run("corrections", "rename", "John Smith", "en14", "Marrow", "man", *index)
    shutil.rmtree(tmp_path / "index")
    run("index", SAMPLE, *index)
    assert "Marrow man (3 hits" in run("search", "John Smith", *index)

    (tmp_path / "export.json").write_text(run("corrections", "export", *index), "utf-16")
    assert "2 new" in run("corrections", "import", tmp_path / "export.json", *copy)
    assert "Marrow man (3 hits" in run("cluster", SAMPLE, "--name", "John Smith", *copy)
    run("corrections", "undo", merge, "--author", "Bo", *copy)
    assert "Marrow man (2 hits" in run("search", "John Smith", *index, *copy)
    assert "(retired) [undone by Bo]" in run("corrections", "list", "john smith", *copy)
    assert "does not exist" in run("search", "A B", *index, "--corrections", tmp_path / "typo", status=2)
