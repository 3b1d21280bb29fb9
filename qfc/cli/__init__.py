"""The `qfc` command."""

from qfc.cli.root import main

__all__ = ["main"]
