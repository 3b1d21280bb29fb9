"""Words that are read a page at a time."""

from PySide6.QtCore import QEvent, QSize

from qfc.ui.kit import ScrollColumn, WrapLabel, px


class Passage(ScrollColumn):
    """Asks for just the height of its words. Given less, it shows whole lines."""

    def __init__(self) -> None:
        words = WrapLabel(role="heading")
        words.setObjectName("aloud")
        super().__init__(words)
        self.words = words

    @property
    def has_more(self) -> bool:
        bar = self.verticalScrollBar()
        return bar.value() < bar.maximum()

    def turn(self) -> None:
        bar = self.verticalScrollBar()
        below = bar.value() + bar.pageStep()
        # Less than a line is not worth another press.
        bar.setValue(below if bar.maximum() - below >= self._line() else bar.maximum())

    def sizeHint(self) -> QSize:
        return QSize(px(60), self.content.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(16))

    def viewportEvent(self, event: QEvent) -> bool:
        """Qt keeps a change of the content's size from whatever is around a scrolling area."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
            is_cut = self._line() < self.height() < self.sizeHint().height()
            spare = self.height() % self._line() if is_cut else 0
            if spare != self.viewportMargins().bottom():
                self.setViewportMargins(0, 0, 0, spare)
        return super().viewportEvent(event)

    def _line(self) -> int:
        """Measured, since a label rounds its lines up and `lineSpacing` does not."""
        metrics = self.words.fontMetrics()
        return metrics.size(0, "x\nx").height() - metrics.size(0, "x").height()
