"""Campaigns of several quests, and quick ways to end one."""

import sqlite3
from contextlib import closing

from qfc.rules.commands import Adjust, Skip
from tests.factories import PlanFactory, PlayerFactory


def journey(library, quests=("Mill", "Ford", "Court"), name="Friday"):
    party = [PlayerFactory(name=it, id=it.lower()) for it in ("Orla", "Sefa")]
    plans = [PlanFactory(name=it, id=it, intro=f"Mist lies on the {it}.") for it in quests]
    return library.campaigns.create(name, party, plans, seed=1)


def win(game):
    for monster in game.quest.monsters:
        game.play(Adjust(monster.id, health=0))
    return game


def lose(game):
    for player in game.quest.players:
        game.play(Adjust(player.id, health=0))
    return game


def skip(game, turns):
    for _ in range(turns):
        game.play(Skip())
    return game


def damage(library, depth, column="record"):
    with closing(sqlite3.connect(library.path)) as file, file:
        file.execute(f"UPDATE steps SET {column} = x'00' WHERE depth = ?", (depth,))
