"""Searching: people, the hits set aside, one hit in full, and exports."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response

from namedis.errors import NamedisError
from namedis.facets import holder_of
from namedis.hypertext.hits import hit_links
from namedis.hypertext.links import Hyperlink
from namedis.result import Result
from namedis_plugin.engines.engine import Engine
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.engine import ServerEngine
from namedis_plugin.output.audit import Audit, as_dict
from namedis_plugin.output.dossier import Making, as_dossier, sole_person
from namedis_plugin.service.callers import Admitted
from namedis_plugin.service.parameters import Export, OneHit, OnePerson, Page, Search
from namedis_plugin.service.reading import FullHit, SetAside, full_hit, set_aside
from namedis_plugin.service.replies import JsonReply, attachment

router = APIRouter(prefix="/api", tags=["people"])


def described(result: Result, engine: Engine) -> Json:
    """The result, with a query for each person's hits."""

    def filter_for(ids: Sequence[str]) -> Json:
        return engine.filter_for(ids) if isinstance(engine, ServerEngine) else {"ids": {"values": ids}}

    return as_dict(result) | {
        "people": [as_dict(person) | {"filter": filter_for(person.hits)} for person in result.people],
        "coverage": f"People, counts and filters cover only the {result.examined:,} hits examined.",
    }


@router.get("/people", response_model=Result)
def people(query: Annotated[Page, Query()], caller: Admitted) -> Response:
    """The bearers of a name, with their hits. Each also has a `filter`: a query for those hits."""
    result = query.of(caller.search(query))
    page = result.hits[query.offset :][: query.limit]
    return JsonReply(described(result, caller.people.engine) | {"hits": page})


@router.get("/document", response_model=FullHit)
def document(query: Annotated[OneHit, Query()], caller: Admitted) -> Response:
    """A hit's whole text, with its mentions and places, and why it is where it is."""
    result = caller.search(query)
    if not (found := caller.people.engine.documents([query.id])):
        raise HTTPException(
            404, f"There is no document {query.id[:200]!r}. It may have been deleted; search again."
        )
    return JsonReply(full_hit(found[0], result))


@router.get("/links", response_model=list[Hyperlink])
def links(query: Annotated[OneHit, Query()], caller: Admitted) -> Response:
    """Words in a hit's text that lead to other hits of the same person."""
    result = caller.search(query)
    person_of = {hit.id: hit.person for hit in result.hits}
    analyses = caller.people.engine.documents(list(person_of))
    return JsonReply(hit_links(analyses, person_of, result.name, query.id))


@router.get("/dossier", response_class=Response)
def dossier(query: Annotated[OnePerson, Query()], caller: Admitted) -> Response:
    """One person as a self-contained HTML file."""
    result, asked = caller.search(query), query.keywords()
    person = holder_of(query.person, result) if query.person else sole_person(result)
    if person is None:
        raise NamedisError("A dossier is about one person. Say which with `person`, `about` or `like`.")
    del asked["name"]
    searched = {"index": caller.service.options.index_name}
    making = Making(
        asked=asked, settings=caller.people.settings, searched=searched, source=caller.people.engine
    )
    return attachment(as_dossier(result, person, making).encode(), f"{result.name}.html", "text/html")


@router.get("/rejected", response_model=list[SetAside])
def rejected(query: Annotated[Search, Query()], caller: Admitted) -> Response:
    """The hits that do not bear the name after all, each with a snippet."""
    result = caller.search(query)
    return JsonReply(set_aside(caller.people.engine.documents([hit.id for hit in result.rejected]), result))


@router.get("/export", response_class=Response)
def export(query: Annotated[Export, Query()], caller: Admitted) -> Response:
    """A file for an audit: the result, with the query, time, settings, version and corrections."""
    whole, options = caller.search(query), caller.service.options
    result = query.of(whole)
    if result is not whole:
        result = replace(result, rejected=())
    asked = {key: value for key, value in query.model_dump(exclude={"format"}).items() if value}
    audit, name = Audit.of(asked, options.index_name, options.settings), f"{result.name}.{query.format}"
    if query.format == "csv":
        return attachment(audit.as_csv(result), name, "text/csv")
    return attachment(audit.as_json(result), name, "application/json")
