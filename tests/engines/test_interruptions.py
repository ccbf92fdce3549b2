"""A server that restarts or runs out of disk, and a writer to it that is killed."""

import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from namedis.document import Document
from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis_plugin.cli import main
from namedis_plugin.engines.opening import load_documents, open_engine
from namedis_plugin.engines.server.loading import BATCH_DOCUMENTS
from tests.engines.cases import ids
from tests.engines.proxy import Proxy

# The command, killed as soon as the server has taken its first batch.
KILLED_COMMAND = """
import os, signal
from namedis_plugin.cli import main
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.enrichment import sources

sources.BATCH, request = 1, Remote.request

def dying(self, operation, *arguments, **options):
    reply = request(self, operation, *arguments, **options)
    if operation == "bulk":
        os.kill(os.getpid(), signal.SIGKILL)
    return reply

Remote.request = dying
main()
"""


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run_killed(*arguments):
    assert subprocess.run([sys.executable, "-c", KILLED_COMMAND, *arguments]).returncode == -9


def set_disk_full(server, index, full):
    """The block that a server sets by itself when its disk passes the flood stage."""
    block = {"index.blocks.read_only_allow_delete": full}
    server.call("PUT", f"/{index.rpartition('/')[2]}/_settings", block)


@pytest.fixture
def more(tmp_path):
    (tmp_path / "more.jsonl").write_text('{"id": "3", "text": "Ann Lee flew to Oslo"}')
    return tmp_path / "more.jsonl"


def test_an_open_engine_outlives_a_restart(server, news):
    ann = Name.parse("Ann Lee")
    with Proxy(server) as proxy:
        engine = open_engine(proxy.to(news))
        before = engine.hits(ann, 10)
    with closing(engine):
        with pytest.raises(NamedisError, match="Cannot reach"):
            engine.hits(ann, 10)
        with Proxy(server, port=proxy.server_port):
            assert engine.hits(ann, 10) == before


def test_a_killed_load_can_be_run_again(news, more):
    run_killed("index", more, "--index", news)
    assert "1" in ids(news, "Ann Lee")
    assert run("index", more, "--index", news).exit_code == 0
    assert sorted(ids(news, "Ann Lee")) == ["1", "3"]


def test_a_search_during_a_load_finds_all_that_was_there(news):
    def documents():
        for number in range(3 * BATCH_DOCUMENTS):
            if number % BATCH_DOCUMENTS == 1:
                meanwhile.append(ids(news, "Ann Lee"))
            yield Document(f"new{number}", "Bo Chan flew to Oslo")

    before, meanwhile = ids(news, "Ann Lee"), []
    load_documents(news, documents())
    assert meanwhile == [before] * 3


def test_a_killed_enrich_resumes(server, news):
    arguments = "enrich", "--index", news, "--into", f"{server.url}/{server.new_name()}"
    run_killed(*arguments)
    assert "written: 1. Already up to date: 1." in run(*arguments).output


def test_a_full_disk_stops_a_load_and_an_enrich(server, news, more):
    copy = f"{server.url}/{server.new_name()}"
    enrich = "enrich", "--index", news, "--into", copy
    run(*enrich)
    for index, command in ((news, ("index", more, "--index", news)), (copy, enrich)):
        set_disk_full(server, index, True)
        failed = run(*command)
        assert failed.exit_code == 1
        assert "a full disk" in failed.output
        assert list(ids(index, "Ann Lee")) == ["1"]
        set_disk_full(server, index, None)
        assert run(*command).exit_code == 0
        assert sorted(ids(index, "Ann Lee")) == ["1", "3"]
