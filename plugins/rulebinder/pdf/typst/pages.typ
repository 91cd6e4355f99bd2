// Tells on which page a thing is. Typst finds that out by itself in a book that is set whole. A segment of a
// long book is told instead: segments.py says how.

#import "style.typ": told

// Typst lays a book out until nothing moves, and knows no page the first time. A link would then fail and take
// no room, which costs a whole further round, so for that round there are only its words.
#let is-laid-out() = if told == none { query(heading.where(level: 1)) != () } else { told.is_laid_out }

// 0 if it isn't known.
#let page-of(name) = if told != none { told.pages.at(name, default: 0) } else {
  let found = query(label(name))
  if found == () { 0 } else { found.first().location().page() }
}

#let pages-before = if told == none { 0 } else { told.pages_before }
#let page-at(location) = pages-before + location.page()

// `target` is a label's name or a page's number. merging.py turns these addresses into links within the book.
#let link-to(target, body) = link(
  if told != none { "inner:" + str(target) } else if type(target) == int { (page: target, x: 0pt, y: 0pt) } else { label(target) },
  body,
)

// The pages that mention each entry, by its label's name.
#let mentions() = if told != none { told.mentions } else {
  let found = (:)
  for use in query(<use>) {
    let name = use.value
    if name not in found { found.insert(name, ()) }
    found.at(name).push(use.location().page())
  }
  found
}
