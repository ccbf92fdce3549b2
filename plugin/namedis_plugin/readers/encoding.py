"""Which encoding a file is in."""

import re
from itertools import dropwhile, islice
from typing import BinaryIO

import chardet

from namedis.errors import NamedisError

BLOCK_BYTES = 1 << 16
JUDGED_BYTES = 1000  # few, because one damaged character among them rules out the right encoding
WESTERN, TURKISH = "cp1252", "cp1254"
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5", "cp932", "euc_jp", "cp949"),
    *(WESTERN, TURKISH, "cp1250", "cp1257", "iso8859-2", "iso8859-13"),
)
# Below this confidence lie damaged files and other scripts. Western text has less to go on.
SURE, SURE_OF_WESTERN = 0.04, 0.01
# A lone £ or ñ is also a Polish letter, so a small lead over Western is chance. Not so for Turkish, whose
# letters are only mistaken for Icelandic ones. Between the two leads a file is ambiguous.
CHANCE_LEAD, CLEAR_LEAD = 1.5, 1.75

# ASCII, with Windows' quotes and dashes, would drown a few names. Taken in pairs, to keep UTF-16 in step.
_LONG_PLAIN = re.compile(rb"(?<=P{8})(?:P{2})+(?=P{8})".replace(b"P", rb"[\1-\x7f\x91-\x97]"))


def encoding_of(data: BinaryIO, name: str) -> str:
    """chardet's verdict on the first stretch that is not ASCII, which would fit any encoding."""
    blocks = iter(lambda: data.read(BLOCK_BYTES), b"")
    telling = dropwhile(lambda block: block.isascii() and 0 not in block, blocks)
    sample = _LONG_PLAIN.sub(b"", b"".join(islice(telling, 2)))[:JUDGED_BYTES]
    verdicts = chardet.detect_all(
        sample,
        ignore_threshold=True,
        prefer_superset=True,
        compat_names=False,
        include_encodings=ENCODINGS,
        no_match_encoding=None,
    )
    scores = {each["encoding"] or "utf-8": each["confidence"] for each in verdicts}  # a binary file has none
    best, western = next(iter(scores)), scores.get(WESTERN, 0)
    if western >= SURE_OF_WESTERN and sample.decode(errors="ignore").isascii():  # no UTF-8 in it
        rivals = (each for each in scores if sample.decode(each, "replace") != sample.decode(WESTERN))
        if all(scores[rival] < western * (1 if rival == TURKISH else CHANCE_LEAD) for rival in rivals):
            return WESTERN
    if scores[best] < max(SURE, western * CLEAR_LEAD):
        raise NamedisError(
            f"Cannot read {name}: it is damaged, or its text leaves its encoding in doubt. Save it as UTF-8."
        )
    return best
