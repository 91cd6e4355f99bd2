// Sets a table so that it never overprints: in its column if it can, else across the page, else on pages of
// its own, and in smaller type only when nothing else will do.

#import "style.typ": *

#let table-scale = if data.large_print { 1 } else { 0.88 }
#let padding = 0.4em
#let smallest = 6pt

#let ems(words, bold) = measure(text(size: 10pt, weight: if bold { "bold" } else { "regular" }, words)).width / 10pt

// A column's ever more generous widths, in ems: its longest word, one that reads well, one that wraps nothing
// short, one that wraps nothing in its body, and one that wraps nothing at all.
// Typst remembers a measure only within one context, so this is called in that of the whole chapter.
#let column-ems(column) = {
  let least = calc.max(0.5, ..column.words.map(word => ems(..word)))
  let body = calc.max(least, ems(column.line, false))
  let most = calc.max(body, ems(column.heading, true))
  let easy = calc.max(least, calc.min(body, 5 + body / 6))
  let tidy = calc.max(easy, calc.min(if column.numeric { body } else { most }, 9))
  (least: least, easy: easy, tidy: tidy, body: calc.max(body, tidy), most: most)
}

// The same as lengths, with the room at the cells' sides.
#let needs(columns, size) = columns.map(column => {
  for (key, width) in column { ((key): (width + 2 * padding.em) * table-scale * size + 1pt) }
})

#let total(needs, key) = needs.map(column => column.at(key)).sum()

#let widths(needs, room) = {
  for (low, high) in (("least", "easy"), ("easy", "tidy"), ("tidy", "body"), ("body", "most")) {
    let (from, to) = (total(needs, low), total(needs, high))
    if room <= to and to > from {
      let share = calc.max(0, (room - from) / (to - from))
      return needs.map(column => column.at(low) + share * (column.at(high) - column.at(low)))
    }
  }
  needs.map(column => column.most)
}

// `parts` holds the table's cells, caption and notes as content, and its `column-ems`.
#let fitted(node, parts, needs, room) = {
  let shrink = calc.min(1, room / total(needs, "least"))
  if shrink * table-scale * text.size < smallest and shrink < 0.9 { notice("wide", node.number) }
  set par(justify: false, leading: 0.18em, spacing: 0.4em)
  let die = node.at("die", default: "")
  if parts.caption != none or die != "" {
    block(sticky: true, below: 0.35em, width: 100%, {
      display(weight: "bold", size: 0.98em, parts.caption)
      if die != "" { [ ] + h(1fr) + box(stroke: 0.6pt + accent, radius: 2pt, inset: 0.25em, text(size: 0.8em, weight: "bold", fill: accent, die)) }
    })
  }
  set text(size: shrink * table-scale * 1em, hyphenate: false, number-width: "tabular")
  let head = node.head
  let is-striped = tint != none and parts.body.all(cell => cell.rowspan == 1)
  block(above: 0pt, below: 0pt, stroke: (bottom: 0.6pt + accent), table(
    columns: widths(needs, room / shrink).map(width => width / 1pt * 1fr),
    inset: (x: padding, y: 0.26em),
    align: (x, y) => (if node.columns.at(x).numeric { center } else { start }) + if y < head { bottom } else { top },
    fill: (_, y) => if is-striped and y >= head and calc.even(y - head) { tint },
    stroke: (_, y) => (
      top: if y == 0 { 0.6pt + accent } else if y > head and not is-striped { hairline },
      bottom: if y == head - 1 { 0.6pt + accent },
    ),
    ..if head > 0 { (table.header(..parts.head),) },
    ..parts.body,
  ))
  if parts.notes != none { block(above: 0.4em, text(size: 0.94em, fill: muted, style: "italic", parts.notes)) }
}

#let spaced = block.with(above: 0.95em, below: 1em, width: 100%)

// A table within something else has only the room that it is given.
#let inner-table(node, parts) = layout(room => spaced(fitted(node, parts, needs(parts.ems, text.size), room.width)))

#let outer-table(node, parts, lead) = context {
  let needs = needs(parts.ems, text.size)
  let on(room) = fitted(node, parts, needs, room)
  let height(room) = measure(lead + on(room), width: room).height
  let fits(room, least) = least * total(needs, "least") <= room
  if fits(column-width, 0.9) and (column-count == 1 or total(needs, "easy") <= 1.08 * column-width) {
    lead
    spaced(breakable: node.rows > 12 or height(column-width) > 0.25 * text-height, on(column-width))
  } else if not fits(text-width, 0.75) and is-book {
    let room = page-height - margin.inside - margin.outside
    page(flipped: true, columns: 1, lead + on(room))
  } else if column-count == 1 {
    lead + spaced(on(text-width))
  } else if height(text-width) > 0.8 * text-height {
    page(columns: 1, lead + on(text-width))
  } else {
    let is-alone = node.alone
    if not is-alone { lead }
    // At the foot of a page, a table never comes before the text that it belongs to.
    place(if is-book { bottom } else { top }, float: true, scope: "parent", clearance: 1.4em, block(width: 100%, {
      set align(start)
      if is-alone { lead }
      let is-nameless = parts.caption == none and node.section != "" and not (is-alone and lead != none)
      fitted(node, if is-nameless { parts + (caption: node.section) } else { parts }, needs, text-width)
    }))
  }
}
