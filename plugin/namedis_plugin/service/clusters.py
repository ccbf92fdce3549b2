"""Grouping for a search UI that has its own query, or its own hits."""

from collections.abc import Sequence
from statistics import fmean
from time import perf_counter
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from pydantic import BaseModel, ConfigDict, Field

from namedis.errors import NamedisError
from namedis.names.name import Name
from namedis.result import Result
from namedis.settings import MOST_HITS, Segmenter
from namedis.text.analysis import analyse_cached
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.engine import ServerEngine
from namedis_plugin.engines.server.own_search import OwnSearch, own_search
from namedis_plugin.service.callers import Admitted
from namedis_plugin.service.people import described
from namedis_plugin.service.replies import JsonReply

router = APIRouter(tags=["integration"])

CARROT_ROLES = {"content": "text", "language": ""}  # the language is told from the text


class Grouping(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    name: str
    ids: list[str] = Field(max_length=MOST_HITS)


class ClusteredSearch(BaseModel):
    """Carrot2's other keys, such as `algorithm`, are passed over."""

    search_request: Json = Field(description="The body of a search, in the server's query DSL.")
    query_hint: str = Field(description="The name.")
    field_mapping: dict[str, list[str] | str] = Field({}, description="Fields by role. By default, found.")
    max_hits: int | None = Field(None, ge=0, description="The most hits to return. All are still grouped.")
    create_ungrouped: bool = Field(True, description="Add a last cluster of the hits without the name.")


@router.post("/api/group", response_model=Result)
def group(request: Grouping, caller: Admitted) -> Response:
    """Groups hits that you already have. Ids that the index lacks are listed as `missing`."""
    with caller.service.room_for(len(request.ids)):
        documents = [analysis.document for analysis in caller.people.engine.documents(request.ids)]
        result = caller.people.cluster(documents, request.name)
    found = {document.id for document in documents}
    missing = [key for key in dict.fromkeys(request.ids) if key not in found]
    return JsonReply(described(result, caller.people.engine) | {"missing": missing})


@router.post("/{index}/_search_with_clusters", response_model=dict[str, Any])
def search_with_clusters(index: str, request: ClusteredSearch, caller: Admitted) -> Response:
    """The server's own response to `search_request`, with a cluster for each person."""
    engine, served, started = caller.people.engine, caller.service.options.index_name, perf_counter()
    if index != served:
        raise HTTPException(404, f"{index[:200]!r} is not served here. Ask for {served!r}.")
    if not isinstance(engine, ServerEngine):
        raise NamedisError("An embedded index has no query DSL. Use /api/people or /api/group.")
    Name.parse(request.query_hint)  # so that a faulty one costs no search
    found = own_search(engine, request.search_request, _roles(request.field_mapping))
    searched = perf_counter()
    with caller.service.room_for(len(found.documents)):
        result = caller.people.cluster(found.documents, request.query_hint)
    clusters = _clusters(result, found)
    if result.rejected and request.create_ungrouped:
        rest = _members([hit.id for hit in result.rejected], found)
        clusters.append(
            {"id": "other", "score": 0.0, "label": "Other", "phrases": [], "other_topics": True} | rest
        )
    _annotate(found, result, caller.people.settings.segmenter)
    found.reply["hits"]["hits"] = found.hits[: request.max_hits]
    ended = perf_counter()
    info = {
        "algorithm": f"namedis/{caller.people.settings.method}",
        "search-millis": _millis(searched - started),
        "clustering-millis": _millis(ended - searched),
        "total-millis": _millis(ended - started),
        "max-hits": "" if request.max_hits is None else str(request.max_hits),
        "coverage": f"Clusters and their filters cover only the {len(found.hits):,} hits examined.",
    }
    return JsonReply(found.reply | {"clusters": clusters, "info": info})


def _roles(mapping: dict[str, list[str] | str]) -> dict[str, list[str]]:
    return {
        role: [fields] if isinstance(fields, str) else fields
        for key, fields in mapping.items()
        if (role := CARROT_ROLES.get(key.lower(), key.lower()))
    }


def _clusters(result: Result, found: OwnSearch) -> list[Json]:
    hits = {hit.id: hit for hit in result.hits}
    return [
        {
            "id": person.id,
            "score": _score([hits[key].confidence for key in person.hits]),
            "label": person.label,
            "phrases": person.terms,
            "profile": person.profile,
            "wikipedia": person.wikipedia,
            "mentions": {hit["_id"]: hits[key].mentions for key in person.hits for hit in found.by_key[key]},
        }
        | _members(person.hits, found)
        for person in result.people
    ]


def _score(confidences: Sequence[float | None]) -> float:
    return round(fmean(1 if confidence is None else confidence for confidence in confidences), 3)


def _members(keys: Sequence[str], found: OwnSearch) -> Json:
    return {
        "documents": [hit["_id"] for key in keys for hit in found.by_key[key]],
        "filter": found.filter_for(keys),
    }


def _annotate(found: OwnSearch, result: Result, segmenter: Segmenter) -> None:
    grouped = {hit.id: hit for hit in result.hits}
    for document, raw in zip(found.documents, found.hits, strict=True):
        if hit := grouped.get(document.id):
            raw |= {"person": hit.person, "mentions": hit.mentions, "places": hit.places}
        else:
            places = analyse_cached(document, segmenter).places.all.names
            raw |= {"person": None, "mentions": (), "places": places}


def _millis(seconds: float) -> str:
    return str(round(seconds * 1000))  # a string, as Carrot2's are
