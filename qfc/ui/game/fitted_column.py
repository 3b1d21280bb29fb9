"""A scrolling column that takes no more room than it needs."""

from PySide6.QtCore import QEvent, QSize

from qfc.ui.kit import ScrollColumn, px


class FittedColumn(ScrollColumn):
    """Asks for just the height of its content."""

    def sizeHint(self) -> QSize:
        return QSize(px(60), self.content.heightForWidth(self.viewport().width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(16))

    def viewportEvent(self, event: QEvent) -> bool:
        """Qt keeps a change of the content's size from whatever is around a scrolling area."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().viewportEvent(event)
