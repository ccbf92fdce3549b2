"""The user's own people and organisations, one on each row of a CSV or TSV file."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from xxhash import xxh3_64_hexdigest

from gazetteer.characters import HAN, fold
from namedis.errors import NamedisError
from namedis.knowledge.entries import EntryKind, name_key
from namedis.text.wordlists import word_set
from namedis_plugin.readers.fields import Fields
from namedis_plugin.readers.files import open_text
from namedis_plugin.readers.problems import place, stop_at_loss
from namedis_plugin.readers.tables import table_records
from namedis_plugin.wiki.facts import Facts, distinct, page_key
from namedis_plugin.wiki.vocabulary import field_name, listed

COLUMNS = (
    "name",
    "id",
    "kind",
    "aliases",
    "description",
    "properties",
    "related",
    "born",
    "died",
    "gender",
    "wikipedia",
    "wikidata",
)
KINDS = dict.fromkeys(["", "person", "people", "human", "individual", "人", "人物", "个人"], EntryKind.PERSON)
KINDS |= dict.fromkeys(["org", "entity", *listed("organisation_nouns")], EntryKind.ORGANISATION)
GENDERS = dict.fromkeys(["m", "male", "man", "男"], "male")
GENDERS |= dict.fromkeys(["f", "female", "woman", "女"], "female")

_BETWEEN_VALUES = re.compile(r"[;|；、，\n]")
_COMMA = re.compile(r" ?,(?! ?(?:jr|sr|i+|inc|ltd|llc)\b) ?", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:https?://)?(\w+)\.(?:m\.)?wikipedia\.org/[\w-]+/([^?#]+)")


def read_own_table(path: Path) -> Iterator[Facts]:
    headings = {column: tuple(listed(f"{column}_columns")) for column in COLUMNS}
    column_of = {field_name(heading): column for column in COLUMNS for heading in headings[column]}
    header = Fields(title=headings["name"], text=headings["aliases"], source=headings["description"])
    origin, seen = xxh3_64_hexdigest(os.fsencode(path.resolve())), Counter[str]()
    with open_text(path) as file:
        for line, cells in table_records(file, header, stop_at_loss):
            row: dict[str, list[str]] = {column: [] for column in COLUMNS}
            for heading, cell in cells.items():
                if (column := column_of.get(field_name(heading))) and cell.strip():
                    row[column].append(cell.strip())
            if not name_key(" ".join(row["name"])):
                if "name" not in map(column_of.get, map(field_name, cells)):
                    raise NamedisError(
                        f"{file.name} is not MediaWiki XML, Wikidata JSON or a table with a 'name' column. "
                        "Start a table with a header such as name,aliases,description."
                    )
                raise NamedisError(
                    f"{place(file.name, line)}: the name is missing. Add it, or remove the row."
                )
            # A row is known again by its file and its id, or else its name and its turn among namesakes.
            handle = " ".join(row["id"]) or name_key(row["name"][0])
            seen[handle] += 1
            yield _facts(f"row:{origin}:{handle}:{seen[handle]}", row, place(file.name, line))


def _facts(key: str, row: dict[str, list[str]], where: str) -> Facts:
    one = {column: " ".join(" ".join(cells).split()) for column, cells in row.items()}
    if (kind := KINDS.get(fold(one["kind"]))) is None:
        raise NamedisError(f"{where}: {one['kind']!r} is not a kind of entry. Write person or organisation.")
    title = " ".join(row["name"][0].split())
    name = re.sub(r" ?[(（].*[)）]$", "", title) or title
    aliases = [alias for cell in _values(row["aliases"]) for alias in _names_in(cell, kind)]
    # Rows are one subject if they differ in nothing but aliases, so that each alias may have its own row.
    marks = [one["id"]] if one["id"] else [one[c] for c in COLUMNS if c not in ("name", "aliases")]
    same = ["own:" + xxh3_64_hexdigest("\0".join([name_key(title), *marks]).encode())]
    if article := _ARTICLE.match(one["wikipedia"]):
        same.append(page_key(article[1], unquote(article[2])))
    elif one["wikipedia"]:
        same.append(page_key("zh" if re.match(f"[{HAN}]", one["wikipedia"]) else "en", one["wikipedia"]))
    same += [f"wikidata:{item}" for item in re.findall(r"Q\d+", one["wikidata"].upper())]
    return Facts(
        key=key,
        kind=kind,
        title=title,
        names=distinct([_in_order(name, kind), *row["name"][1:], *aliases]),
        properties=distinct([*_values(row["properties"]), one["description"]]),
        related=_values(row["related"]),
        description=one["description"],
        born=_year(one["born"], where),
        died=_year(one["died"], where),
        gender=GENDERS.get(fold(one["gender"]), ""),
        same=same,
        prominence=1_000_000,  # the user's own people are never crowded out
    )


def _values(cells: list[str]) -> tuple[str, ...]:
    return distinct(" ".join(value.split()) for cell in cells for value in _BETWEEN_VALUES.split(cell))


def _names_in(text: str, kind: EntryKind) -> list[str]:
    """A comma parts two aliases, unless it turns one round: "Bob, Bobby" are two and "Twain, Mark" is one."""
    parts = _COMMA.split(text)
    is_given = [fold(part).partition(" ")[0] in word_set("given_names") for part in parts]
    return [_in_order(text, kind)] if is_given == [False, True] and " " not in parts[0] else parts


def _in_order(name: str, kind: EntryKind) -> str:
    parts = _COMMA.split(name)
    return f"{parts[1]} {parts[0]}" if kind is EntryKind.PERSON and len(parts) == 2 else name


def _year(text: str, where: str) -> int | None:
    text = re.sub(r"^(\d)[,. ](\d{3})$", r"\1\2", text)  # a spreadsheet took it for a quantity
    alone = re.fullmatch(r"(-?\d{1,4})(?:[.,]0+)?", text)
    if year := alone or re.search(r"(?<!\d)(\d{4})(?:\d{4})?(?!\d)", text):
        return int(year[1])
    if not any(map(str.isdigit, text)):  # empty, "n/a", "unknown"
        return None
    raise NamedisError(f"{where}: {text!r} has no year in full. Write one such as 1961.")
