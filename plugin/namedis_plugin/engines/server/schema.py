"""Which fields of an index to search and to read, learnt with no more than the right to read."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from namedis.document import Document
from namedis.errors import NamedisError
from namedis_plugin.engines.server import faults
from namedis_plugin.engines.server.connection import Json
from namedis_plugin.engines.server.remote import Remote
from namedis_plugin.readers.conversion import assemble, parts_of
from namedis_plugin.readers.fields import ROLES, Fields, field_choices

TEXT_TYPES = frozenset({"text", "match_only_text", "search_as_you_type", "annotated_text"})
CONTAINER_TYPES = frozenset({"object", "nested"})
BULKY_TYPES = frozenset({"binary", "dense_vector", "knn_vector", "rank_features", "sparse_vector"})
DATE_TYPES = frozenset({"date", "date_nanos"})
ID_TYPES = frozenset({"keyword", "long", "integer"})


@dataclass(frozen=True, slots=True)
class TextField:
    """A text is read from its likeliest field, so this one counts only where `unless` are absent."""

    name: str
    nested_in: str = ""
    has_positions: bool = True
    unless: tuple["TextField", ...] = ()

    def where(self, query: Json) -> Json:
        """A query on this field, as a query on whole documents."""
        if self.nested_in:
            query = {"nested": {"path": self.nested_in, "query": query, "ignore_unmapped": True}}
        if self.unless:
            present = [other.where({"exists": {"field": other.name}}) for other in self.unless]
            query = {"bool": {"must": query, "must_not": present}}
        return query


@dataclass(frozen=True, slots=True)
class Schema:
    """`id_fields` maps the fields that hold ids as exact values to their types."""

    indices: tuple[str, ...]
    fields: Fields
    found: Fields
    searched: tuple[TextField, ...]
    id_fields: dict[str, str]
    bulky: tuple[str, ...]
    date_field: str  # empty unless there is just one, and it is mapped as a date

    @classmethod
    def of(cls, remote: Remote, fields: Fields) -> Self:
        reply = remote.request("field_caps")
        if reply.get("indices") == []:
            remote.count()  # unlike the request above, this one tells a closed index from none
            raise faults.missing_index(remote.address)
        mapping = _Mapping(reply["fields"])
        choices = field_choices(fields, mapping.stored)
        for role in ROLES:
            for wanted in getattr(fields, role):
                if not Fields(text=(wanted,)).found_in(mapping.stored).text and wanted != "_id":
                    raise mapping.error(f"{remote.address.index!r} has no field {wanted!r}", role)
        others = {name for groups in choices.values() for group in groups for name in group}
        texts = choices["text"] or [tuple(name for name in mapping.stored if name not in others)]
        text, title = mapping.text_fields(texts), mapping.text_fields(choices["title"])
        if not text and (choices["text"] or not title):
            raise mapping.error(f"{remote.address.index!r} has no text that is indexed for search", "text")
        dates = [name for group in choices["date"] for name in group]
        return cls(
            indices=tuple(sorted(reply.get("indices", ()))),
            fields=fields,
            found=fields.found_in(mapping.stored),
            searched=(*text, *title),
            id_fields=mapping.exact_fields(name for group in choices["id"] for name in group),
            bulky=tuple(name for name in mapping.stored if mapping.types(name) <= BULKY_TYPES),
            date_field=dates[0] if len(dates) == 1 and mapping.types(dates[0]) <= DATE_TYPES else "",
        )

    @property
    def source_filter(self) -> Json | bool:
        return {"excludes": list(self.bulky)} if self.bulky else True

    def document(self, hit: Json) -> Document:
        """Its id is the one in its own fields, or else the server's."""
        parts = parts_of(source_of(hit), self.fields)
        return assemble(parts | {"id": parts.get("id", "").strip() or hit["_id"]}, self.fields)


def source_of(hit: Json) -> Json:
    if "_source" not in hit:
        raise NamedisError(f"{hit['_index']!r} does not keep its documents. Use an index with _source.")
    return hit["_source"]


class _Mapping:
    """A reply of the field capabilities API: for each field, its details under each type that it has."""

    def __init__(self, capabilities: Json) -> None:
        self._fields = {name: capabilities[name] for name in sorted(capabilities)}
        leaves = {name for name in self._fields if not self.types(name) & CONTAINER_TYPES}
        self._subfields: dict[str, list[str]] = {}  # `title.keyword` indexes `title` in a second way
        for name in self._fields:
            if name in leaves and not any(kind.startswith("_") for kind in self.types(name)):
                parent = name.rpartition(".")[0]
                self._subfields.setdefault(parent if parent in leaves else name, []).append(name)
        self.stored = tuple(name for name in self._subfields if not name.startswith("_"))

    def types(self, name: str) -> set[str]:
        return set(self._fields.get(name, ()))

    def text_fields(self, groups: Iterable[tuple[str, ...]]) -> tuple[TextField, ...]:
        found: list[TextField] = []
        for group in groups:
            likelier = tuple(TextField(field.name, field.nested_in) for field in found)
            for name in filter(None, map(self._searchable, group)):
                has_positions = "match_only_text" not in self.types(name)
                found.append(TextField(name, self._nested_in(name), has_positions, likelier))
        return tuple(found)

    def exact_fields(self, names: Iterable[str]) -> dict[str, str]:
        return {
            name: kind
            for stored in names
            for name in self._subfields[stored]
            for kind, details in self._fields[name].items()
            if kind in ID_TYPES and details["aggregatable"] and details["searchable"]
            if len(self.types(name)) == 1 and not self._nested_in(name)
        }

    def error(self, cause: str, role: str) -> NamedisError:
        names = [name for name in self.stored if role != "text" or self._searchable(name)]
        if not self.stored:
            return NamedisError(f"{cause}: it has no fields at all. Load it with `namedis index`.")
        if not names:
            return NamedisError(f"{cause}. Map a field as `text`, or load a copy with `namedis index`.")
        return NamedisError(f"{cause}. Give --{role}-field one of: {', '.join(names[:20])}.")

    def _searchable(self, stored: str) -> str:
        for name in self._subfields[stored]:
            if any(kind in TEXT_TYPES and info["searchable"] for kind, info in self._fields[name].items()):
                return name
        return ""

    def _nested_in(self, name: str) -> str:
        while name and "nested" not in self.types(name):
            name = name.rpartition(".")[0]
        return name
