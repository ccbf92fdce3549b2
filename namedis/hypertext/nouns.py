"""The index words of a collection: the nouns that at least two of its documents hold."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from scipy.sparse import csr_array

from gazetteer.characters import Kind
from gazetteer.lexicon import look_up
from namedis.arrays import Bools, Floats, Ints, Keys
from namedis.text.analysis import TOKEN, Analysis
from namedis.text.terms import LONGEST_WORD
from namedis.weighting.postings import Postings
from namedis.weighting.similarity import unit_weights
from namedis.weighting.weights import tf_factors

Vectors: TypeAlias = "csr_array[np.float32]"  # a row for each document, and a column for each word

# Penn's tags, then jieba's. A word with no tag is mostly a name or a term of art.
NOUN_TAGS = frozenset({"", "NN", "NNS", "n", "nr", "nrt", "nrfg", "ns", "nt", "nz", "vn", "j"})
NAME_SHARE = 0.9  # a word that is capitalised this often is a name, whatever else it can be
IMAGINED_DOCUMENTS = 10  # so that, in a handful of documents, a word that all hold still weighs something
SPELLINGS = 15  # documents enough to tell how a word is usually written


@dataclass(frozen=True, slots=True)
class Nouns:
    """The three matrices have the same cells: one for each document and index word that it holds."""

    analyses: Sequence[Analysis]
    keys: Keys  # of the words, ascending
    counts: "csr_array[np.int32]"
    firsts: "csr_array[np.int32]"  # the token that first has it in the text, or else in the title
    weights: Vectors  # TF-IDF, each row of unit length
    by_word: Vectors  # `weights`, transposed

    @classmethod
    def of(cls, analyses: Sequence[Analysis], *, ignoring: Collection[int] = ()) -> Self:
        """`ignoring` holds the keys of terms to leave out."""
        tokens = np.frombuffer(b"".join(analysis.tokens for analysis in analyses), TOKEN)
        sizes = [len(analysis.tokens) // TOKEN.itemsize for analysis in analyses]
        document, offsets = np.repeat(np.arange(len(analyses), dtype=np.int32), sizes), np.cumsum([0, *sizes])
        is_ignored = np.isin(tokens["key"], np.array(list(ignoring), np.uint64))
        kept = np.flatnonzero(_is_noun(analyses, tokens, document) & ~is_ignored)
        postings = Postings.of(tokens["key"][kept], document[kept], len(analyses))

        # A word's occurrences are in reading order, so those in the title come first.
        text_starts = np.array([analysis.document.text_start for analysis in analyses], int)
        in_title = postings.per_cell(np.add, tokens["start"][kept] < text_starts[document[kept]])
        skipped = np.minimum(in_title.astype(int), postings.counts - 1)
        firsts = kept[postings.order[postings.cell_starts + skipped]] - offsets[postings.hit]

        shared = postings.hit_counts > 1
        cells, df = shared[postings.term], postings.hit_counts[shared]
        idf = np.log((len(analyses) + IMAGINED_DOCUMENTS) / postings.hit_counts)
        weights = unit_weights(postings.hit, tf_factors(postings.counts) * idf[postings.term], len(analyses))
        pattern, shape = (postings.hit[cells], np.append(0, df.cumsum())), (len(df), len(analyses))
        by_word = csr_array((weights[cells], *pattern), shape)
        counts, firsts = (
            csr_array((values[cells].astype(np.int32), *pattern), shape).T.tocsr()
            for values in (postings.counts, firsts)
        )
        return cls(analyses, postings.keys[shared], counts, firsts, by_word.T.tocsr(), by_word)

    def cells(self, document: int) -> slice:
        """Where the document's row lies in the `data` and `indices` of each matrix."""
        return slice(*self.counts.indptr[document : document + 2])

    def words(self, document: int) -> Ints:
        return self.counts.indices[self.cells(document)]

    def tokens(self, document: int) -> np.ndarray:
        return np.frombuffer(self.analyses[document].tokens, TOKEN)

    def spans(self, document: int) -> tuple[Ints, Ints]:
        """Where each of the document's `words` first starts and ends, in its `content`."""
        tokens = self.tokens(document)[self.firsts.data[self.cells(document)]]
        return tokens["start"].astype(int), tokens["start"].astype(int) + tokens["length"]

    def in_text(self, document: int) -> Bools:
        """Which of its `words` the text has, and not the title alone."""
        return self.spans(document)[0] >= self.analyses[document].document.text_start

    def spelling(self, word: int, documents: Ints) -> str:
        """The commonest among these documents, of which at least one must hold the word."""
        spellings: Counter[str] = Counter()
        for holder in np.intersect1d(self.by_word[[word]].indices, documents)[:SPELLINGS].tolist():
            starts, ends = self.spans(holder)
            at = np.searchsorted(self.words(holder), word)
            spellings[self.analyses[holder].document.passage(starts[at], ends[at])] += 1
        return spellings.most_common(1)[0][0]

    def cosines(self, document: int) -> Floats:
        """With every document."""
        return self.weights.data[self.cells(document)] @ self.by_word[self.words(document)]


def _is_noun(analyses: Sequence[Analysis], tokens: np.ndarray, document: Ints) -> Bools:
    """Each form is looked up once. Forms of one term, as "build" and "builders", are told apart by length."""
    forms = tokens["key"] * np.uint64(LONGEST_WORD + 1) + tokens["length"]
    _, examples, form = np.unique(forms, return_index=True, return_inverse=True)
    spans = zip(document[examples].tolist(), tokens[["start", "length"]][examples].tolist(), strict=True)
    words = (analyses[holder].folded[start : start + length] for holder, (start, length) in spans)
    tagged = np.array([look_up(word).tag in NOUN_TAGS for word in words], bool)
    # A capital proves nothing at the start of a sentence, where no term is joined to the one before.
    capital = tokens["kind"] == Kind.UPPER.value
    mostly_capital = np.bincount(form, capital) >= NAME_SHARE * np.bincount(form)
    named = mostly_capital & (np.bincount(form, capital & tokens["joined"]) > 0)
    return (tagged | named)[form] & (tokens["kind"] != Kind.DIGIT.value)
