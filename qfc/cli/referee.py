"""`qfc referee`: the game for other programs, one JSON object a line."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, assert_never

import click
import msgspec
from msgspec.structs import asdict, replace

from qfc.cli import lookup
from qfc.cli import requests as do
from qfc.cli.requests import LINE_BYTES, Data, is_mid_round, read_request
from qfc.errors import NotFound, QfcError
from qfc.rules import read_action, read_position, read_ruling
from qfc.rules.campaign import (
    Campaign,
    ChangeParty,
    ChooseBoon,
    SetRewards,
    boon_offer,
    boons_owed,
)
from qfc.services import Game, Library
from qfc.services.library import throwaway_library
from qfc.services.playing.game import new_seed
from qfc.services.views.table import table_view


@click.command()
@click.option(
    "--db", type=click.Path(path_type=Path), help="The library. Without it, a throw-away one."
)
def referee(db: Path | None) -> None:
    """Answer requests: one JSON object a line in, one reply a line out."""
    with throwaway_library() if db is None else Library(db) as library:
        table = Referee(library)
        for line in lines(sys.stdin.buffer):
            sys.stdout.buffer.write(table.answer(line) + b"\n")
            sys.stdout.buffer.flush()


def lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough to refuse it is kept."""
    most = LINE_BYTES + len(b"\r\n")
    while line := stream.readline(most):
        yield line
        while len(line) == most and not line.endswith(b"\n"):
            line = stream.readline(most)


class Referee:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.game: Game | None = None

    def answer(self, line: bytes) -> bytes:
        """The services have committed by the time that they return."""
        try:
            reply = self._reply(read_request(line))
        except QfcError as error:
            reply = {"ok": False, "error": {"code": error.code, "message": str(error)}}
        return msgspec.json.encode(reply)

    def _reply(self, request: do.Request) -> Data:
        if isinstance(request, do.Opening):
            self.game = game = self._open(request)
            added = (
                {} if isinstance(request, do.OpenRequest) else {"events": game.head.record.events}
            )
        elif self.game is None:
            raise NotFound("No campaign is open. Start or open one first.")
        else:
            game, added = self.game, self._serve(self.game, request)
        facts = asdict(game.campaign)
        facts["boons"] = _boons(game.campaign)
        del facts["boon_deck"], facts["overruled_names"]
        return {
            "ok": True,
            "step": game.head.id,
            "state": facts.pop("quest"),
            "events": (),
            "campaign": {"name": game.name, **facts, "next": [plan.id for plan in game.on_offer()]},
            **added,
        }

    def _open(self, request: do.Opening) -> Game:
        campaigns = self.library.campaigns
        match request:
            case do.StartRequest():
                position = read_position(request.position, lookup.bestiary(self.library))
                if request.seed is not None:
                    position = replace(position, seed=request.seed)
                elif "seed" not in request.position:
                    position = replace(position, seed=new_seed())
                return campaigns.start(request.name, position, is_mid_round(request.position))
            case do.CampaignRequest():
                party = lookup.players(self.library, request.party)
                plans = lookup.adventure_or_plans(
                    self.library, request.adventure, request.quests, len(party)
                )
                return campaigns.create(
                    request.name, party, plans, request.seed, request.rewards, request.fit
                )
            case do.OpenRequest():
                return campaigns.open(request.name)

    def _serve(self, game: Game, request: do.InGame) -> Data:
        """Returns what the request adds to the reply."""
        match request:
            case do.StateRequest():
                pass
            case do.LegalRequest():
                return {"actions": game.legal_actions()}
            case do.ViewRequest():
                return {"view": _view(game)}
            case do.ActRequest():
                return {"events": game.play(read_action(request.action), request.step)}
            case do.RuleRequest():
                ruling = read_ruling(request.ruling, lookup.bestiary(self.library))
                return {"events": game.play(ruling, request.step)}
            case do.UndoRequest():
                game.undo()
            case do.RedoRequest():
                game.redo()
            case do.RewindRequest():
                game.go_to(request.to)
            case do.SaveRequest():
                game.save(request.name)
            case do.LoadRequest():
                game.load(request.name)
            case do.PlanRequest():
                if request.quests is not None:
                    heroes = len(game.campaign.party)
                    game.set_plans(lookup.plans(self.library, request.quests, heroes, game.plans()))
                return {"quests": game.plans()}
            case do.NextRequest():
                if request.quest is None:
                    return {"events": game.next_quest(request.seed, request.fit)}
                plan = lookup.find("planned quest", request.quest, game.plans())
                return {"events": game.begin(plan.id, request.seed, request.fit)}
            case do.RetryRequest():
                return {"events": game.retry(request.seed, request.fit)}
            case do.PartyRequest():
                party = lookup.players(self.library, request.party, game.campaign.party)
                away = tuple(lookup.find("party member", name, party).id for name in request.away)
                return {"events": game.play(ChangeParty(party, away))}
            case do.RewardsRequest():
                settings = asdict(request).items()
                given = {name: value for name, value in settings if value is not msgspec.UNSET}
                return {"events": game.play(SetRewards(replace(game.campaign.rewards, **given)))}
            case do.BoonRequest():
                campaign = game.campaign
                hero = lookup.find("party member", request.hero, campaign.party)
                deck = campaign.boon_deck.boons if campaign.boon_deck else ()
                boon = lookup.find("boon", request.boon, (*boon_offer(campaign, hero.id), *deck))
                return {"events": game.play(ChooseBoon(hero.id, boon.id))}
            case _:
                assert_never(request)
        return {}


def _boons(campaign: Campaign) -> list[Data]:
    """For each hero, what they have chosen and may choose. Empty in a campaign without boons."""
    boons: list[Data] = []
    for hero in campaign.party if campaign.boon_deck else ():
        chosen = [taken.boon for taken in campaign.boons if taken.hero == hero.id]
        owed = boons_owed(campaign, hero.id)
        offer = boon_offer(campaign, hero.id) if owed else ()
        boons.append({"id": hero.id, "chosen": chosen, "owed": owed, "offer": offer})
    return boons


def _view(game: Game) -> Data:
    """The names are elsewhere in the reply; without them, two campaigns' views can be compared."""
    view = asdict(table_view(game, lines=None))
    del view["campaign"], view["title"], view["crowned"], view["clock"]
    view["chronicle"] = [line.text for line in view["chronicle"]]
    return {field: _without_blanked(msgspec.to_builtins(value)) for field, value in view.items()}


def _without_blanked(data: object) -> object:
    """Leaves out the `notes` and `triggers` that the players' view has emptied."""
    if isinstance(data, list | tuple):
        return [_without_blanked(entry) for entry in data]
    if not isinstance(data, dict):
        return data
    kept = (field for field in data if data[field] or field not in ("notes", "triggers"))
    return {field: _without_blanked(data[field]) for field in kept}
