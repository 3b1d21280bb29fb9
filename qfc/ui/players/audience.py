"""What faces the players: the TV window, the phones, and the cover that hides the secrets."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qfc.ui import commands
from qfc.ui.autoplay_setting import autoplay_setting
from qfc.ui.kit import STRETCH, Button, Glyph, Label, column, row, settings
from qfc.ui.players.board import Board
from qfc.ui.players.phones import PhoneHost
from qfc.ui.players.tv import Tv, place_of, show_at, show_beside
from qfc.ui.shell import Shell
from qfc.ui.tv_setting import tv_setting


def audience(shell: Shell) -> "Audience":
    """Returns the window's one Audience, which is made on first use."""
    return shell.findChild(Audience) or Audience(shell)


class Audience(QObject):
    """Owns the players' screens. They stay while screens change, and close with the campaign."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.tv: Tv | None = None
        self._tv_setting: str | None = None
        self._missed_place = ""  # on a monitor that is not here tonight
        self.cover: QWidget | None = None
        self.phones = PhoneHost(shell)
        self.phones.started.connect(self._show_strip)
        self.phones.started.connect(self._follow_phones)
        self.phones.changed.connect(self._follow_phones)
        shell.closing.connect(self._close_all)

    def toggle_tv(self) -> None:
        if self.tv:
            self.tv.close()
            self._remember_tv(None)
        else:
            self.open_tv()

    def open_tv(self, in_place_of: QWidget | None = None, place: str = "") -> None:
        self.tv = Tv(self._shell, self.phones)
        self.tv.closed.connect(self._forget_tv)
        self._missed_place = ""
        if in_place_of:
            self.tv.restoreGeometry(in_place_of.saveGeometry())
            self.tv.show()
        elif place:
            self._missed_place = place if show_at(self.tv, place, self._shell.window) else ""
        else:
            show_beside(self.tv, self._shell.window)
        self._tv_setting = None if self._shell.throwaway else tv_setting(self._shell.game)
        self._remember_tv(self.tv)  # now too, since the evening may end in a power cut

    def reopen_tv(self, place: str) -> None:
        """Opens it where it was last time. Nobody asked just now, so it covers nothing."""
        if not self.tv:
            self.open_tv(place=place)
            self._shell.window.raise_()

    def toggle_secrets(self) -> None:
        """Puts the players' view in place of the Tactician's screens, or takes it away."""
        self.cover = None if self.cover else self._build_cover()
        self._shell.cover(self.cover)

    def invite(self) -> None:
        """Shows the table's code and seats. If the server is off, it first asks where to listen."""
        from qfc.ui.players.invite import open_invitation

        open_invitation(self.phones)

    def _build_cover(self) -> QWidget:
        cover, board = QWidget(), Board(self._shell, self.phones)
        back = Button(
            commands.HIDE_SECRETS.with_key("Show the secrets"), "eye", self.toggle_secrets
        )
        caption = Label("Secrets are hidden: this is all that the players know.", "dim")
        bar = row(Glyph("eye-off", "gold"), caption, STRETCH, back, margin=(16, 8, 12, 0))
        column(bar, (board, 1), gap=0, on=cover)
        cover.setFocusProxy(board)  # not the button, or a stray Enter would show everything
        return cover

    def _show_strip(self) -> None:
        from qfc.ui.players.strip import SeatStrip

        self._shell.add_footer(SeatStrip(self.phones))

    def _follow_phones(self) -> None:
        autoplay_setting.set_phones(self.phones.table is not None)

    def _forget_tv(self, by_hand: bool) -> None:
        self._remember_tv(None if by_hand else self.tv)
        self.tv = None

    def _remember_tv(self, tv: Tv | None) -> None:
        """One evening on the Tactician's own monitor does not make it forget a missing one."""
        place = place_of(tv) if tv else ""
        if tv and tv.screen() == self._shell.window.screen():
            place = self._missed_place or place
        if self._tv_setting:
            settings.remember(self._tv_setting, place)

    def _close_all(self) -> None:
        self.phones.stop()
        if self.tv:
            self.tv.close()
        if self.cover:
            self.toggle_secrets()
