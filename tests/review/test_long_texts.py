import random

from rulebinder.review.diff.rewording import compare_words


def words_of(stretches, *changes):
    return "".join(stretch.text for stretch in stretches if stretch.change in changes).split()


def test_a_long_text_shows_its_changed_words_and_a_moved_passage_and_no_more():
    draw = random.Random(3)
    old = [f"w{draw.randrange(300)}" for _ in range(9000)]
    new = [word if at % 500 else "mended" for at, word in enumerate(old)]
    new = new[:1010] + new[1110:] + new[1010:1110]
    stretches = compare_words(" ".join(old), " ".join(new))
    assert words_of(stretches, "same", "added") == new
    assert words_of(stretches, "same", "removed") == old
    assert len(words_of(stretches, "added")) == len(words_of(stretches, "removed")) == 18 + 100
    assert sum(stretch.change == "same" for stretch in stretches) == 19


def test_a_long_text_that_repeats_itself_shows_only_its_changed_words():
    old = [f"w{at % 50}" for at in range(20_000)]
    new = [each for at, word in enumerate(old) for each in ([word] if at % 700 else [word, "added"])]
    stretches = compare_words(" ".join(old), " ".join(new))
    assert words_of(stretches, "same") == old
    assert words_of(stretches, "added", "removed") == ["added"] * 29


def test_a_long_text_that_is_rewritten_loses_no_word():
    old, new = [f"old{at}" for at in range(9000)], [f"new{at}" for at in range(13_000)]
    stretches = compare_words(" ".join(old), " ".join(new))
    assert (words_of(stretches, "same", "removed"), words_of(stretches, "same", "added")) == (old, new)
