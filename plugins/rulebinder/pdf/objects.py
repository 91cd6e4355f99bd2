"""Reads and writes the numbered objects of a PDF, in the one plain form that Typst gives them."""

import re
from itertools import accumulate, pairwise

STRING = rb"\((?:[^()\\]|\\.)*+\)"
for _ in range(10):  # Brackets within a string need no backslash if they pair up.
    STRING = rb"\((?:[^()\\]|\\.|%b)*+\)" % STRING
_HEADER = b"%PDF-1.7\n%\x80\x80\x80\x80\n"


def read_objects(pdf: bytes) -> tuple[list[bytes], bytes]:
    """Each object at the place of its number, so that the first place is empty, and the trailer."""
    table_at = int(pdf.rpartition(b"startxref")[2].split()[0])
    table, _, trailer = pdf[table_at:].partition(b"trailer")
    starts = [int(start) for start in re.findall(rb"(\d{10}) 00000 n", table)]
    ends = dict(pairwise([*sorted(starts), table_at]))
    objects = [pdf[pdf.index(b"obj", at) + 4 : pdf.rindex(b"\nendobj", at, ends[at])] for at in starts]
    return [b"", *objects], trailer


def write_objects(objects: list[bytes], trailer: bytes) -> bytes:
    """The reverse of `read_objects`. `trailer` holds its keys without their brackets, and without the size."""
    written = [b"%d 0 obj\n%b\nendobj\n" % each for each in enumerate(objects)][1:]
    *starts, table_at = accumulate(map(len, written), initial=len(_HEADER))
    table = b"xref\n0 %d\n0000000000 65535 f\r\n" % len(objects)
    ending = b"trailer\n<</Size %d%b>>\nstartxref\n%d\n%%%%EOF" % (len(objects), trailer, table_at)
    return b"".join([_HEADER, *written, table, *(b"%010d 00000 n\r\n" % at for at in starts), ending])


def reference(key: bytes, within: bytes) -> int:
    """The number of the object that a key leads to, in an object that holds none of the book's words."""
    return int(within.partition(b"/%b " % key)[2].split(maxsplit=1)[0])


def array(key: bytes, within: bytes) -> bytes:
    """What stands between the square brackets after a key, in an object that holds none of the book's words."""
    return within.partition(b"/%b[" % key)[2].partition(b"]")[0]
