"""Packs the installed Rulebinder as a wheel again, for a site that is built on another machine."""

import io
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_PACKAGE = Path(__file__).parent.parent
_OF_ONE_INSTALLATION = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")


def own_wheel() -> tuple[str, bytes]:
    """The wheel's file name and its bytes, which are the same for the same release."""
    installed = distribution("mkdocs-rulebinder")
    release = f"mkdocs_rulebinder-{installed.version}"
    files = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(_PACKAGE.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
    for path in sorted(installed.files or ()):
        if path.parts[0].endswith(".dist-info") and path.name not in _OF_ONE_INSTALLATION:
            files[PurePosixPath(path).as_posix()] = path.read_binary()
    record = [
        f"{name},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}\n"
        for name, data in files.items()
    ]
    listing = f"{release}.dist-info/RECORD"
    files[listing] = "".join([*record, f"{listing},,\n"]).encode()
    with ZipFile(wheel := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return f"{release}-py3-none-any.whl", wheel.getvalue()
