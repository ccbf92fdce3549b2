"""Which encoding a file is in."""

import re
from itertools import dropwhile, islice
from typing import BinaryIO

import chardet

from namedis.errors import NamedisError

BLOCK_BYTES = 1 << 16
JUDGED_BYTES = 1000  # few, because one damaged character among them rules out the right encoding
# Offered further alphabets, chardet takes some English files with an accent or a £ for Greek or Polish.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5", "cp932", "euc_jp", "cp949", "cp1252"),
)
# Below this confidence lie damaged files and other encodings. Western text has less to go on.
SURE, SURE_OF_WESTERN = 0.04, 0.01

# It would drown a little Chinese. Taken in pairs, so that UTF-16 stays in step.
_LONG_ASCII = re.compile(rb"(?<=[\1-\x7f]{8})(?:[\1-\x7f]{2})+(?=[\1-\x7f]{8})")


def encoding_of(data: BinaryIO, name: str) -> str:
    """chardet's verdict on the first stretch that is not ASCII, which would fit any encoding."""
    blocks = iter(lambda: data.read(BLOCK_BYTES), b"")
    telling = dropwhile(lambda block: block.isascii() and 0 not in block, blocks)
    sample = _LONG_ASCII.sub(b"", b"".join(islice(telling, 2)))[:JUDGED_BYTES]
    verdict = chardet.detect(
        sample, prefer_superset=True, compat_names=False, include_encodings=ENCODINGS, no_match_encoding=None
    )
    is_western = (
        verdict["encoding"] == "cp1252" and sample.decode(errors="ignore").isascii()
    )  # no UTF-8 in it
    if verdict["confidence"] < (SURE_OF_WESTERN if is_western else SURE):
        raise NamedisError(
            f"Cannot read {name}: it is damaged, or its encoding cannot be told. Save it as UTF-8."
        )
    return verdict["encoding"] or "utf-8"  # a binary file has none
