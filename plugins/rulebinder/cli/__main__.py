"""Lets `python -m rulebinder.cli` stand in for the command, where it isn't on the PATH."""

import sys

from rulebinder.cli.main import main

sys.exit(main())
