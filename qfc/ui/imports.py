"""Sparing a launch the work that its libraries do on import, and that qfc never needs."""

import builtins
import importlib
import sys
from types import ModuleType

import PySide6  # noqa: F401  (importing it sets the hook)


def remove_import_hook() -> None:
    """Stops PySide from reading the source of each module that is imported after it.

    It does so only to support `from __feature__ import …`, which qfc never uses. PySide offers no
    switch for this, so a version that keeps the earlier `__import__` elsewhere keeps its hook.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def import_sqlalchemy() -> None:
    """Imports it without two modules that take 6% of a launch, and that it never uses here."""
    late = {name: _Late(name) for name in ("asyncio", "importlib.metadata")}
    for name, module in late.items():
        sys.modules.setdefault(name, module)
    vars(importlib).setdefault("metadata", late["importlib.metadata"])
    # It keeps this one function of asyncio's under a name of its own.
    vars(late["asyncio"])["iscoroutine"] = lambda it: late["asyncio"].load().iscoroutine(it)
    try:
        importlib.import_module("sqlalchemy.dialects.sqlite")
    finally:
        for module in late.values():
            module.withdraw()


class _Late(ModuleType):
    """Stands for a module, and imports that when anything is asked of it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # the import system's own questions
            raise AttributeError(name)
        return getattr(self.load(), name)

    def load(self) -> ModuleType:
        self.withdraw()
        return importlib.import_module(self.__name__)

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
