"""Starting the service. All that can be wrong with its options is found before it listens."""

import gc
import os
import secrets
import signal
import socket
from contextlib import closing, suppress
from functools import partial

import click
import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from namedis.errors import NamedisError
from namedis_plugin.corrections.store import CorrectionStore, default_path
from namedis_plugin.engines.opening import open_engine
from namedis_plugin.engines.server.address import Address
from namedis_plugin.engines.server.faults import ServerError
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.service.app import create_app
from namedis_plugin.service.credentials import Credentials
from namedis_plugin.service.guard import is_loopback
from namedis_plugin.service.options import Options
from namedis_plugin.wiki.store import AliasStore

BUSY_SECONDS = 120  # a worker that is deep in a large search cannot say that it is alive


def run(options: Options, *, host: str = "127.0.0.1", port: int, workers: int = 1) -> None:
    if not is_loopback(host) and not options.is_locked:
        raise NamedisError(
            f"On {host or 'every address'}, anyone who can reach this machine could read the index. "
            "Set NAMEDIS_TOKEN, or give --pass-credentials."
        )
    store = CorrectionStore(options.corrections or default_path(options.index))
    with _listening(host, port) as listener:
        _check(options, store)
        shown = f"[{host}]" if ":" in host else host
        click.echo(
            f"Serving {options.index_name} at http://{shown}:{listener.getsockname()[1]}{options.root_path}/"
        )
        click.echo(f"Corrections are kept in {store.path}. Press Ctrl-C to stop.")
        config = uvicorn.Config(
            partial(_worker_app, options),
            factory=True,
            workers=workers,
            log_level="warning",  # the access log would list the names that people look into
            ws="none",
            timeout_worker_healthcheck=BUSY_SECONDS,
        )
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the caller can clean up
        with suppress(KeyboardInterrupt):
            if workers > 1:
                Multiprocess(config, sockets=[listener]).run()
            else:
                uvicorn.Server(config).run([listener])


def _worker_app(options: Options) -> FastAPI:
    # A search makes thousands of objects and few cycles, so collecting at the usual pace is wasted time.
    gc.set_threshold(50_000)
    return create_app(options)


def _check(options: Options, store: CorrectionStore) -> None:
    if options.pass_credentials:
        _require_locked_server(options)
    else:
        engine = open_engine(
            options.index,
            connection=options.connection,
            fields=options.fields,
            segmenter=options.settings.segmenter,
        )
        with closing(engine):
            engine.document_count()  # gathers a server's word statistics once, for all the workers
    if options.wiki:
        AliasStore(options.wiki).close()
    if options.corrections and not options.corrections.exists():
        store.add([])
    store.history()


def _require_locked_server(options: Options) -> None:
    address, _ = Address.parse(options.index, options.connection)
    stranger = Credentials("basic", "namedis-start-up-check", secrets.token_hex()).signing(options.connection)
    with closing(Remote.open(address.server, stranger, address.index)) as remote:
        try:
            remote.count()
        except ServerError as error:
            if error.status in (401, 403):
                return
            raise
    raise NamedisError(
        f"{address.server} accepts any credentials, so passing them on would keep nobody out. "
        "Set NAMEDIS_TOKEN instead."
    )


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise NamedisError(
            f"Cannot listen on {host}:{port}: {cause}. Give another --port or --host."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener
