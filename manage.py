#!/usr/bin/env python3
"""Django's command line. Installed, the same program is called ``wildcall``."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # platform/ is a plain folder: as a package it would shadow the standard library's module.
    sys.path.insert(0, str(Path(__file__).resolve().parent / "platform"))
    from wildcall.cli import main

    main()
