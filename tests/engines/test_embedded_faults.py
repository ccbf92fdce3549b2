"""Real processes, signals and disks."""

import shutil
import subprocess
import sys

import pytest

from namedis.document import Document
from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis_plugin.engines.embedded import EmbeddedEngine, diagnose_embedded, load_embedded
from tests.disks import FILL, on_a_small_disk

# No main guard, as in a user's script. It replaces the one document, and adds enough to start workers.
LOADER = """
import os, sys
from namedis.document import Document
from namedis_plugin.engines.embedded import load_embedded

def documents():
    yield Document("a", "Ann Lee, changed")
    for number in range(1500):
        yield Document(str(number), "Ann Lee " + os.urandom(1000).hex(" ", 5))
    print("all read", flush=True)
    sys.stdin.readline()

load_embedded(sys.argv[1], documents())
"""
COUNTER = """
import sys
from namedis_plugin.engines.embedded import EmbeddedEngine
print(EmbeddedEngine(sys.argv[1]).document_count())
"""
BEFORE = (1, "Ann Lee")


def state(engine):
    hits = engine.hits(Name.parse("Ann Lee"), 1)
    return hits.total, hits.analyses[0].document.text


@pytest.fixture
def index(tmp_path):
    load_embedded(tmp_path / "index", [Document("a", "Ann Lee")])
    return tmp_path / "index"


@pytest.fixture
def loader(index, tmp_path):
    (tmp_path / "load.py").write_text(LOADER)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, tmp_path / "load.py", index], text=True, **pipes) as process:
        assert process.stdout.readline() == "all read\n"
        yield process
        process.kill()


def test_a_search_sees_a_load_all_at_once(index, loader):
    engine = EmbeddedEngine(index)
    seen = {state(engine)}
    print(file=loader.stdin, flush=True)
    while loader.poll() is None:
        seen |= {state(engine), state(EmbeddedEngine(index))}
    assert seen | {state(engine)} == {BEFORE, (1501, "Ann Lee, changed")}


def test_a_killed_load_leaves_the_index_whole_and_no_worker_behind(index, loader):
    loader.kill()
    assert loader.communicate(timeout=30) == ("", "")  # the workers hold stderr open while they live
    assert state(EmbeddedEngine(index)) == BEFORE
    load_embedded(index, [Document("b", "Ann Lee too")])
    assert state(EmbeddedEngine(index)) == (2, "Ann Lee")
    assert len(list(index.glob("cache/*/*"))) == 1


def test_a_load_whose_input_fails_changes_nothing(index):
    def documents():
        yield Document("a", "changed")
        raise ValueError("from the caller")

    with pytest.raises(ValueError, match="from the caller"):
        load_embedded(index, documents())
    assert state(EmbeddedEngine(index)) == BEFORE


@pytest.mark.parametrize("kilobytes", [1000, 8000])  # SQLite meets the first limit, tantivy the second
def test_a_full_disk_leaves_the_index_whole(index, tmp_path, kilobytes):
    script = 'cp -a index/* "$DISK"; "$PYTHON" -c "$LOADER" "$DISK"; cp -a "$DISK" after'
    complaint = on_a_small_disk(tmp_path, kilobytes, script, LOADER=LOADER).stderr.splitlines()[-1]
    assert "NamedisError" in complaint
    assert "space" in complaint
    assert len(list(tmp_path.glob("after/cache/*/*"))) == 1
    assert state(EmbeddedEngine(tmp_path / "after")) == BEFORE


@pytest.mark.parametrize("fault", ['mount -o remount,ro,bind "$DISK"', FILL], ids=["read-only", "full"])
def test_an_index_can_be_searched_where_nothing_can_be_written(index, tmp_path, fault):
    script = f'cp -a index/* "$DISK"; {fault}; echo x > "$DISK/x" || "$PYTHON" -c "$COUNTER" "$DISK"'
    assert on_a_small_disk(tmp_path, 1000, script, COUNTER=COUNTER).stdout == "1\n"


@pytest.mark.parametrize("pattern", ["*.store", "*.idx", "meta.json", "keys.npy", "seal.json"])
@pytest.mark.parametrize("damage", ["deleted", "emptied", "overwritten"])
@pytest.mark.parametrize("already_open", [False, True])
def test_a_damaged_cache_is_rebuilt(index, pattern, damage, already_open):
    engine = EmbeddedEngine(index) if already_open else None
    (file,) = index.glob(f"cache/*/*/{pattern}")
    if damage == "deleted":
        file.unlink()
    else:
        file.write_bytes(b"x" * file.stat().st_size * (damage == "overwritten"))
    assert state(engine or EmbeddedEngine(index)) == BEFORE


def test_several_processes_may_find_the_cache_missing_at_once(index):
    shutil.rmtree(index / "cache")
    processes = [
        subprocess.Popen([sys.executable, "-c", COUNTER, index], stdout=subprocess.PIPE) for _ in range(3)
    ]
    assert [process.communicate()[0].strip() for process in processes] == [b"1"] * 3


def test_damaged_documents_are_diagnosed(index):
    assert diagnose_embedded(index)
    with (index / "documents.sqlite").open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(NamedisError, match="backup"):
        diagnose_embedded(index)
