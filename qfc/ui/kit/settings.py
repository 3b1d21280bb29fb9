"""Preferences that outlast a launch. They belong to the machine, not to a library."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QWidget

_FORMAT, _SCOPE = QSettings.Format.IniFormat, QSettings.Scope.UserScope


def use_folder(folder: Path) -> None:
    QSettings.setPath(_FORMAT, _SCOPE, str(folder))


def _store() -> QSettings:
    return QSettings(_FORMAT, _SCOPE, "qfc", "qfc")


def recall(key: str, default: str = "") -> str:
    return str(_store().value(key, default))


def remember(key: str, value: str) -> None:
    _store().setValue(key, value)


def save_geometry(window: QWidget, name: str = "main") -> None:
    _store().setValue(f"geometry/{name}", window.saveGeometry())


def restore_geometry(window: QWidget, name: str = "main") -> bool:
    """False if nothing usable was remembered."""
    saved = _store().value(f"geometry/{name}")
    return isinstance(saved, QByteArray) and window.restoreGeometry(saved)
