"""Reads the examples on a page of the manual, and follows them as a reader would."""

import re
import shlex

from tests.sites import REPOSITORY, Folder

_EXAMPLE = re.compile(
    r"(?:(?P<add>Add to )?`(?P<path>[^`\n]+)`:\n\n)?^```(?P<kind>\w+)\n(?P<text>.*?)^```", re.M | re.S
)


def read(name):
    return (REPOSITORY / "docs" / name).read_text("utf-8")


def examples(page, kind):
    return [example["text"] for example in _EXAMPLE.finditer(page) if example["kind"] == kind]


def first_column(page, heading):
    """The names in code in the first column of the table that has this heading."""
    table = page.partition(f"\n| {heading} |")[2].partition("\n\n")[0]
    return {name for cell in re.findall(r"^\| (.*?) \|", table, re.M) for name in re.findall(r"`(\w+)", cell)}


def follow(text, folder):
    """Writes each file that the text shows, and runs each command. Gives the number of commands run."""
    commands = 0
    for example in _EXAMPLE.finditer(text):
        if path := example["path"]:
            before = (folder.root / path).read_bytes() if example["add"] else b""
            folder.write({path: before + example["text"].encode()})
        elif example["kind"] == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", example["text"], re.M):
                if command.startswith("cd "):
                    folder = Folder(folder.root / command.removeprefix("cd "))
                else:
                    _run(shlex.split(command), shown, folder)
                commands += 1
    return commands


def _run(command, shown, folder):
    """A page may leave lines out, but shows none that the command doesn't print."""
    if command[0] == "mkdocs" or command[1] in ("serve", "build"):
        folder.build()
        return
    ran = folder.run(*command[1:])
    assert ran.status == 0, ran.err
    printed = iter(ran.out.splitlines())
    assert [line for line in shown.splitlines() if line not in printed] == [], ran.out
