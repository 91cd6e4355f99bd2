// Evaluated in a segment that is laid out: what it holds, and on which of its own pages.
(
  pages: query(<page>).last().location().page(),
  notes: query(footnote).filter(note => type(note.body) != label).len(),
  mentions: query(<use>).map(use => (use.value, use.location().page())),
  anchors: query(metadata.where(value: none)).map(anchor => {
    let (page, x, y) = anchor.location().position()
    (str(anchor.label), page, x.pt(), y.pt())
  }),
)
