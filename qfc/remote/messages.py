"""What passes between the table and a phone. All that goes out follows from the players' feed."""

from collections.abc import Iterator
from typing import Annotated

import msgspec

from qfc.remote.news import NewsReader
from qfc.rules.content import Item
from qfc.rules.creatures import Creature
from qfc.rules.events import Told
from qfc.rules.goals import Crowning
from qfc.rules.items import weight_of
from qfc.rules.value import Value
from qfc.services.views.feed import PlayersFeed
from qfc.services.views.hero_sheet import HeroSheet, SheetEntry
from qfc.services.views.pictures import party_faces, picture_of
from qfc.services.views.player_choices import known_effect
from qfc.services.views.table import HEALTH_BARS, TableView, headline
from qfc.services.views.witnessed_turns import just_arrived, seen_immune
from qfc.wording import phone as say
from qfc.wording.crowns import crown_name
from qfc.wording.descriptions import item_label, item_summary, vitals
from qfc.wording.players_screens import player_conditions, stats_that_count

CHRONICLE_LENGTH = 500  # events; each message holds them all


class Tap(Value):
    """Which button was tapped. A phone cannot rule, or decide a result."""

    ticket: str
    choice: Annotated[int, msgspec.Meta(ge=0)]


class PhoneSheet(Value):
    """What a hero takes from quest to quest."""

    name: str = ""
    talents: tuple[SheetEntry, ...] = ()  # with their boons
    kept: tuple[SheetEntry, ...] = ()
    deeds: tuple[tuple[str, str], ...] = ()  # after the title of each quest, newest first


class SeatViews:
    """The feed at one moment, worded for each seat."""

    def __init__(self, feed: PlayersFeed) -> None:
        view, events = feed.view, feed.events
        self._feed = feed
        self._news = NewsReader(events, feed.story().news)
        zones = {zone.id: zone for zone in view.zones}
        self._whereabouts = {player.id: zones.get(player.zone) for player in view.party}
        self._arrived = {feed.alias("creature", id) for id in just_arrived(events)}
        self._immune = {feed.alias("creature", id): n for id, n in seen_immune(events).items()}
        self._faces = dict(party_faces(view.party))
        self._faces |= {monster.id: picture_of(monster) for monster in view.monsters}
        self._scenes = {zone.id: picture_of(zone) for zone in view.zones}
        self._labels = {item.id: self._label(item) for item in _items_in_sight(view)}
        self._pictures = {*self._faces.values(), *self._scenes.values()}
        self._pictures |= {label["picture"] for label in self._labels.values()}
        self._pictures |= {each.picture for each in events if type(each) is Told and each.picture}
        goal, crown = feed.quest.goal, crown_name(_items_in_sight(view))
        table = {
            "view": view,
            "headline": headline(view),
            "subtitle": view.title if view.outcome else view.clock,
            "labels": self._labels,
            "scenes": self._scenes,
            "stats": {each.id: stats_that_count(each, view) for each in view.party},
            "descriptions": self._descriptions(view),
            "rules": say.how_to_play(view, not goal.text and isinstance(goal, Crowning), crown),
            "chronicle_is_cut": len(events) >= CHRONICLE_LENGTH,
        }
        self._table = msgspec.Raw(msgspec.json.encode(table))
        self._seats: dict[str, tuple[dict[str, object], set[str]]] = {}

    def seat(self, hero: str) -> tuple[dict[str, object], set[str]]:
        """Returns the hero's part of a message, and every picture that it shows."""
        if hero not in self._seats:
            story = self._feed.story(hero)
            news = self._news.news_for(hero, self._whereabouts.get(hero))
            sheet = _sheet(self._feed.sheet(hero))
            part = {"table": self._table, "you": hero, "story": story, "news": news, "sheet": sheet}
            on_sheet = {entry.picture for entry in (*sheet.talents, *sheet.kept) if entry.picture}
            self._seats[hero] = part, self._pictures | story.pictures | on_sheet
        return self._seats[hero]

    def _label(self, item: Item) -> dict[str, str]:
        summary = item_summary(item) if item.seal else known_effect(self._feed.quest, item)
        return {"name": item_label(item), "summary": summary, "picture": picture_of(item)}

    def _descriptions(self, view: TableView) -> dict[str, dict[str, object]]:
        descriptions = {player.id: self._player(player, view) for player in view.party}
        for monster in view.monsters:
            descriptions[monster.id] = {
                "dead": monster.condition == "dead",
                "picture": self._faces[monster.id],
                "bar": HEALTH_BARS.get(monster.condition, 0),
                "nearby": say.monster_nearby(monster),
                "statuses": say.monster_statuses(monster, view, self._immune.get(monster.id, 0)),
            }
        return descriptions

    def _player(self, player: Creature, view: TableView) -> dict[str, object]:
        weight = sum(weight_of(item) for item in view.carried if item.holder == player.id)
        return {
            "dead": player.dead,
            "picture": self._faces[player.id],
            "bar": player.health / player.life,
            "vitals": vitals(player),
            "conditions": player_conditions(player),
            "statuses": say.statuses(player, view, player.id in self._arrived),
            "nearby": say.player_nearby(player, view),
            "in_party": say.player_in_party(player, view),
            "turns": say.turns_to_come(player, view),
            "load": say.load(weight, player.capacity) if "weight" in view.house_rules else "",
            "page_title": say.page_title(player),
        }


def _sheet(sheet: HeroSheet | None) -> PhoneSheet:
    if sheet is None:
        return PhoneSheet()
    deeds = [(quest.title, say.deeds(quest.deeds, quest.won)) for quest in sheet.quests]
    talents = (*sheet.talents, *sheet.boons)
    return PhoneSheet(sheet.name, talents, sheet.kept, tuple(reversed(deeds)))


def _items_in_sight(view: TableView) -> Iterator[Item]:
    yield from view.carried
    for zone in view.zones:
        yield from zone.items
    for monster in view.monsters:
        yield from monster.carries
