"""What a command is, and how it becomes a QAction or a button. `commands.py` lists them all."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from qfc.ui.kit import Button
from qfc.ui.shell import Shell

Key = str | QKeySequence.StandardKey


@dataclass(frozen=True, eq=False)
class MenuCommand:
    """Something that the Tactician can ask of the window.

    With `run` or `screen`, the window carries it out wherever `when` holds. Otherwise it applies
    only while a widget that has attached it is visible and enabled.
    """

    section: list["MenuCommand"] = field(repr=False)  # of a menu, which it joins
    text: str
    icon: str = ""
    keys: tuple[Key, ...] = ()  # the first is the one shown
    tip: str = ""  # for its tooltip and Help
    run: Callable[[Shell], object] | None = None
    screen: str = ""  # is shown first, and is then given the command if it has attached it
    when: Callable[[Shell], bool] = lambda shell: True
    caption: Callable[[Shell], str] | None = None  # in place of `text`, while it applies
    submenu: Callable[[Shell, QWidget], QMenu] | None = None  # stands in its place
    mac_keys: tuple[Key, ...] = ()  # in place of `keys`
    keyless_on: tuple[str, ...] = ()  # screens that have another use for its key
    letter: str = ""  # its key on Quest over
    typed: bool = False  # its widget reads the key, so that the focused control has it first
    public: bool = False  # gives nothing away, so it works while the secrets are hidden

    def __post_init__(self) -> None:
        self.section.append(self)

    @property
    def shortcuts(self) -> list[QKeySequence]:
        return _sequences(self._keys_here)

    @property
    def key_name(self) -> str:
        """Its key as this platform writes it, or "" if it has none."""
        return _first_name(self._keys_here)

    def with_key(self, words: str) -> str:
        """Returns the words, followed by its key in brackets if it has one."""
        return f"{words} ({self.key_name})" if self.keys else words

    @property
    def tooltip(self) -> str:
        return self.with_key(self.tip or self.text)

    @property
    def _keys_here(self) -> tuple[Key, ...]:
        return self.mac_keys if self.mac_keys and sys.platform == "darwin" else self.keys


def _sequences(keys: tuple[Key, ...]) -> list[QKeySequence]:
    found: list[QKeySequence] = []
    for key in keys:
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in bound if sequence not in found]
    return found


@cache
def _first_name(keys: tuple[Key, ...]) -> str:
    sequences = _sequences(keys)
    return sequences[0].toString(QKeySequence.SequenceFormat.NativeText) if sequences else ""


class CommandAction(QAction):
    """A command as one widget carries it out. Qt silences its keys while that widget is hidden."""

    def __init__(
        self,
        owner: QWidget,
        command: MenuCommand,
        handler: Callable[[], object],
        *,
        when: Callable[[], object] = lambda: True,
        caption: Callable[[], str] | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__(owner)
        self.command, self._handler, self._when, self._caption = command, handler, when, caption
        self.set_keys(command.shortcuts if key is None else [QKeySequence(key)])
        self.setAutoRepeat(False)
        self.triggered.connect(self.run)
        owner.addAction(self)

    @property
    def owner(self) -> QWidget:
        owner = self.parent()
        assert isinstance(owner, QWidget)
        return owner

    @property
    def applies(self) -> bool:
        return self.owner.isVisible() and self.owner.isEnabled() and bool(self._when())

    @property
    def caption(self) -> str:
        return self._caption() if self._caption else self.command.text

    def set_keys(self, keys: list[QKeySequence]) -> None:
        self.keys = keys
        if not self.command.typed:
            self.setShortcuts(keys)

    def run(self) -> None:
        if self.applies:
            self._handler()


def attach(
    owner: QWidget,
    command: MenuCommand,
    handler: Callable[[], object],
    *,
    when: Callable[[], object] = lambda: True,
    caption: Callable[[], str] | None = None,
) -> None:
    """While `owner` is visible and `when` holds, the command's key and menu entry call this."""
    CommandAction(owner, command, handler, when=when, caption=caption)


def attach_button(button: QAbstractButton, command: MenuCommand, key: str | None = None) -> None:
    """The command presses this button, and takes its name. `key` replaces the command's own."""
    CommandAction(button, command, button.click, caption=button.accessibleName, key=key)


def screen_button(
    command: MenuCommand,
    on_click: Callable[[], object] | None,
    text: str | None = None,
    *,
    kind: str = "normal",
    rapid: bool = False,
) -> Button:
    """Returns a button by which a screen carries out a command of its own."""
    words = command.text if text is None else text
    tip = command.with_key(command.tip or words or command.text)
    button = Button(words, command.icon, on_click, kind=kind, tip=tip, rapid=rapid)
    attach_button(button, command)
    return button


def shell_button(
    shell: Shell, command: MenuCommand, text: str | None = None, *, kind: str = "normal"
) -> Button:
    """Returns a button for a command that the window carries out."""
    words = command.text if text is None else text
    on_click = partial(run_command, shell, command)
    return Button(words, command.icon, on_click, kind=kind, tip=command.tooltip)


def run_command(shell: Shell, command: MenuCommand) -> None:
    """Carries out a command that has `run` or `screen`. A refusal goes to the banner."""
    if command.run:
        shell.attempt(partial(command.run, shell))
    else:
        shell.attempt(partial(_run_on_its_screen, shell, command))


def _run_on_its_screen(shell: Shell, command: MenuCommand) -> None:
    if shell.switch_to(command.screen) and shell.screen:
        for action in shell.screen.findChildren(CommandAction):
            if action.command is command:
                action.run()
