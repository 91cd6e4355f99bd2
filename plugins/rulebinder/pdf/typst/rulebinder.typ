// The parts of a book. An author's own template imports these names, so they are here to stay:
// look, title-page, contents, chapters, glossary and index.

#import "style.typ": *
#import "nodes.typ": render
#import "pages.typ": is-laid-out, link-to, mentions, page-at, page-of, pages-before

#let margin-size = if data.large_print { 12pt } else { 8.5pt }

// The chapter is named at the outer edge. A page that a chapter opens has its title already.
#let running-head = context {
  let page = here().page()
  let marks = query(<chapter>).filter(mark => mark.location().page() <= page)
  if marks == () { return }
  let on-page = marks.filter(mark => mark.location().page() == page)
  if on-page.any(mark => mark.value.opens) { return }
  let names = (data.title, marks.last().value.name).map(name => shortened(name, if is-small { 30 } else { 36 }))
  let (inner, outer) = names.map(name => display(size: margin-size, fill: muted, tracking: 0.05em, smallcaps(name)))
  set par(justify: false)
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 3pt), {
    if calc.odd(page-at(here())) { inner + h(1fr) + outer } else { outer + h(1fr) + inner }
  })
}

#let folio = context {
  let page = page-at(here())
  align(if calc.odd(page) { end } else { start }, display(size: 1.15 * margin-size, weight: "bold", fill: ink, str(page)))
}

#let look(body) = {
  let is-draft = told != none and not told.is_laid_out
  set document(title: data.title)
  set page(
    width: page-width,
    height: page-height,
    // Typst takes the first page that it sets for a right-hand one.
    margin: if calc.even(pages-before) { margin } else { margin + (inside: margin.outside, outside: margin.inside) },
    columns: column-count,
    // They take no room from the text, and would make Typst go over a segment once more.
    header: if not is-draft { running-head },
    footer: if not is-draft { folio },
    numbering: "1",
  )
  show: type-rules
  show heading.where(level: 1): set text(size: if data.large_print { 1.7 } else { 1.9 } * size)
  show heading.where(level: 1): set block(
    above: 2.4 * size,
    below: 0.8 * size,
    width: 100%,
    stroke: (bottom: 1.6pt + accent),
    inset: (bottom: 0.3 * size),
  )
  body
}

#let titled(name, title, opens: false) = heading(level: 1, [#metadata((name: name, opens: opens))<chapter>#title])

#let across(body) = place(top, float: true, scope: "parent", clearance: 1.3 * size, block(width: 100%, {
  show heading: set text(size: if is-small or data.large_print { 2 } else { 2.7 } * size)
  body
}))

#let opening(name, title) = {
  pagebreak(weak: true)
  across(titled(name, title, opens: true))
}

#let title-page = {
  let bare = page.with(columns: 1, header: none, footer: none)
  if data.cover != none and not data.save_ink {
    bare(margin: 0pt, image(data.cover, width: 100%, height: 100%, fit: "cover", alt: data.title))
  }
  bare(margin: (x: 0.14 * page-width, y: 0.1 * page-height), background: if not data.save_ink {
    place(center + horizon, rect(width: 100% - 22mm, height: 100% - 22mm, stroke: 1.6pt + accent))
    place(center + horizon, rect(width: 100% - 25mm, height: 100% - 25mm, stroke: hairline))
  }, {
    set align(center)
    set par(justify: false)
    set text(hyphenate: false)
    v(2fr)
    context {
      let wanted = (if data.title.clusters().len() > 40 { 0.05 } else { 0.08 }) * page-width
      let longest = calc.max(1pt, ..data.title.split().map(word => measure(display(size: wanted, strong(word))).width))
      show title: set text(font: data.heading_font, fill: ink, size: wanted * calc.min(1, calc.max(0.4, 0.7 * page-width / longest)))
      show title: set par(leading: 0.05em)
      title(data.title)
    }
    block(above: 1.8 * size, below: 1.8 * size, pdf.artifact(stack(
      dir: ltr,
      spacing: 8pt,
      ..(line(length: 22%, stroke: 0.6pt + accent), rotate(45deg, square(size: 5pt, fill: accent)), line(length: 22%, stroke: 0.6pt + accent)).map(align.with(horizon)),
    )))
    if data.subtitle != "" { par(display(size: 1.6 * size, style: "italic", data.subtitle)) }
    if data.author != "" { block(above: 3 * size, display(size: 1.35 * size, tracking: 0.04em, smallcaps(data.author))) }
    v(3fr)
    text(size: 0.92em, fill: muted, context render(parts.credit))
  })
}

#let contents-line(line, is-sticky) = context {
  let is-chapter = line.level == 1
  let page = page-of(line.to)
  if page == 0 and is-laid-out() { return }
  let body = {
    line.title + " "
    box(width: 1fr, if not is-chapter { text(fill: luma(55%), repeat(gap: 0.3em, justify: false)[.]) })
    sym.space.nobreak + box(width: 2.1em, align(end, str(page)))
  }
  set text(weight: "bold", fill: ink, size: 1.08em) if is-chapter
  block(
    above: if is-chapter { 0.95em } else { 0.28em },
    below: 0.28em,
    sticky: is-sticky,
    inset: (left: (line.level - 1) * 1em),
    par(hanging-indent: 1em, if page == 0 { body } else { link-to(line.to, body) }),
  )
}

#let contents = {
  let lines = parts.contents
  let is-short = column-count > 1 and lines.len() <= 36
  set page(columns: 1, margin: margin + (inside: margin.inside + 22mm, outside: margin.outside + 22mm)) if is-short
  set par(justify: false)
  set text(hyphenate: false, number-width: "tabular")
  // Typst doesn't balance columns, so contents that leave room on their page are cut at a chapter.
  let middle = if column-count > 1 and not is-short and lines.len() <= 80 {
    range(calc.ceil(lines.len() / 2) - 2, calc.min(lines.len(), 42)).find(at => lines.at(at).level == 1)
  }
  opening(words.contents, words.contents)
  for (at, line) in lines.enumerate() {
    if at == middle { colbreak(weak: true) }
    contents-line(line, line.level == 1 and at + 1 < lines.len() and lines.at(at + 1).level > 1)
  }
  pagebreak(weak: true)
}

#let chapters = {
  let run-on = parts.run_on
  for chapter in parts.chapters {
    if not run-on { pagebreak(weak: true) }
    context {
      let title = titled(chapter.name, render(chapter.title), opens: not run-on)
      if run-on { title } else { across(title) }
      render(chapter.c)
    }
  }
}

#let glossary = if parts.glossary != () {
  opening(words.glossary, [#metadata(none)#label("#glossary")#render((parts.glossary_anchor,))#words.glossary])
  context render(parts.glossary)
}

// Three pages or more in a row are given as a range.
#let page-list(pages) = {
  let runs = ()
  for page in pages {
    if runs != () and runs.last().last() == page - 1 { runs.last().push(page) } else { runs.push((page,)) }
  }
  for run in runs {
    if run.len() > 2 { ", " + link-to(run.first(), box(str(run.first()) + "–" + str(run.last()))) } else {
      for page in run { ", " + link-to(page, str(page)) }
    }
  }
}

#let index = if parts.index != () {
  set page(columns: if data.large_print { 1 + int(not is-small) } else { column-count + 1 })
  set columns(gutter: 5mm)
  pagebreak(weak: true)
  across({
    titled(words.index, [#metadata(none)#label("#index")#if parts.glossary == () { render((parts.glossary_anchor,)) }#words.index], opens: true)
    text(style: "italic", fill: muted, words.index_note)
  })
  set text(size: if data.large_print { 1em } else { 0.9em }, costs: (hyphenation: 2000%))
  set par(justify: false, hanging-indent: 1.2em, leading: 0.2em, spacing: 0.26em)
  context if page-of("#index") > 0 {
    let uses = mentions()
    for (letter, lines) in parts.index {
      render(((t: "letter", c: (letter,)),))
      for line in lines {
        let home = page-of(line.to)
        if home == 0 { continue }
        par(if line.see != none {
          [#line.name, #emph(words.see) #link-to(line.to, line.see)]
        } else {
          line.name + ", " + link-to(line.to, strong(str(home)))
          page-list(uses.at(line.to, default: ()).filter(page => page != home).sorted().dedup())
        })
      }
    }
  }
}
