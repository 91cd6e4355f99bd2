"""Finds the browser for the tests. `python -m tests.chromium` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "RULEBINDER_BROWSER"
# The headless shell opens a page for a third of the full browser's work.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# A profile's pages then share a process, so a profile that is reused starts none.
FEW_PROCESSES = [
    *("--renderer-process-limit=1", "--enable-features=NetworkServiceInProcess2"),
    *("--in-process-gpu", "--disable-gpu", "--disable-software-rasterizer"),
]
HOW = (
    "The browser tests need Chromium or Chrome, and none was found.\n"
    "Install one (Debian: sudo apt-get install chromium; anywhere: python -m playwright install chromium),\n"
    f"or set {SETTING} to the browser's path."
)
PACKAGES = {
    "apt-get": [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium-headless-shell"]],
    "dnf": [["dnf", "install", "-y", "chromium"]],
    "pacman": [["pacman", "-S", "--noconfirm", "chromium"]],
}


def launch(playwright):
    if chosen := os.environ.get(SETTING):
        path = shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is not a program.")
    else:
        path = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
    if not Path(path).is_file():
        raise FileNotFoundError(HOW)
    return playwright.chromium.launch(executable_path=path, args=FEW_PROCESSES)


def works():
    from playwright.sync_api import Error, sync_playwright

    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except (FileNotFoundError, Error):
            return False
    return True


def install():
    """Playwright's download, else the system's package."""
    if works():
        return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    if works():
        return
    for command in next((steps for name, steps in PACKAGES.items() if shutil.which(name)), []):
        sudo = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        subprocess.run([*sudo, *command], check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not works():
        sys.exit(HOW)


if __name__ == "__main__":
    install()
