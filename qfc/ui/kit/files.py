"""Asking for a file with the system's own dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QFileInfo, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QHeaderView, QToolButton, QTreeView, QWidget

from qfc.files import safe_file_name
from qfc.ui.kit import settings
from qfc.ui.kit.icons import icon
from qfc.ui.kit.theme import px

_FOLDER = "files/folder"
_ICONS = {
    "backButton": "arrow-left",
    "forwardButton": "arrow-right",
    "toParentButton": "arrow-up",
    "newFolderButton": "folder-plus-outline",
    "listModeButton": "view-list-outline",
    "detailModeButton": "table",
}


def ask_file(
    parent: QWidget, title: str, kinds: str, on_file: Callable[[Path], object], save_as: str = ""
) -> QFileDialog:
    """Ask which file to read or, given a name to propose in `save_as`, where to write."""

    def chosen() -> None:
        file = Path(dialog.selectedFiles()[0])
        settings.remember(_FOLDER, str(file.parent))
        on_file(file)

    dialog = QFileDialog(parent, title, _first_folder(), f"{kinds};;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(safe_file_name(save_as))
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(chosen)
    _restyle(dialog)
    dialog.open()
    return dialog


def _first_folder() -> str:
    """The folder of the last file that was chosen or, if that is gone, Documents or else home."""
    last = settings.recall(_FOLDER)
    if last and QFileInfo(last).isDir():
        return last
    documents = QStandardPaths.StandardLocation.DocumentsLocation
    found = QStandardPaths.locate(documents, "", QStandardPaths.LocateOption.LocateDirectory)
    return found or QDir.homePath()


def _restyle(dialog: QFileDialog) -> None:
    """Fits Qt's own dialog to the theme. The system's has none of these widgets."""
    for button in dialog.findChildren(QToolButton):
        if glyph := _ICONS.get(button.objectName()):
            button.setIcon(icon(glyph))
    if files := dialog.findChild(QTreeView, "treeView"):
        header = files.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        dialog.resize(QSize(px(820), px(480)).boundedTo(dialog.screen().availableSize()))
