import bz2
import gzip
import itertools
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import orjson
import pytest
from click.testing import CliRunner

from namedis import NamedisError
from namedis_plugin import storage
from namedis_plugin.cli import main
from namedis_plugin.wiki.store import AliasStore
from tests.disks import on_a_small_disk
from tests.wiki.exports import JOURNALIST, OPEC, TWAIN, TWAIN_ITEM, TWAIN_ZH, export, item, wikidata

ENGLISH, CHINESE = export({"Mark Twain": TWAIN}), export({"馬克·吐溫": TWAIN_ZH}, "zh")
ITEMS = wikidata(TWAIN_ITEM, JOURNALIST)
STORED = Path(__file__).parent.parent / "stored" / "alias-store-1" / "wiki.sqlite"


@pytest.mark.parametrize("dumps", list(itertools.permutations([ENGLISH, CHINESE, ITEMS])), ids=lambda _: "")
def test_three_sources_make_one_entry_in_any_order(load, store, dumps):
    for dump in dumps:
        load(dump)
    (entry,) = store.entries("Samuel Clemens")
    assert store.entries("马克·吐温") == store.entries("Snodgrass") == (entry,)
    assert (entry.title, entry.url) == ("Mark Twain", "https://en.wikipedia.org/wiki/Mark_Twain")
    assert {"lecturer", "小說家", "journalist", "记者"} <= set(entry.properties)


@pytest.mark.parametrize(("year", "entries"), [("1835", 1), ("1836", 2)])
def test_an_english_name_ties_a_chinese_page_only_with_the_year_of_birth(load, store, year, entries):
    load(ENGLISH)
    load(CHINESE.replace(b"1835", year.encode()))
    assert len(store.entries("Mark Twain")) == entries


def test_namesakes_stay_apart(load, store):
    load(wikidata(*(item(key, {"en": "Ann Lee"}, P31="Q5") for key in ("Q1", "Q2"))))
    assert len(set(store.entries("Ann Lee"))) == 2


def test_importing_again_updates_a_page_and_keeps_the_rest(load, store):
    load(export({"Mark Twain": TWAIN, "OPEC": OPEC, "Oil Club": "#REDIRECT [[OPEC]]"}))
    assert store.entries("Sam Clemens")
    load(export({"OPEC": OPEC, "Mark Twain": TWAIN.replace('"Sam"', '"Sammy"')}))
    assert not store.entries("Sam Clemens")
    assert [len(store.entries(name)) for name in ("Sammy Clemens", "Oil Club")] == [1, 1]


def test_a_moved_page_leaves_no_double(load, store):
    load(ENGLISH)
    load(export({"Mark Twain": "#REDIRECT [[Sam Clemens]]"}))
    assert [entry.title for entry in store.entries("Mark Twain")] == ["Mark Twain"]
    load(export({"Mark Twain": "#REDIRECT [[Sam Clemens]]", "Sam Clemens": TWAIN}))
    assert [entry.title for entry in store.entries("Mark Twain")] == ["Sam Clemens"]


@pytest.mark.parametrize(
    "dump",
    [
        *(pack(plain) for pack in (bz2.compress, gzip.compress, lzma.compress) for plain in (ENGLISH, ITEMS)),
        b"\xef\xbb\xbf" + ENGLISH,
        ENGLISH.decode().encode("utf-16"),
        orjson.dumps(TWAIN_ITEM),
        orjson.dumps([TWAIN_ITEM]),
        orjson.dumps([TWAIN_ITEM], option=orjson.OPT_INDENT_2),
        orjson.dumps({"entities": {"Q7245": TWAIN_ITEM}}, option=orjson.OPT_INDENT_2),
    ],
    ids=lambda _: "",
)
def test_every_packing_is_read(load, store, dump):
    load(dump)
    assert store.entries("Twain")[0].born == 1835


@pytest.mark.parametrize(
    "dump",
    [ENGLISH[:-5], bz2.compress(ENGLISH)[:-9], gzip.compress(ITEMS)[:-4], ITEMS[:-2], ITEMS[:-30]],
    ids=lambda _: "",
)
def test_a_truncated_dump_changes_nothing(load, store, dump):
    load(export({"OPEC": OPEC}))
    with pytest.raises(NamedisError, match="truncated"):
        load(dump)
    assert store.entries("OPEC")
    assert not store.entries("Mark Twain")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<html><p/></html>", "not MediaWiki"),
        ('{"id": 1}', "not as Wikidata"),
        ("a,b\n1,2", "'name'"),
        ("", "empty"),
    ],
)
def test_other_files_are_refused(load, content, message):
    with pytest.raises(NamedisError, match=message):
        load(content)


FAULTY_IMPORT = """
import os, signal, sys
from pathlib import Path
from namedis_plugin.wiki.facts import Facts
from namedis_plugin.wiki.importing import import_findings

def findings():
    for number in range(3000):
        yield Facts(key=f"en:{number}", kind="person", title="", names=["Ann Lee"], summary="x" * 2000)
    os.kill(os.getpid(), signal.SIGKILL)

import_findings(Path(sys.argv[1]), findings())
"""


@pytest.mark.parametrize(("kilobytes", "ending"), [(20_000, "status 137"), (300, "Free some space")])
def test_a_kill_or_a_full_disk_leaves_the_store_whole(load, store_path, tmp_path, kilobytes, ending):
    load(ENGLISH)
    script = (
        'cp "$STORE" "$DISK/s"; "$PYTHON" -c "$IMPORT" "$DISK/s"; echo status $? >&2; cp -a "$DISK" after'
    )
    done = on_a_small_disk(tmp_path, kilobytes, script, STORE=str(store_path), IMPORT=FAULTY_IMPORT)
    assert ending in done.stderr
    with AliasStore(tmp_path / "after" / "s") as store:
        assert store.entries("Mark Twain")
        assert not store.entries("Ann Lee")


@pytest.mark.parametrize("change", ["SELECT 1", "DELETE FROM names; UPDATE names_version SET version = 0"])
def test_a_store_of_format_1_opens_even_with_a_stale_index(store_path, change):
    shutil.copy(STORED, store_path)
    with closing(sqlite3.connect(store_path)) as connection:
        connection.executescript(change)
    with AliasStore(store_path) as store:
        (entry,) = store.entries("Louis de Conte")
    assert (entry.title, entry.born) == ("Mark Twain", 1835)
    assert {"journalist", "小說家", "client"} <= set(entry.properties)


def test_a_store_opened_on_a_full_disk_sees_later_imports(load, store_path, monkeypatch):
    load(export({"OPEC": OPEC}))
    monkeypatch.setattr(storage, "SIDE_FILE_BYTES", 10**18)
    with AliasStore(store_path) as store:
        assert not store.entries("Mark Twain")
        monkeypatch.undo()
        load(ENGLISH)
        assert store.entries("Mark Twain")


def test_a_newer_store_is_refused(load, store_path):
    load(ENGLISH)
    with closing(sqlite3.connect(store_path)) as connection:
        connection.execute("PRAGMA user_version = 2")
    with pytest.raises(NamedisError, match="newer namedis"):
        AliasStore(store_path)


def test_the_commands(tmp_path, store_path):
    def run(*arguments):
        return CliRunner().invoke(main, ["wiki", *arguments, "--wiki", str(store_path)]).output

    assert "There is no alias store" in run("show", "Twain")
    (tmp_path / "pages.xml").write_bytes(export({"Mark Twain": TWAIN, "OPEC": OPEC}))
    assert run("import", str(tmp_path / "pages.xml")) == "Imported 1 person and 1 organisation.\n"
    assert run("show", "Clemens,", "Samuel").startswith("Mark Twain (person, 1835–1910)\n")
    (found,) = orjson.loads(run("show", "opec", "--format", "json"))
    assert found["names"] == ["OPEC", "Organization of Petroleum Exporting Countries"]
    assert found["properties"] == ["oil cartel"]
    assert run("show", "Nobody", "--format", "json") == "[]\n"
