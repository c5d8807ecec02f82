"""Finds a Chromium for the browser tests. Run as a script, it fetches one if there is none."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def find(playwright):
    """The headless shell is first, since it takes a third less of the processor."""
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    fetched = playwright.chromium.executable_path
    return fetched if Path(fetched).exists() else None


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
