"""Every command of the window, in the order of the menus.

An entry here is all that the menu bar, the keys, the tooltips and Help need. Functions are named,
not imported, so that a feature costs nothing until it is used.
"""

import pkgutil
from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QKeySequence

from qfc.rules.campaign import may_begin_again
from qfc.ui import clipboard
from qfc.ui.actions import MenuCommand
from qfc.ui.shell import EDITORS, SETUPS, Shell
from qfc.wording.steps import label

Standard = QKeySequence.StandardKey
PLAYERS_TITLE = "&Player view"


MENUS: dict[str, list[list[MenuCommand]]] = {}  # by title, in sections
UNLISTED: list[MenuCommand] = []  # keys of other windows or for opening a menu; Help lists them


def _section(menu: str) -> list[MenuCommand]:
    """Adds an empty section to this menu, after a separator, and returns it."""
    MENUS.setdefault(menu, []).append([])
    return MENUS[menu][-1]


def _call(name: str) -> Callable[..., Any]:
    """Returns a stand-in for `module:function` of `qfc.ui`, which imports it when called."""
    return lambda *arguments: pkgutil.resolve_name(f"qfc.ui.{name}")(*arguments)


def _has_party(shell: Shell) -> bool:
    return _playing(shell) or shell.screen_name == "players"


def _playing(shell: Shell) -> bool:
    return shell.has_game


def _at_the_table(shell: Shell) -> bool:
    return shell.has_game and shell.screen_name == "game"


def _shows_steps(shell: Shell) -> bool:
    return shell.has_game and shell.screen_name in ("game", "over", "history", "heroes")


def _can_plan(shell: Shell) -> bool:
    return shell.has_game and shell.screen_name in ("game", "over", "overview", "previously")


def _redo_caption(shell: Shell) -> str:
    ahead = shell.game.ahead
    return f"Redo: {label(ahead.record.events)}" if ahead else "Redo"


section = _section("&File")
NEW_CAMPAIGN = MenuCommand(
    section,
    "New campaign",
    "plus",
    (Standard.New,),
    screen="players",
    when=lambda shell: shell.screen_name not in SETUPS,
    keyless_on=EDITORS,
)
CONTINUE = MenuCommand(section, "Continue", "play")
OPEN_CAMPAIGN = MenuCommand(section, "Open", "folder-open-outline")
HOME = MenuCommand(
    section,
    "Home",
    "home-outline",
    screen="home",
    letter="M",
    when=lambda shell: shell.screen_name != "home",
)
section = _section("&File")
NEW_ADVENTURE = MenuCommand(
    section,
    "New adventure",
    "book-plus-outline",
    tip="Prepare quests for any party",
    run=_call("home.adventure_dialogs:new_adventure"),
    when=lambda shell: shell.screen_name not in SETUPS,
)
IMPORT_ADVENTURE = MenuCommand(
    section, "Import adventure…", "import", run=_call("home.adventure_dialogs:ask_import")
)
SAVE_AS_ADVENTURE = MenuCommand(
    section,
    "Save as an adventure…",
    "book-arrow-right-outline",
    tip="Keep this campaign's quests for another party",
    run=_call("home.adventure_dialogs:ask_save_as_adventure"),
    when=_playing,
)
section = _section("&File")
SAVE_AS = MenuCommand(
    section,
    "Save as…",
    "content-save",
    (Standard.Save,),
    "Name this moment. Every turn is saved without it",
    run=_call("history.saves:ask_save"),
    when=_shows_steps,
)
LOAD = MenuCommand(
    section,
    "Load…",
    "folder-open",
    (Standard.Open,),
    "Load a named save",
    run=_call("history.saves:ask_load"),
    when=_shows_steps,
)
section = _section("&File")
IMPORT_CAMPAIGN = MenuCommand(
    section, "Import campaign…", "import", run=_call("safety.transfer:ask_import")
)
EXPORT_CAMPAIGN = MenuCommand(
    section,
    "Export campaign…",
    "export-variant",
    run=_call("safety.transfer:ask_export"),
    when=_playing,
)
IMPORT_SHEET = MenuCommand(
    section,
    "Import spreadsheet…",
    "table-arrow-left",
    tip="Read a spreadsheet",
    run=_call("sheets.dialogs:ask_any_sheet"),
)
EXPORT_SHEET = MenuCommand(
    section, "Export spreadsheet…", "table-arrow-right", tip="Write a spreadsheet"
)
EXPORT_MARKDOWN = MenuCommand(
    section,
    "Export the story as Markdown…",
    "language-markdown-outline",
    screen="history",
    when=_playing,
)
EXPORT_PDF = MenuCommand(
    section, "Export the story as PDF…", "file-pdf-box", screen="history", when=_playing
)
section = _section("&File")
SETTINGS = MenuCommand(
    section,
    "Settings…",
    "cog-outline",
    ("Ctrl+,",),
    "Theme, text size, animations, and monsters that play themselves",
    run=_call("preferences:open_preferences"),
    public=True,
)
QUIT = MenuCommand(
    section, "Quit", "exit-to-app", ("Ctrl+Q",), run=lambda shell: shell.window.close(), public=True
)

section = _section("&Edit")
UNDO = MenuCommand(
    section,
    "Undo",
    "undo",
    (Standard.Undo,),
    run=lambda shell: shell.game.undo(),
    when=lambda shell: _shows_steps(shell) and shell.game.head.parent is not None,
    caption=lambda shell: f"Undo: {label(shell.game.last_choice.record.events)}",
)
REDO = MenuCommand(
    section,
    "Redo",
    "redo",
    (Standard.Redo,),
    run=lambda shell: shell.game.redo(),
    when=lambda shell: _shows_steps(shell) and shell.game.ahead is not None,
    caption=_redo_caption,
)
section = _section("&Edit")
CUT = MenuCommand(
    section,
    "Cut",
    "content-cut",
    (Standard.Cut,),
    run=clipboard.cut,
    when=clipboard.can_cut,
    typed=True,
)
COPY = MenuCommand(
    section,
    "Copy",
    "content-copy",
    (Standard.Copy,),
    run=clipboard.copy,
    when=clipboard.can_copy,
    typed=True,
)
PASTE = MenuCommand(
    section,
    "Paste",
    "content-paste",
    (Standard.Paste,),
    run=clipboard.paste,
    when=clipboard.can_paste,
    typed=True,
)
section = _section("&Edit")
NEW_ENTRY = MenuCommand(
    section, "New entry", "plus", (Standard.New,), "Begin a new entry in an editor"
)
SAVE_ENTRY = MenuCommand(
    section, "Save entry", "check", (Standard.Save,), "Save the entry in an editor"
)
DISCARD = MenuCommand(section, "Discard changes")
section = _section("&Edit")
RENAME = MenuCommand(section, "Rename…", "pencil-outline")
DUPLICATE = MenuCommand(section, "Duplicate", "content-copy")
DELETE = MenuCommand(section, "Delete", "trash-can-outline")
FIND = MenuCommand(section, "Find", "magnify", (Standard.Find,), "Search the list or the chronicle")
section = _section("&Edit")
SAVE_PARTY = MenuCommand(section, "Save party…", "content-save-outline")
START_AFRESH = MenuCommand(section, "Start afresh", "broom")
MORE_IN_EDITOR = MenuCommand(
    section,
    "More in the editor…",
    "pencil-outline",
    ("Ctrl+E",),
    "Go on in the editor, with items, placement, story and goals",
)
FINISH = MenuCommand(
    section,
    "Finish this step",
    "check",
    ("Ctrl+Enter", "Ctrl+Return"),
    mac_keys=("Ctrl+Return", "Ctrl+Enter"),
)
BACK = MenuCommand(section, "Back", "arrow-left", ("Esc",))

section = _section("&Campaign")
TABLE = MenuCommand(
    section,
    "Back to the table",
    "play",
    screen="game",
    when=lambda shell: shell.has_game and shell.screen_name not in ("game", "over"),
)
OVERVIEW = MenuCommand(
    section, "Campaign overview", "map-marker-path", screen="overview", letter="O", when=_playing
)
HEROES = MenuCommand(
    section, "The heroes' sheets", "card-account-details-outline", screen="heroes", when=_playing
)
section = _section("&Campaign")
CHOOSE_BOONS = MenuCommand(
    section,
    "Choose boons",
    "star-shooting",
    letter="B",
    run=_call("heroes.reminder:choose_boons"),
    when=lambda shell: shell.has_game and _call("heroes.reminder:is_anybody_owed")(shell),
)
NEXT_QUEST = MenuCommand(section, "Next quest", "play", letter="N")
RETRY = MenuCommand(section, "Retry", "refresh", letter="T")
BEGIN_AGAIN = MenuCommand(
    section,
    "Begin the quest again…",
    "restart",
    tip="In its first round, lay it out afresh for the party as it is now",
    run=_call("forecast.begin_again:ask_to_begin_again"),
    when=lambda shell: _at_the_table(shell) and may_begin_again(shell.game.campaign),
)
section = _section("&Campaign")
PLAN_QUEST = MenuCommand(
    section,
    "Plan a quest",
    "plus",
    letter="A",
    run=_call("overview.planning:plan_quest"),
    when=_can_plan,
)
CHANGE_PARTY = MenuCommand(
    section,
    "Change the party",
    "account-switch",
    letter="C",
    run=_call("overview.planning:change_party"),
    when=lambda shell: _can_plan(shell) and shell.game.quest.outcome is not None,
)
SOMEBODY_JOINS = MenuCommand(section, "Somebody joins…", "account-plus-outline")
UPDATE_QUESTS = MenuCommand(
    section, "Update from the adventure…", "refresh", screen="overview", when=_playing
)
EDIT_REWARDS = MenuCommand(
    section, "Edit the rewards…", "trophy-outline", screen="overview", when=_playing
)
section = _section("&Campaign")
BEGIN_QUEST = MenuCommand(section, "Begin the quest", "play")
EDIT_QUEST = MenuCommand(section, "Edit the quest", "pencil-outline")
PLAY_EARLIER = MenuCommand(section, "Play the quest earlier", "arrow-up")
PLAY_LATER = MenuCommand(section, "Play the quest later", "arrow-down")
REMOVE_QUEST = MenuCommand(section, "Remove the quest", "delete-outline")

section = _section("&Quest")
ADD_QUEST = MenuCommand(section, "Add a quest…", "plus", tip="Add a quest to the road")
TRY_QUEST = MenuCommand(
    section, "Try this quest", "flask-outline", ("F5",), "Play it now with stand-in heroes"
)
ABOUT_ADVENTURE = MenuCommand(
    section, "About this adventure…", "pencil-outline", tip="Its name, its blurb and its cover"
)
ADVENTURE_GROWTH = MenuCommand(
    section, "Boons and heroes…", "star-shooting", tip="Its rewards, its own boons and its heroes"
)
section = _section("&Quest")
ADD_MONSTER = MenuCommand(section, "Add a monster…", "spider", ("Ctrl+1",))
ADD_ITEM = MenuCommand(section, "Add an item…", "treasure-chest-outline", ("Ctrl+2",))
ADD_COMPANION = MenuCommand(section, "Add a companion…", "handshake", ("Ctrl+3",))
ADD_DOOR = MenuCommand(section, "Add a door…", "door", ("Ctrl+4",))
ADD_FEATURE = MenuCommand(
    section, "Add a feature…", "star-four-points", ("Ctrl+5",), "Add a trap or a spring to a zone"
)
SET_START = MenuCommand(section, "Choose where the party starts…", "flag-variant", ("Ctrl+6",))
ADD_ZONE = MenuCommand(section, "Add a zone…", "map-plus", ("Ctrl+7",))
section = _section("&Quest")
REMOVE_PART = MenuCommand(
    section, "Remove what is selected", "trash-can-outline", (Standard.Delete,)
)

section = _section("&Turn")
TAKE_SUGGESTION = MenuCommand(
    section, "Take the suggested action", "check", ("Enter",), mac_keys=("Return",), typed=True
)
TAKE_ACTION = MenuCommand(
    section,
    "Take an action",
    "",
    ("1",),
    "Take the first action or target. The others show their own number or letter",
)
section = _section("&Turn")
MOVE_NORTH = MenuCommand(section, "Move north", "arrow-up", ("Up",))
MOVE_WEST = MenuCommand(section, "Move west", "arrow-left", ("Left",))
MOVE_EAST = MenuCommand(section, "Move east", "arrow-right", ("Right",))
MOVE_SOUTH = MenuCommand(section, "Move south", "arrow-down", ("Down",))
section = _section("&Turn")
DROP = MenuCommand(section, "Drop…", "tray-arrow-down", ("D",), "Drop an item")
GIVE = MenuCommand(section, "Give…", "hand-extended", ("G",), "Give an item, under that house rule")
WAIT = MenuCommand(
    section, "Wait", "timer-sand", ("W",), "Pass by their own choice, where the rules allow it"
)
SKIP = MenuCommand(
    section,
    "Skip turn",
    "skip-next",
    ("S",),
    "Pass their turn by your ruling, which is always allowed",
)
HINT = MenuCommand(
    section, "Hint", "lightbulb-on-outline", ("H",), "Suggest an action for a player"
)
PLAY_MONSTERS = MenuCommand(
    section,
    "Play monsters",
    "fast-forward",
    ("P",),
    "Play the monsters up to the next player's turn, or pause them",
)
AUTOPLAY = MenuCommand(
    section,
    "Monsters play themselves",
    "robot-outline",
    submenu=_call("autoplay_setting:autoplay_menu"),
)
QUEST_NOTES = MenuCommand(
    section,
    "Notes and secrets…",
    "note-text-outline",
    ("N",),
    "Show all the quest's notes, abilities, features and doors",
    run=_call("game.note_dialogs:open_notes"),
    when=_at_the_table,
)
DONE_READING = MenuCommand(
    section, "Done reading", "check", ("Space",), "Read on, or put the words away", typed=True
)
LOOK_BACK = MenuCommand(
    section,
    "Chronicle",
    "text-long",
    ("Ctrl+L",),
    "Look at the chronicle behind the words to read, or go back to them",
)
FORECAST = MenuCommand(section, "Forecast", "chart-bar", ("F",), "Forecast from here")

section = _section("&Ruling")
RULINGS = MenuCommand(
    section,
    "Rulings are made at the table",
    "gavel",
    submenu=_call("rulings.menus:ruling_menu"),
    when=_at_the_table,
)

section = _section(PLAYERS_TITLE)
TV = MenuCommand(
    section,
    "Open the TV window",
    "television",
    run=_call("players.menu:toggle_tv"),
    when=_has_party,
    caption=_call("players.menu:tv_caption"),
    public=True,
)
INVITE = MenuCommand(
    section,
    "Invite players…",
    "cellphone",
    run=_call("players.menu:invite"),
    when=_has_party,
    caption=_call("players.menu:invite_caption"),
)
HIDE_SECRETS = MenuCommand(
    section,
    "Hide the secrets here",
    "eye-off",
    ("Ctrl+H",),
    "Hide or show the secrets on this screen",
    mac_keys=("Ctrl+Shift+H",),  # macOS takes Command-H to hide the program
    run=_call("players.menu:toggle_secrets"),
    when=_playing,
    caption=lambda shell: "Show the secrets" if shell.covered else "Hide the secrets here",
    public=True,
)
section = _section(PLAYERS_TITLE)
SHOW = MenuCommand(
    section,
    "Show the players…",
    "image-text",
    ("Ctrl+J",),
    "Show a picture or a text to the table or to one player, or look at the journal",
    run=_call("players.show:open_show"),
    when=_playing,
)
PUT_AWAY = MenuCommand(
    section,
    "Put away what is shown",
    "image-off-outline",
    ("Ctrl+Shift+J",),
    "Take handouts and the intro off the players' screens",
    run=lambda shell: shell.game.on_show.put_away(),
    when=_playing,
)
REVEAL = MenuCommand(
    section,
    "Reveal to the players",
    "eye",
    submenu=_call("rulings.menus:reveal_menu"),
    when=_at_the_table,
)

section = _section("Hi&story")
HISTORY = MenuCommand(section, "History", "history", screen="history", letter="Y", when=_playing)
PREVIOUSLY = MenuCommand(
    section, "Previously…", "book-open-page-variant-outline", screen="previously", when=_playing
)
READ_ALOUD = MenuCommand(
    section,
    "Read aloud",
    "account-voice",
    ("R",),
    "Read Previously… aloud. It gives no secret away",
)
section = _section("Hi&story")
EARLIER_ROUND = MenuCommand(section, "Earlier round", "chevron-up")
LATER_ROUND = MenuCommand(section, "Later round", "chevron-down")
NOTES_ONLY = MenuCommand(
    section, "Notes", "note-text-outline", tip="Show only the lines with a note"
)
section = _section("Hi&story")
REWIND = MenuCommand(
    section,
    "Rewind to here",
    "restore",
    ("Enter",),
    "Rewind to the chosen line",
    mac_keys=("Return",),
    typed=True,
)
NOTE = MenuCommand(section, "Add a note", "note-edit-outline")

section = _section("&Library")
ROSTER = MenuCommand(
    section, "Roster", "account-group", tip="Players, parties and careers", screen="roster"
)
BESTIARY = MenuCommand(
    section, "Bestiary", "spider", tip="Monsters and their tactics", screen="bestiary"
)
ITEMS = MenuCommand(
    section, "Items", "bottle-tonic", tip="Potions, keys and treasure", screen="items"
)
WORLDS = MenuCommand(section, "Worlds", "map-outline", tip="Draw maps of your own", screen="worlds")
RESTORE_STARTER = MenuCommand(section, "Restore starter content…", "restore")
section = _section("&Library")
START_ADVENTURE = MenuCommand(section, "Start the adventure", "play")
EDIT_ADVENTURE = MenuCommand(section, "Edit the adventure", "pencil-outline")
SHARE_ADVENTURE = MenuCommand(section, "Share the adventure…", "share-variant-outline")
DUPLICATE_ADVENTURE = MenuCommand(section, "Duplicate the adventure", "content-copy")
DELETE_ADVENTURE = MenuCommand(section, "Delete the adventure", "trash-can-outline")
section = _section("&Library")
TAVERN = MenuCommand(
    section, "Tavern", "glass-mug-variant", tip="Four games for the break", screen="tavern"
)
section = _section("&Library")
SAFETY = MenuCommand(
    section, "Backups and bin", "backup-restore", tip="Bring anything back", screen="safety"
)
BACK_UP = MenuCommand(section, "Back up now", "shield-plus-outline", screen="safety")
CHECK = MenuCommand(section, "Check the library", "stethoscope", screen="safety")
RESTORE = MenuCommand(section, "Restore from a file…", "file-restore-outline", screen="safety")
OPEN_FOLDER = MenuCommand(
    section, "Open the library's folder", "folder-open-outline", screen="safety"
)

section = _section("&Help")
HELP = MenuCommand(
    section,
    "Rules and keys",
    "help-circle-outline",
    (Standard.HelpContents, "F1"),
    run=_call("help:open_help"),
    public=True,
)
MANUAL = MenuCommand(
    section, "The manual", "book-open-variant", run=_call("manual.window:open_manual"), public=True
)

section = UNLISTED
RULING_MENU = MenuCommand(section, "Ruling", "gavel", ("Ctrl+R",), "The Ruling menu")
PLAYERS_MENU = MenuCommand(section, "Player view", "monitor", ("Ctrl+P",), "The TV and the phones")
FULL_SCREEN = MenuCommand(
    section,
    "Full screen",
    "fullscreen",
    ("F11",),
    "In the TV window: full screen",
    mac_keys=(Standard.FullScreen,),
)
GO_ON = MenuCommand(
    section, "Go on", "play", ("Enter",), "Go on from Previously…", mac_keys=("Return",), typed=True
)
TAKE_BOON = MenuCommand(
    section, "Take a boon", "", ("1",), "Take the first boon on offer. The others show their number"
)
TURN_FIRST = MenuCommand(
    section, "First", "arrow-collapse-up", ("Alt+Home",), "Reordering: to the front"
)
TURN_EARLIER = MenuCommand(
    section, "Earlier", "arrow-up", ("Alt+Up",), "Reordering: one turn earlier"
)
TURN_LATER = MenuCommand(
    section, "Later", "arrow-down", ("Alt+Down",), "Reordering: one turn later"
)
TURN_LAST = MenuCommand(
    section, "Last", "arrow-collapse-down", ("Alt+End",), "Reordering: to the back"
)
