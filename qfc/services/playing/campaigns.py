"""Starting, listing and opening campaigns."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from qfc.errors import NotFound, StorageError
from qfc.rules import events as did
from qfc.rules import limits
from qfc.rules.adventure import Adventure
from qfc.rules.campaign import Campaign, Rewards, Stepped, check_party, new_campaign
from qfc.rules.fits import Fit
from qfc.rules.plans import Level, QuestPlan, lay_out, plan_of
from qfc.rules.position import check_position
from qfc.rules.quest import Quest
from qfc.rules.roster import Player
from qfc.rules.updates import digests_of
from qfc.rules.witness import witnessed
from qfc.services.playing.game import Game, checked_plans, new_seed, settled_fit
from qfc.services.playing.roster_names import with_overruled_names
from qfc.storage.adventures import CampaignSource
from qfc.storage.campaigns import CampaignEntry
from qfc.storage.database import Database
from qfc.storage.named import new_id
from qfc.storage.records import Record
from qfc.storage.setups import Setup
from qfc.storage.unit_of_work import UnitOfWork
from qfc.wording.refusals.library import no_such_campaign


class Summary(NamedTuple):
    """A campaign's card. One that cannot be read has a `problem` in place of its state."""

    id: int
    name: str
    played_at: float
    campaign: Campaign | None
    plans: Sequence[str] = ()  # their ids, in order
    problem: str | None = None


class Campaigns:
    """The campaigns of one library."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def create(
        self,
        name: str,
        party: Sequence[Player],
        plans: Sequence[QuestPlan] | Adventure,
        seed: int | None = None,
        rewards: Rewards | None = None,
        fit: Fit | Level | None = None,
        *,
        setup: str | None = None,
    ) -> Game:
        """A campaign with the first of its plans begun. `fit` is as for `Game.begin`.

        An adventure's later quests may be unfinished. The campaign remembers its adventure, and
        takes its boons and, unless others are given, its rewards.
        The kept setup whose id is `setup` is removed in the same transaction.
        """
        players = tuple(replace(player, id=player.id or new_id()) for player in party)
        check_party(players)
        seed = new_seed() if seed is None else seed
        source = deck = None
        if isinstance(plans, Adventure):
            source = CampaignSource(plans.id, digests_of(plans.quests), {})
            rewards = rewards or plans.rewards
            deck = plans.boon_deck(seed) if plans.boons else None
            plans = checked_plans(plans.quests, finished=False)
            plans[0].check()
        else:
            plans = checked_plans(plans)
        rewards = rewards or Rewards()
        rewards.check()
        position = lay_out(plans[0], players, seed)
        if fit:
            self.check_new_name(name)  # before a search that may take seconds
        fit = settled_fit(fit, position)
        begun = new_campaign(plans[0], position, players, fit=fit, rewards=rewards, boon_deck=deck)
        return self._add(name, plans, begun, source, setup)

    def start(self, name: str, position: Quest, mid_round: bool = False) -> Game:
        """A campaign of one quest, from exactly this position and its seed."""
        check_position(position)
        plan = replace(plan_of(name.strip(), position), id=new_id())
        return self._add(name, [plan], new_campaign(plan, position, mid_round=mid_round))

    def carry_on(self, game: Game, portraits: Sequence[bytes]) -> Game:
        """A campaign whose first step is where `game` stands. Its name is the game's, if free."""
        campaign = game.campaign
        plans = game.known_plans or [replace(plan_of(campaign.title, game.quest), id=campaign.plan)]
        with self._database.writing() as work:
            for picture in portraits:
                work.portraits.add(picture)
        opening = (did.QuestBegan(campaign.title), did.RoundBegan(game.quest.round))
        with self._database.reading() as work:  # a backup may be from before the game began
            setups = [kept.setup for kept in work.setups.all()]
        setup = next((each.id for each in setups if _became(each, game)), None)
        return self._add(self.free_name(game.name), plans, (campaign, opening), setup=setup)

    def open(self, campaign: str | int) -> Game:
        """The campaign with this name or id. Raises NotFound if there is none."""
        if isinstance(campaign, int):
            return Game(self._database, campaign)
        limits.check_name(campaign.strip())
        with self._database.reading() as work:
            id = work.campaigns.find(campaign)
        if id is None:
            raise NotFound(no_such_campaign(campaign))
        return Game(self._database, id)

    def recent(self, limit: int | None = None, offset: int = 0, named: str = "") -> list[Summary]:
        """The last played first, of those whose name holds every word of `named`."""
        with self._database.reading() as work:
            return [_summary(work, entry) for entry in work.campaigns.recent(limit, offset, named)]

    def readable_plans(self, id: int) -> list[QuestPlan]:
        """A campaign's plans without opening it, or none if one of them is damaged."""
        with suppress(StorageError), self._database.reading() as work:
            return work.plans.of(id)
        return []

    def count(self, named: str = "") -> int:
        with self._database.reading() as work:
            return work.campaigns.count(named)

    def free_name(self, name: str) -> str:
        """The name, with a number after it if a campaign has it already."""
        with self._database.reading() as work:
            return work.campaigns.free_name(name)

    def check_new_name(self, name: str) -> None:
        """Raises BadRequest or NameTaken unless a new campaign could be given this name."""
        limits.check_name(name.strip())
        with self._database.reading() as work:
            work.campaigns.check_free(name.strip())

    def rename(self, id: int, name: str) -> None:
        name = name.strip()
        limits.check_name(name)
        with self._database.writing() as work:
            work.campaigns.rename(id, name)

    def delete(self, id: int) -> None:
        """Moves it to the bin."""
        with self._database.writing() as work:
            work.campaigns.delete(id)

    def bring_back(self, id: int) -> str:
        """Takes it out of the bin. Returns its name, which gains a number if it is taken."""
        with self._database.writing() as work:
            return work.campaigns.bring_back(id)

    def _add(
        self,
        name: str,
        plans: Sequence[QuestPlan],
        first_step: Stepped,
        source: CampaignSource | None = None,
        setup: str | None = None,
    ) -> Game:
        name = name.strip()
        limits.check_name(name)
        campaign, events = first_step
        campaign = with_overruled_names(self._database, campaign, party_before=())
        record = Record(None, events, witnessed(campaign.quest, campaign.quest, events))
        with self._database.writing() as work:
            id = work.campaigns.add(name)
            work.plans.replace(id, plans)
            if source:
                work.sources.set(id, source)
            if setup:
                work.setups.remove(setup)
            work.campaigns.set_head(id, work.steps.add(id, None, record, campaign).id)
        return Game(self._database, id)


def _became(setup: Setup, game: Game) -> bool:
    """Whether the game began as this setup, going by its seed, or else by its name and party."""
    if setup.campaign is not None:
        return False
    same_party = {each.id for each in setup.party} == {each.id for each in game.campaign.party}
    return setup.seed == game.quest.seed or (same_party and setup.campaign_name == game.name)


def _summary(work: UnitOfWork, entry: CampaignEntry) -> Summary:
    try:
        _, campaign = work.steps.get(entry.id, entry.head)
    except (StorageError, NotFound) as error:
        return Summary(entry.id, entry.name, entry.played_at, None, problem=str(error))
    return Summary(entry.id, entry.name, entry.played_at, campaign, work.plans.ids(entry.id))
