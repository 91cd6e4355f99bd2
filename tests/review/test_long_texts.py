import random

from rulebinder.review.diff.rewording import compare_words


def words_of(runs, *changes):
    return "".join(run.text for run in runs if run.change in changes).split()


def test_a_long_text_shows_its_changed_words_and_a_moved_passage_and_no_more():
    draw = random.Random(3)
    old = [f"w{draw.randrange(300)}" for _ in range(9000)]
    new = [word if at % 500 else "mended" for at, word in enumerate(old)]
    new = new[:1010] + new[1110:] + new[1010:1110]
    runs = compare_words(" ".join(old), " ".join(new))
    assert words_of(runs, "same", "added") == new
    assert words_of(runs, "same", "removed") == old
    assert len(words_of(runs, "added")) == len(words_of(runs, "removed")) == 18 + 100
    assert sum(run.change == "same" for run in runs) == 19


def test_a_long_text_that_repeats_itself_shows_only_its_changed_words():
    old = [f"w{at % 50}" for at in range(20_000)]
    new = [each for at, word in enumerate(old) for each in ([word] if at % 700 else [word, "added"])]
    runs = compare_words(" ".join(old), " ".join(new))
    assert words_of(runs, "same") == old
    assert words_of(runs, "added", "removed") == ["added"] * 29


def test_a_long_text_that_is_rewritten_loses_no_word():
    old, new = [f"old{at}" for at in range(9000)], [f"new{at}" for at in range(13_000)]
    runs = compare_words(" ".join(old), " ".join(new))
    assert (words_of(runs, "same", "removed"), words_of(runs, "same", "added")) == (old, new)
