"""A table's rows as sentences, in which no value stands under another column's title."""

import pytest

from rulebinder.text.sentences import read_prose


def table(*rows):
    """Cells are parted by bars. One that opens with `#` is a title, and one that opens with `<t` is as typed."""

    def cell(typed):
        return typed if typed.startswith("<t") else f"<th>{typed[1:]}" if typed[:1] == "#" else f"<td>{typed}"

    return "<table>" + "".join("<tr>" + "".join(map(cell, row.split("|"))) for row in rows) + "</table>"


@pytest.mark.parametrize(
    ("rows", "sentences"),
    [
        (["#Boat|#Oars|#Sails", "Gig|6|—"], ["Gig · Oars: 6", "Boat · Sails"]),
        (["#|#", "<b>d6</b>|<b>Omen</b>", "1|Fog"], ["d6: 1 · Omen: Fog"]),
        (
            ["#|#Oars", "Gig|6", "<b>Mule</b>|<b>Load</b>", "Ned|9"],
            ["Gig · Oars: 6", "Ned · Load: 9", "Mule"],
        ),
        (
            ["#|#Oars", "<b>Small</b>|", "Gig|6", "<b>All</b>|<b>6</b>"],
            ["Small", "Gig · Oars: 6", "All · Oars: 6"],
        ),
        (
            ["<th rowspan=2>|<th colspan=2>Harm", "#Near|#Far", "Dart|2|1", "Net|<td colspan=2>none"],
            ["Dart · Harm Near: 2 · Harm Far: 1", "Net · Harm Near / Harm Far: none"],
        ),
        (
            ["#Kind|#|#Cost", "<td rowspan=2>Ranged|Bow|9", "Sling|1"],
            ["Kind: Ranged · Bow · Cost: 9", "Sling · Cost: 1"],
        ),
        (["#Item|#Cost|#Item|#Cost", "Axe|2|Oar|3"], ["Axe · Cost: 2", "Oar · Cost: 3", "Item"]),
        (["2|3-5|12", "Cold|Wary|Kind"], ["2: Cold · 3-5: Wary · 12: Kind"]),
        (
            ["#|#Burns|#Notes", 'Tar|<img alt="yes">|Black<br>Sticky'],
            ["Tar · Burns: yes · Notes: Black; Sticky"],
        ),
        (["#Only|#Titles"], ["Only · Titles"]),
        (["#|#Cost", '<td colspan="0" rowspan="x">Oar|3', ""], ["Oar · Cost: 3"]),
    ],
)
def test_each_cell_follows_the_title_of_its_own_column(rows, sentences):
    (stretch,) = read_prose(table(*rows)).stretches
    assert [each.replace("\u00a0", " ") for each in stretch.sentences] == sentences


def test_a_row_is_named_by_a_few_words_and_knows_its_caption_or_tab():
    names = ["Rope (50 ft.)", "10-foot pole", "Mr. Pike's hook", "弓", "10 feet", "It sinks.", "3"]
    rows = read_prose("<p>Table: Gear</p>" + table(*(f"{name}|x" for name in names))).rows.values()
    assert [(row.name, row.table) for row in rows if row.name] == [(name, "Gear") for name in names[:4]]
    blocks = "".join(f'<div class="tabbed-block">{table(f"Bed|{cost}")}</div>' for cost in (9, 1))
    tabs = f'<div><div class="tabbed-labels"><label>City</label><label>Village</label></div><div>{blocks}</div></div>'
    assert [row.table for row in read_prose(tabs).rows.values()] == ["City", "Village"]
