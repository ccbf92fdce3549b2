"""What went wrong on a server, as a cause and a cure."""

from typing import Any

from namedis.errors import NamedisError
from namedis_plugin.engines.server.address import URL_FORM, Address
from namedis_plugin.engines.server.connection import Json

LONGEST_REASON = 240

# Words in the server's reason, and what to do about them.
CURES = {
    "index_closed": "Open the index.",
    "result window is too large": "Ask for fewer hits with --size, or raise index.max_result_window.",
    "position": "Name text fields that are indexed with positions, with --text-field and --title-field.",
    "clause": "Name fewer fields with --text-field and --title-field, or shorten the filter.",
    "pars": "If you gave a filter, check it.",
    "cluster_block": "Lift the block on the index; a full disk is the usual cause.",
    "invalid_index_name": "Choose another name for the index.",
}


class ServerError(NamedisError):
    """`reason` is in the server's own words, and `status` is that of its refusal, if it sent one."""

    status = 0

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


class TransientError(ServerError):
    """Worth another try."""


class MissingIndexError(ServerError):
    pass


def missing_index(address: Address) -> MissingIndexError:
    return MissingIndexError(
        f"There is no index {address.index!r} on {address.server}. "
        "Check the name, or create it with `namedis index`."
    )


def not_a_search_server(address: Address, sign: str) -> ServerError:
    return ServerError(
        f"{address.server} does not answer like Elasticsearch or OpenSearch ({sign}). {URL_FORM}"
    )


def unanswered(address: Address, error: Exception) -> ServerError | None:
    """Reads the exceptions of any client by name, since each has its own classes. None for any other."""
    kinds = {kind.__name__ for kind in type(error).__mro__}
    server = address.server
    if "ConnectionTimeout" in kinds:
        return TransientError(f"{server} did not answer in time. Check its load, or raise --timeout.")
    if kinds & {"TlsError", "SSLError"}:
        if "CERTIFICATE_VERIFY_FAILED" in repr(error):
            return ServerError(
                f"The certificate of {server} is not trusted, has expired or is for another host. "
                "Give its CA with --ca-file, and use the host name that it bears."
            )
        return ServerError(
            f"No TLS connection could be made to {server}. If it speaks plain HTTP, use http://."
        )
    if "ConnectionError" in kinds:
        return TransientError(
            f"Cannot reach {server}. Check that it is running, and the host, the port and http or https."
        )
    if "UnsupportedProductError" in kinds:
        return ServerError(
            "The elasticsearch client refuses this server. Pass its URL, or an opensearch-py client."
        )
    return not_a_search_server(address, "the reply is not JSON") if "SerializationError" in kinds else None


def refusal(address: Address, status: int, reply: Any) -> ServerError:
    error = _explained(address, status, reply)
    error.status = status
    return error


def _explained(address: Address, status: int, reply: Any) -> ServerError:
    server, index = address.server, address.index
    reason = _reason(reply.get("error") if isinstance(reply, dict) else None)
    if status == 401:
        return ServerError(
            f"{server} wants a valid password or API key (HTTP 401). "
            "Check --user and NAMEDIS_PASSWORD, or NAMEDIS_API_KEY."
        )
    if "index_not_found" in reason:
        return missing_index(address)
    cure = next((cure for words, cure in CURES.items() if words in reason.lower()), "")
    if status == 403 and not reason.startswith(("cluster_block", "index_closed")):
        return ServerError(
            f"{server} denies this access to {index!r} (HTTP 403). "
            "Ask for the read privilege to search it, or write and create_index to load it."
        )
    if status in (429, 502, 503, 504):
        detail = f"HTTP {status}, {reason}" if reason else f"HTTP {status}"
        cure = cure if "cluster_block" in reason else "Try again later, or check the cluster's health."
        return TransientError(f"{server} is busy or unavailable ({detail}). {cure}", reason)
    if status == 413:
        return ServerError(f"{server} finds the request too large. Raise its limit, or that of its proxy.")
    if not reason or "no handler found" in reason:
        return not_a_search_server(address, f"HTTP {status}")
    cure = cure or "Check the fields and any filter with `namedis doctor`."
    return ServerError(f"{server} refused a request on {index!r} ({reason}). {cure}", reason)


def require_whole(address: Address, reply: Json) -> None:
    """Servers report failed shards, time-outs and failed items of a batch inside an HTTP 200."""
    if "error" in reply:
        raise refusal(address, reply.get("status", 500), reply)
    for item in reply.get("responses", ()):
        require_whole(address, item)
    shards, clusters = reply.get("_shards", {}), reply.get("_clusters", {})
    if missing := shards.get("failed") or shards.get("total", 0) - shards.get("successful", 0):
        reason = _reason(shards["failures"][0].get("reason")) if shards.get("failures") else ""
        cause = f"{missing} of {shards['total']} shards failed" + (f": {reason}" if reason else "")
    elif reply.get("timed_out"):
        cause, reason = "the search timed out on the server", ""
    elif clusters.get("skipped") or clusters.get("partial") or reply.get("failed_indices"):
        cause, reason = "some indices did not answer", ""
    else:
        return
    raise TransientError(
        f"{address.server} searched only part of {address.index!r} ({cause}). "
        "Check the cluster's health and load, then try again.",
        reason,
    )


def require_stored(address: Address, reply: Json) -> None:
    for result in (item["index"] for item in reply["items"] if "error" in item["index"]):
        if result["status"] != 400:
            raise refusal(address, result["status"], result)
        raise ServerError(
            f"{address.index!r} refused the document {result['_id']!r} ({_reason(result['error'])}). "
            "Load into a new index; what this one held is intact."
        )


def _reason(error: Any) -> str:
    """The innermost cause, on one line."""
    if not isinstance(error, dict):
        return " ".join(str(error or "").split())[:LONGEST_REASON]
    if failed := error.get("failed_shards"):
        return _reason(failed[0].get("reason"))
    outer = _reason(f"{error.get('type')}: {error.get('reason')}")
    inner = _reason(error.get("caused_by"))
    return outer if not inner or ("pars" in outer and "pars" not in inner) else inner
