"""JSON replies, and the one form that every error takes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from namedis.document import well_formed
from namedis.errors import NamedisError
from namedis_plugin.engines.server.faults import ServerError, TransientError
from namedis_plugin.output.audit import as_dict

CHALLENGE = {"www-authenticate": 'Basic realm="namedis", charset="UTF-8"'}


@dataclass(frozen=True, slots=True)
class Failure:
    """One line: the cause, then the cure."""

    error: str


class JsonReply(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        try:
            return orjson.dumps(content)
        except orjson.JSONEncodeError:  # a server's own reply may hold lone surrogates, or huge integers
            return json.dumps(content, default=as_dict).encode()


def failure(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return JsonReply(Failure(well_formed(message)), status, headers)


def attachment(content: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})


async def explain(request: Request, error: Exception) -> Response:
    status, message = _explained(error, request.app.state.options.pass_credentials)
    asks = status == 401 and "x-requested-with" not in request.headers  # a script may ask in its own way
    return failure(status, message, CHALLENGE if asks else None)


def _explained(error: Exception, passes_credentials: bool) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError():
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"][1:])) or "the request's body"
            return 400, f"Check {where[:100]}: {first['msg']}."
        case ServerError(status=401 | 403) if passes_credentials:
            return error.status, "The search server refuses these credentials. Check them and their rights."
        case TransientError():
            return 503, str(error)
        case ServerError():
            return 400 if error.status == 400 else 502, str(error)
        case NamedisError():
            return 400, str(error)
    return 500, "namedis failed on this request. The service's log says where."
