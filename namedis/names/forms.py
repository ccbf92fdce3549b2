"""What a mention adds to the name that was asked for, and when two such additions cannot be one person's."""

from difflib import SequenceMatcher
from typing import NamedTuple

from namedis.names.spellings import given_name_forms


class Form(NamedTuple):
    """Folded, and empty where the mention adds nothing."""

    given: str = ""  # Carl, under "Lewis"
    middle: str = ""  # A or Adam, under "John Smith"
    family: str = ""  # 奥巴马, under 米歇尔; Toole, under "John Kennedy"
    suffix: str = ""  # Jr
    qualifier: str = ""  # an editor's own mark: 北理工 in 张军（北理工）

    def __bool__(self) -> bool:
        return any(self)

    def conflicts_with(self, other: "Form") -> bool:
        """An alphabetic family name is left out: a capitalised word after a name is often no part of it."""
        return (
            _differ(self.given, other.given)
            or _differ(self.middle, other.middle)
            or (_differ(self.family, other.family) and not self.family.isascii())
            or (bool(self.suffix and other.suffix) and self.suffix != other.suffix)
            or _marks_differ(self.qualifier, other.qualifier)
        )

    def confirms(self, other: "Form") -> bool:
        """Both add the same thing, and nothing conflicts."""
        alike = (
            _alike(self.given, other.given)
            or _alike(self.middle, other.middle)
            or _alike(self.family, other.family)
            or _alike(self.qualifier, other.qualifier)
            or (bool(self.suffix) and self.suffix == other.suffix)
        )
        return alike and not self.conflicts_with(other)


PLAIN = Form()


def _alike(first: str, second: str) -> bool:
    """The same, or an initial, a nickname or a slip of spelling away: Lenox for Lennox."""
    if not first or not second:
        return False
    if first.startswith(second) or second.startswith(first):
        return True
    if not set(given_name_forms(first)).isdisjoint(given_name_forms(second)):
        return True
    close_enough = 0.85 if first.isascii() else 0.6
    return first[0] == second[0] and SequenceMatcher(None, first, second).ratio() > close_enough


def _marks_differ(first: str, second: str) -> bool:
    """北理工 and 南开 do; 北理工 may be short for 北京理工大学, and 女 or 回族 tells nobody from anybody."""
    if not first or not second or first[-1] in "女男族" or second[-1] in "女男族":
        return False
    shorter, longer = sorted((first, second), key=len)
    return not set(shorter) <= set(longer)


def _differ(first: str, second: str) -> bool:
    if not first or not second or first.isascii() != second.isascii():  # J·琼斯 may be any 约翰 or 杰克
        return False
    if first.isascii():
        return not _alike(first, second)
    # Transliterations vary, but one name's keep a character in place: 沙奎尔 and 沙克, 西恩 and 肖恩.
    same_ending = first[-1] == second[-1] and abs(len(first) - len(second)) <= 1
    return first[0] != second[0] and not same_ending
