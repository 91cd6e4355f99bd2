"""Writes the file that a command was asked for."""

import os
from pathlib import Path


def save_whole(output: Path, data: bytes) -> None:
    """The old file stays until the new one is whole. A pipe or a device can only be written to."""
    if output.exists() and not output.is_file():
        output.write_bytes(data)
        return
    file = output.resolve()
    partial = file.with_name(f".{file.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(file)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(output)) from None
    finally:
        partial.unlink(missing_ok=True)
