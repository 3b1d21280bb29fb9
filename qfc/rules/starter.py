"""What a new library holds, and the quests that come ready-made."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec import convert

from qfc.rules.plans import QuestPlan
from qfc.rules.roster import Monster, Player, World
from qfc.rules.value import Value


class Starter(Value):
    players: tuple[Player, ...]
    monsters: tuple[Monster, ...]
    worlds: tuple[World, ...]
    quests: tuple[QuestPlan, ...]  # each a classic game
    campaign: tuple[QuestPlan, ...]
    campaign_name: str


@cache
def starter() -> Starter:
    data = tomllib.loads(files(__package__).joinpath("starter.toml").read_text(encoding="utf-8"))
    by_id: dict[str, Any] = {entry["id"]: entry for entry in (*data["monsters"], *data["worlds"])}
    for plan in (*data["quests"], *data["campaign"]):
        if "bearer" in plan:
            plan["bearer"] = plan["monsters"].index(plan["bearer"])
        plan["world"] = by_id[plan["world"]]
        plan["monsters"] = [by_id[id] for id in plan["monsters"]]
    return convert(data, Starter)
