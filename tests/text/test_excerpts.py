from rulebinder.text.excerpts import opening, shortened


def test_an_opening_is_whole_paragraphs_and_skips_what_is_no_prose():
    markup = "<h3>Map</h3><p><em>Level 3</em></p><p>It burns.</p><table><tr><td>a</table><p>More.</p>"
    assert opening(markup) == "<p><em>Level 3</em></p><p>It burns. …</p>"


def test_a_long_opening_stops_at_a_sentence():
    assert opening(f"<p>{'The mast holds. ' * 100}</p>").endswith("holds. …</p>")


def test_a_shortened_text_closes_what_it_opened():
    markup = "<ul><li><b>One two. Three</b> four</li><li>Five</li></ul><p>Six</p>"
    assert shortened(markup, 12) == "<ul><li><b>One two. …</b></li></ul>"
