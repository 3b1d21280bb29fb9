import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from benchmarks.window import crowded_game, flagship_game
from qfc.errors import StorageError
from qfc.rules.commands import Adjust, Away, SwitchRule
from qfc.services.demo import demo_game
from qfc.services.playing.advice import suggest
from qfc.ui.game.chronicle import PAGE
from qfc.ui.kit import colour, theme
from tests.factories import CampaignFactory, PlanFactory, PlayerFactory
from tests.rules.games import monster, player, wand, weapon
from tests.ui.hands import menu_entries

LONG = "<b>A&B</b> " + "W" * 69


def rows(screen):
    return {row.title: row for row in screen.creatures.rows}


def test_undo_and_redo_say_what_they_would_do(table):
    bar = table.set().bar
    assert not bar.undo.isEnabled()
    table.press("Right")
    assert bar.undo.text() == "Undo: Orla moves east"
    table.click(bar.undo)
    assert (table.orders, table.screen.turn.heading.text()) == ([], "Orla's turn")
    assert "Redo: Orla moves east" in bar.redo.toolTip()
    table.click(bar.redo)
    assert table.screen.turn.heading.text() == "Warden's turn"


def test_a_failed_write_shows_until_one_succeeds(table, library):
    bar = table.set().bar
    with pytest.raises(StorageError), library.database.writing():
        raise StorageError("The disk is full.")
    assert bar.saved.text() == "Not saved"
    table.press("S")
    assert bar.saved.text() == "Saved"


def test_screens_leave_no_watcher_on_the_library(table, library):
    before = len(library.database.watchers)
    table.set()
    table.set(name="Saturday")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(library.database.watchers) == before


def test_the_intro_stays_until_the_first_turn(table, library):
    plans = [PlanFactory(name="Fog", intro="It is dark."), PlanFactory()]
    screen = table.open(
        CampaignFactory.create(library=library, party=[PlayerFactory.build()], plans=plans)
    )
    assert screen.bar.quest.text() == "Quest 1 of 2 · Fog"
    assert (screen.aloud.isVisible(), screen.aloud.words.text()) == (True, "It is dark.")
    table.game.play(SwitchRule("unarmed"))
    assert screen.aloud.isVisible()
    table.press("S")
    assert screen.aloud.isHidden()


def test_creatures_show_their_state_and_the_away_fold_away(table):
    screen = table.set(
        player(poisoned=2, immune=1),
        monster("rat", health=0, slain_by="Orla"),
        monster(stunned_next=True),
        items=[weapon(), wand("red")],
        crown={"holder": "warden"},
        house_rules=["poison", "immunity", "weight"],
    )
    table.game.play(Away("sefa"))
    shown = rows(screen)
    assert list(shown) == ["Players", "Orla", "Monsters", "Warden", "Rat", "Away", "Sefa"]
    assert shown["Orla"].states == "Poisoned 2 turns · immune 1 turn · load 3/5"
    assert str(shown["Warden"]).endswith("Stunned next round\nCarries The Crown")
    assert str(shown["Rat"]) == "Rat\ndead\nSlain by Orla"
    assert shown["Sefa"].height < shown["Orla"].height / 2


def test_house_rules_are_shown_while_they_hold(table):
    screen = table.set()
    assert screen.turn.small_print.house_rules.isHidden()
    table.game.play(SwitchRule("unarmed"))
    assert "Unarmed" in screen.turn.small_print.house_rules.text()
    assert table.cards[0].text() == "Unarmed attack on Warden"


def test_the_chronicle_reads_a_page_and_fetches_more_at_its_top(table):
    table.set()
    for power in range(100, 100 + PAGE + 5):
        table.game.play(Adjust("orla", power=power))
    whole = table.screen.chronicle.toPlainText()
    chronicle = table.open(table.game).chronicle
    assert chronicle.toPlainText().splitlines() == whole.splitlines()[-PAGE:]
    chronicle.verticalScrollBar().setValue(0)
    table.settle()
    assert chronicle.toPlainText() == whole


def test_an_undone_step_leaves_the_chronicle(table):
    chronicle = table.set().chronicle
    before = chronicle.toPlainText()
    table.press("Right")
    assert chronicle.toPlainText() == f"{before}\nOrla moves east to Forge."
    table.game.undo()
    assert chronicle.toPlainText() == before


def test_focus_stays_put_or_returns_to_the_table(table):
    screen = table.set()
    screen.turn.skip.setFocus()
    table.press("Return", "Return")
    assert QApplication.focusWidget() is screen.turn.skip
    screen.turn.compass.buttons["east"].setFocus()
    table.press("Space", "Right")
    assert QApplication.focusWidget() is screen


def test_tab_reaches_every_control_in_reading_order(table):
    screen = table.set(items=[weapon(), wand("red")])
    reached = []
    for _ in range(30):
        table.press("Tab")
        reached.append(QApplication.focusWidget())
    turn = screen.turn
    wanted = [screen.bar.home, screen.bar.players, screen.creatures, screen.map, screen.chronicle]
    wanted += [*table.cards, turn.compass.buttons["east"], turn.skip]
    assert [it for it in dict.fromkeys(reached) if it in wanted] == wanted
    assert all(it.accessibleName() for it in reached)


def test_at_the_limits_a_turn_rebuilds_no_widget_and_rewrites_only_its_rows(table, library):
    screen = table.open(crowded_game(library))
    table.press("S")  # The intro leaves.
    while len(set(table.game.quest.turns[:2])) == 1:
        table.press("S")
    table.press("S")
    table.game.undo()
    widgets, changed = set(screen.findChildren(QWidget)), set()
    screen.creatures.model().dataChanged.connect(lambda index, *_: changed.add(index.row()))
    plots = list(screen.map.plots)
    table.press("S")
    assert set(screen.findChildren(QWidget)) == widgets
    assert len(changed) == 2  # the last actor and the next
    assert (
        sum(new.seats is not old.seats for new, old in zip(screen.map.plots, plots, strict=True))
        <= 2
    )


def test_whoever_a_crowded_zone_leaves_out_is_in_its_list(qtbot, table):
    rats = [monster(f"rat{number}") for number in range(99)]
    table.window.resize(1000, 600)
    screen = table.set(*rats, items=[weapon()])
    screen.map.setFixedSize(300, 240)  # in a larger one, all of them fit
    table.click(screen.map, table.spot("a", "crowd"))
    assert table.menu.actions()[-1].text() == "Rat98 · 22/22"
    table.pick("Warden")
    qtbot.waitUntil(lambda: table.menu.title().startswith("Warden"))
    table.pick("Lightning spear")
    assert table.orders[0].target == "warden"


@pytest.mark.parametrize("scale", [100, 150, 200])
def test_everything_is_within_a_small_window_at_any_text_size(table, library, scale):
    theme.set(scale=scale)
    plan = PlanFactory(name=LONG, intro="word " * 400, house_rules=("weight", "knockout"))
    party = [PlayerFactory.build(name=LONG)]
    game = CampaignFactory.create(library=library, name=LONG, party=party, plans=[plan])
    screen = table.open(game)
    assert table.window.size().toTuple() == (1366, 768)
    assert screen.bar.title.height() >= screen.bar.title.sizeHint().height()
    scroller = screen.turn.scroll_area
    for button in filter(QWidget.isVisible, screen.findChildren(QAbstractButton)):
        scroller.ensureWidgetVisible(button, 0, 0)
        assert button.visibleRegion().boundingRect() == QRect(button.rect()), (
            button.accessibleName()
        )
    menus = table.window.menus
    assert all(menus.actionGeometry(title).right() < menus.width() for title in menus.actions())
    assert menu_entries(table.window, "File")["Save as…"]


def test_names_stay_text_in_menus_and_tooltips(table):
    screen = table.set(monster(name="<b>A&B</b>"), items=[weapon()])
    assert "&lt;b&gt;A&amp;B" in screen.order.toolTip()
    assert screen.turn.zone.textFormat() == Qt.TextFormat.PlainText
    table.click(screen.map, table.spot("warden"))
    assert table.menu.actions()[0].text().startswith("Lightning spear on <b>A&&B</b>")


def test_painting_only_what_changed_leaves_the_same_picture_as_painting_all(qtbot, table):
    screen = table.set(player(name=LONG), items=[weapon(), wand("red")])
    table.press("1", "Return", "Right", "Down")
    qtbot.waitUntil(lambda: screen.map.motion.state() == QAbstractAnimation.State.Stopped)
    assert_nothing_is_stale(table)


@pytest.mark.parametrize("new_game", [demo_game, flagship_game])
def test_no_turn_of_a_real_game_leaves_a_stale_pixel(table, library, new_game):
    theme.set(animations=False)
    table.open(game := new_game(library))
    for _ in range(25):
        game.play(suggest(game.quest).action)
        if game.quest.outcome:
            break
        assert_nothing_is_stale(table)


def assert_nothing_is_stale(table):
    def picture():
        table.settle()
        return table.window.screen().grabWindow(table.window.winId()).toImage()

    patched = picture()
    table.window.update()
    assert patched.size() == table.window.size()
    assert patched == picture()


@pytest.mark.parametrize("title", ["Players", "Monsters", "Items"])
def test_ruling_menus_stay_on_the_screen_with_long_names_and_crowds(qtbot, table, title):
    rats = [monster(f"rat{number}", name=f"{'W' * 70} {number}") for number in range(99)]
    wands = [wand("red", id=f"wand{number}") for number in range(199)]
    screen = table.set(player(name=LONG), *rats, items=wands)
    table.click(screen.bar.ruling)
    table.pick(title)
    qtbot.waitUntil(lambda: table.menu.title() == title)
    assert table.menu.sizeHint().width() < 450
    assert table.menu.height() <= table.menu.screen().size().height()
    assert title != "Monsters" or table.menu.actions()[-1].text().endswith("W 98")


def test_the_chronicle_shows_no_half_line(table):
    chronicle = table.set().chronicle
    table.press(*["S"] * 24)
    bar, ground = chronicle.verticalScrollBar(), colour("panel")
    cut = 0
    for value in range(bar.maximum() - 24, bar.maximum()):
        bar.setValue(value)
        line = chronicle.cursorRect(chronicle.cursorForPosition(QPoint(0, 0)))
        if line.top() < 0 <= line.bottom():
            cut += 1
            picture = chronicle.viewport().grab().toImage()
            seen = {picture.pixel(x, y) for x in range(90) for y in range(line.bottom() + 1)}
            assert seen == {ground.rgb()}
    assert cut


def test_what_is_too_heavy_for_a_card_is_still_named(table):
    items = [
        {"id": "anvil", "kind": "special", "name": "Anvil", "zone": "a", "weight": 99},
        wand("green", zone="a"),
    ]
    turn = table.set(items=items, house_rules=["weight"]).turn
    assert [card.text().split()[0] for card in table.cards] == ["Green"]
    assert "Anvil" in turn.zone.text()
