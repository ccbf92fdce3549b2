"""Chinese words and their parts of speech, by jieba's tags.

`rjieba` is imported on first use: it loads a dictionary, which English searches never need.
"""

NOUN_TAGS = ("n", "j", "b", "vn", "an", "eng", "s", "l")  # by prefix
PROPER_TAGS = ("ns", "nt", "nz", "j")
NAME_TAGS = (*PROPER_TAGS, "nr", "nrt", "eng")  # any of these may open the name of a body
FUNCTION_TAGS = ("p", "c", "u", "r", "d", "t", "f", "y", "q")  # by prefix


def tagged(folded: str) -> list[tuple[str, str]]:
    import rjieba

    return rjieba.tag(folded)


def is_listed(word: str) -> bool:
    """In the segmenter's dictionary."""
    import rjieba

    return bool(rjieba.has_word(word))
