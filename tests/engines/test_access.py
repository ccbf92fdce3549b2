"""Credentials, TLS, rights and callers' own clients."""

import logging
import ssl
import traceback
from contextlib import closing

import pytest
import trustme
from elasticsearch import Elasticsearch
from opensearchpy import OpenSearch

from namedis.document import Document
from namedis.errors import NamedisError
from namedis_plugin.engines.opening import Connection, load_documents, open_engine
from namedis_plugin.engines.server import sample
from namedis_plugin.engines.server.address import Address
from tests.engines.cases import frequencies, ids
from tests.engines.proxy import Proxy

PASSWORD = "s3/cr@t#"
BASIC = "Basic YW5uOnMzL2NyQHQj"
API_KEY = "aWQ6a2V5"  # id:key


@pytest.fixture
def guarded(proxy, news):
    proxy.authorizations = {BASIC, f"ApiKey {API_KEY}"}
    return proxy.to(news)


@pytest.mark.parametrize(
    ("options", "environment", "in_url"),
    [
        ({"user": "ann", "password": PASSWORD}, {"NAMEDIS_API_KEY": "other"}, ""),
        ({"user": "ann"}, {"NAMEDIS_PASSWORD": PASSWORD}, ""),
        ({}, {"NAMEDIS_USER": "ann", "NAMEDIS_PASSWORD": PASSWORD}, ""),
        ({"api_key": "id:key"}, {"NAMEDIS_USER": "other"}, ""),
        ({}, {"NAMEDIS_API_KEY": f"{API_KEY}\n"}, ""),
        ({}, {"NAMEDIS_USER": "other"}, f"ann:{PASSWORD}@"),
        ({}, {}, "ann:s3%2Fcr%40t%23@"),
    ],
)
def test_ways_to_sign_in(guarded, monkeypatch, options, environment, in_url):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert ids(guarded.replace("//", f"//{in_url}"), "Ann Lee", connection=Connection(**options)) == ["1"]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("http://ann:hunter2@{place}/news", "valid password"),
        ("http://ann:hunter2@{place}", "name of an index"),
        ("http://ann:hunter2@{place}x/news", "port is malformed"),
        ("http://ann:hunter2/news", "port is malformed"),
        ("htp://ann:hunter2@{place}/news", "Write it as"),
        ("ann:hunter2@{place}/news", "Write it as"),
        ("https://ann:hunter2@{place}/news", "use http://"),
    ],
)
def test_a_password_shows_in_no_message_traceback_or_log(guarded, proxy, caplog, url, message):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(NamedisError, match=message) as raised:
        ids(url.format(place=f"127.0.0.1:{proxy.server_port}"), "Ann Lee")
    shown = "".join(traceback.format_exception(raised.value)) + caplog.text
    assert "hunter2" not in shown
    assert "YW5uOmh1bnRlcjI" not in shown  # as the header spells it


def test_secrets_are_not_in_a_repr():
    assert "hunter2" not in repr(Address.parse("http://ann:hunter2@host/news", Connection()))
    assert "hunter2" not in repr(Connection(api_key="hunter2"))


def test_a_url_may_have_a_prefix_and_no_port():
    address, _ = Address.parse("HTTPS://[::1]/search/a,b*/", Connection())
    assert address == Address("https://[::1]:443/search", "a,b*")


def test_tls_needs_the_right_ca(server, news, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    with Proxy(server, context) as proxy:
        for ca_file, message in [
            (None, "not trusted"),
            ("other.pem", "not trusted"),
            ("no.pem", "Cannot read"),
        ]:
            with pytest.raises(NamedisError, match=message):
                ids(proxy.to(news), "Ann Lee", connection=Connection(ca_file=ca_file and tmp_path / ca_file))
        with pytest.raises(NamedisError, match="http or https"):
            ids(proxy.to(news).replace("https", "http"), "Ann Lee")
        monkeypatch.setenv("NAMEDIS_CA_FILE", str(tmp_path / "ca.pem"))
        assert ids(proxy.to(news), "Ann Lee") == ["1"]


def test_loading_with_read_only_rights_names_the_privilege(proxy, news):
    with pytest.raises(NamedisError, match="write and create_index"):
        load_documents(proxy.to(news), [Document("3", "text")])


@pytest.mark.parametrize("client_class", [Elasticsearch, OpenSearch])
def test_a_callers_own_client(client_class, proxy, news, cache_folder, monkeypatch):
    monkeypatch.setattr(sample, "SAMPLE_SIZE", 1)
    name = news.rpartition("/")[2]
    with closing(client_class(proxy.url)) as client:
        with closing(open_engine(client, index_name=name)) as engine:
            assert frequencies(engine, "sang", "ran") == {"sang": 1, "ran": 1}
        assert ids(client, "Ann Lee", index_name=name) == ["1"]
        assert not list(cache_folder.iterdir())
        with pytest.raises(NamedisError, match="no index 'namedis-test-none'"):
            ids(client, "Ann Lee", index_name="namedis-test-none")
        with pytest.raises(NamedisError, match="index_name"):
            open_engine(client)
        proxy.authorizations = {BASIC}
        with pytest.raises(NamedisError, match="valid password"):
            ids(client, "Ann Lee", index_name=name)
