"""Makes one PDF of a book's segments, with one set of pages, bookmarks and tags, and with links between them."""

import hashlib
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from rulebinder.pdf.objects import STRING, array, read_objects, reference, write_objects

_ROOM_OVER_A_TARGET = 10
"""In points. Typst leaves as much over its own, whose place is that of a baseline."""
# The last choice passes over the book's own words, which may look like any of the others.
_CHANGING = re.compile(
    rb"(?P<number>\d++) 0 R"
    rb"|/(?:A<</Type/Action/S/URI/URI\(inner:(?P<action>[^)]+)\)>>"
    rb"|Contents\(inner:(?P<description>[^)]+)\)"
    rb"|StructParents? (?P<key>\d+)"
    rb"|(?P<names>ID\([^)]*\)|Headers\[[^\]]*))"
    rb"|" + STRING,
    re.S,
)


class Spot(NamedTuple):
    """Pages count from 1, and points from a page's top left corner."""

    page: int
    x: float
    y: float


class _Link(NamedTuple):
    """The keys of an inner link, with their values."""

    destination: bytes
    description: bytes


class _Roots(NamedTuple):
    """The numbers of the objects that each segment has, and that the book has once."""

    catalog: int
    info: int
    metadata: int
    pages: int
    labels: int
    bookmarks: int
    tags: int
    document: int


class _Segment:
    """One PDF, numbered to follow the one before it. What leads to one of its roots then leads to the first's."""

    def __init__(self, pdf: bytes, before: "_Segment | None") -> None:
        self.objects, trailer = read_objects(pdf)
        catalog, info = reference(b"Root", trailer), reference(b"Info", trailer)
        metadata, pages, labels, bookmarks, tags = (
            reference(key, self.objects[catalog])
            for key in (b"Metadata", b"Pages", b"PageLabels", b"Outlines", b"StructTreeRoot")
        )
        document = int(array(b"K", self.objects[tags]).split()[0])
        self.roots = _Roots(catalog, info, metadata, pages, labels, bookmarks, tags, document)
        self.book_roots: _Roots = before.book_roots if before else self.roots
        self.objects_before: int = before.objects_before + len(before.objects) - 1 if before else 0
        # Pages and links find their tags by keys, and a table's cells find their headings by names.
        self.keys_before: int = before.keys_after if before else 0
        self.keys_after: int = self.keys_before + int(
            self.objects[tags].rpartition(b"NextKey")[2].strip(b">")
        )
        self._name_opening = b"(%08d-" % self.objects_before

    def page_tops(self) -> Iterator[tuple[int, float]]:
        """Each page's number as an object of the book, and its height."""
        for number in map(int, array(b"Kids", self.objects[self.roots.pages]).split()[::3]):
            yield self.objects_before + number, float(array(b"MediaBox", self.objects[number]).split()[3])

    def renumber(self, links: Callable[[bytes], _Link]) -> None:
        numbers = [b"%d 0 R" % (self.objects_before + number) for number in range(len(self.objects))]
        for own, shared in zip(self.roots, self.book_roots, strict=True):
            numbers[own] = b"%d 0 R" % shared

        def changed(found: re.Match[bytes]) -> bytes:
            match found.lastgroup:
                case "number":
                    return numbers[int(found["number"])]
                case "action":
                    return links(found["action"]).destination
                case "description":
                    return links(found["description"]).description
                case "key":
                    return b"%b %d" % (found[0].split()[0], self.keys_before + int(found["key"]))
                case "names":
                    return found[0].replace(b"(", self._name_opening)
            return found[0]

        for at, each in enumerate(self.objects):
            end = each.index(b"\nstream\n") if each.endswith(b"endstream") else len(each)
            self.objects[at] = _CHANGING.sub(changed, each[:end]) + each[end:]

    def tags_by_key(self) -> bytes:
        pairs = re.findall(rb"(\d+) (\d+ 0 R)", array(b"Nums", self.objects[self.roots.tags]))
        return b" ".join(b"%d %b" % (self.keys_before + int(key), tag) for key, tag in pairs)

    def tags_by_name(self) -> bytes:
        return array(b"Names", self.objects[self.roots.tags]).replace(b"(", self._name_opening)


def merged(pdfs: list[bytes], spots: dict[str, Spot], page_ref: str) -> bytes:
    """`spots` are where the labels are. `page_ref` describes a link, with "{page}" for its page."""
    segments: list[_Segment] = []
    for pdf in pdfs:
        segments.append(_Segment(pdf, segments[-1] if segments else None))
    pages = [page for segment in segments for page in segment.page_tops()]

    @cache
    def link(target: bytes) -> _Link:
        spot = Spot(int(target), 0, 0) if target.isdigit() else spots[target.decode()]
        (page, height), words = pages[spot.page - 1], page_ref.replace("{page}", str(spot.page))
        top = height - max(0, spot.y - _ROOM_OVER_A_TARGET)
        return _Link(
            b"/Dest[%d 0 R/XYZ %.2f %.2f 0]" % (page, spot.x, top),
            b"/Contents<FEFF%b>" % words.encode("utf-16-be").hex().encode(),
        )

    objects, roots = [b""], segments[0].roots
    for segment in segments:
        segment.renumber(link)
        objects += (b"null" if at in segment.roots else each for at, each in enumerate(segment.objects) if at)
    first = segments[0].objects
    objects[roots.catalog], objects[roots.info] = first[roots.catalog], first[roots.info]
    kids = b" ".join(b"%d 0 R" % page for page, _ in pages)
    objects[roots.pages] = b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(pages), kids)
    objects[roots.labels] = b"<</Nums[0<</S/D>>]>>"
    objects[roots.metadata] = _with_page_count(first[roots.metadata], len(pages))
    objects[roots.bookmarks] = _chain_bookmarks(segments, objects)
    objects[roots.tags], objects[roots.document] = _tag_roots(segments)
    id_ = hashlib.sha256(b"".join(pdfs)).hexdigest()[:32].encode()
    return write_objects(
        objects, b"/Root %d 0 R/Info %d 0 R/ID[<%b><%b>]" % (roots.catalog, roots.info, id_, id_)
    )


def _with_page_count(metadata: bytes, count: int) -> bytes:
    text = metadata.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
    text = re.sub(rb"(?<=<xmpTPg:NPages>)\d+", b"%d" % count, text)
    return b"<</Length %d/Type/Metadata/Subtype/XML>>\nstream\n%b\nendstream" % (len(text), text)


def _chain_bookmarks(segments: list[_Segment], objects: list[bytes]) -> bytes:
    """Puts each segment's first chapter after the last of the one before, and gives their root."""
    roots = [segment.objects[segment.roots.bookmarks] for segment in segments]
    firsts, lasts = ([reference(key, root) for root in roots] for key in (b"First", b"Last"))
    for last, first in zip(lasts, firsts[1:], strict=False):
        objects[last] = b"<</Next %d 0 R%b" % (first, objects[last].removeprefix(b"<<"))
        objects[first] = b"<</Prev %d 0 R%b" % (last, objects[first].removeprefix(b"<<"))
    count = sum(int(root.rpartition(b"/Count")[2].strip(b">")) for root in roots)
    return b"<</Type/Outlines/First %d 0 R/Last %d 0 R/Count %d>>" % (firsts[0], lasts[-1], count)


def _tag_roots(segments: list[_Segment]) -> tuple[bytes, bytes]:
    """The root of the tags, and the tag of the whole document."""
    first, roots = segments[0].objects, segments[0].roots
    tree = b"%b/ParentTree<</Nums[%b]>>/IDTree<</Names[%b]>>/ParentTreeNextKey %d>>" % (
        first[roots.tags].partition(b"/ParentTree")[0],
        b" ".join(segment.tags_by_key() for segment in segments),
        b"".join(segment.tags_by_name() for segment in segments),
        segments[-1].keys_after,
    )
    kids = b" ".join(array(b"K", segment.objects[segment.roots.document]) for segment in segments)
    return tree, b"<</Type/StructElem/S/Document/P %d 0 R/K[%b]>>" % (roots.tags, kids)
