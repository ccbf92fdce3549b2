"""Chinese names that are everyday words too: 高峰 is a summit unless the text shows a person."""

import re
from functools import cache

from namedis.text.wordlists import word_set

REACH = 16  # characters before the name

_BYLINE = "记者[\\w ]{2,12}"  # its names often run together
_AFTER_ANY_NOUN = {"作为", "正在", "正式", "常年", "才是", "刚刚"}
_DOINGS = (
    "[说称摄](?![明法服为作号影像])|表示|认为|介绍|告诉|指出|强调|透露|回忆|建议|觉得|出席|主持|致辞|会见|接受|担任|饰演"
    "|在(?:接受|会上|讲话|致辞|发言)|是一[位名]|今年\\d+岁|[,(](?:\\d+岁|[男女][,)]|化名)|的(?:父|母|妻|丈夫|儿子|女儿|家人)"
)


@cache
def _cues() -> tuple[re.Pattern[str], re.Pattern[str]]:
    roles = "|".join(role for role in word_set("roles") if not role.isascii())
    phrases = "|".join(word_set("after_names") - _AFTER_ANY_NOUN)
    before = re.compile(f"(?:{roles}|名叫|[文图]/|{_BYLINE})[ :]?\\Z")
    return before, re.compile(f" ?(?:{_DOINGS}|{phrases}|{roles})")


def shows_a_person(folded: str, start: int, end: int) -> bool:
    """It has a role, does what people do, or stands by itself among other names."""
    before, after = _cues()
    if before.search(folded, start - REACH, start) or after.match(folded, end):
        return True
    return folded[start - 1 : start] in "、 \n" and folded[end : end + 1] in "、 \n)"
