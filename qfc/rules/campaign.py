"""A party from quest to quest. Each step of history holds one `Campaign`."""

from msgspec.structs import astuple, replace

from qfc.errors import BadRequest, Illegal
from qfc.rules import events as did
from qfc.rules import limits
from qfc.rules.boons import Boon, BoonDeck, TakenBoon, grown, grown_in_play, new_deck, offer
from qfc.rules.commands import Action, Command, Join, Ruling
from qfc.rules.content import Item
from qfc.rules.deeds import Deeds, tally
from qfc.rules.engine import apply
from qfc.rules.events import Event
from qfc.rules.fits import Fit, with_fit
from qfc.rules.journal import Handout, Journal, with_handout, with_tells
from qfc.rules.plans import QuestPlan, as_new, lay_out
from qfc.rules.position import start
from qfc.rules.quest import WINS, Outcome, Quest
from qfc.rules.roster import Player, as_player
from qfc.rules.value import Named, Value
from qfc.wording.refusals import rulings as why
from qfc.wording.refusals.values import NOBODY_AT_TABLE


class Rewards(Value):
    life: int = 2  # for every win
    power: int = 1  # for every `every`-th win
    every: int = 3
    carry_over: bool = False  # players keep their items, but not the Crown
    boons: bool = False  # each hero chooses a boon, in place of that Life and Power

    def check(self) -> None:
        limits.check_range("life", self.life, 0, 99)
        limits.check_range("power", self.power, 0, 99)
        limits.check_range("every", self.every, 1, 99)


class Result(Value):
    plan: str
    title: str
    outcome: Outcome
    rounds: int
    deeds: tuple[Deeds, ...]
    life: int = 0  # the reward that each player got
    power: int = 0
    boon: bool = False  # it earned each hero one

    @property
    def won(self) -> bool:
        return self.outcome in WINS


class Campaign(Value):
    party: tuple[Player, ...]  # with all their growth
    quest: Quest
    title: str  # of the quest
    plan: str  # the id of the quest's plan
    away: tuple[str, ...] = ()
    deeds: tuple[Deeds, ...] = ()  # in this quest
    results: tuple[Result, ...] = ()  # the last is this quest's, once it is over
    rewards: Rewards = Rewards()
    kept: tuple[Item, ...] = ()  # the `keep` items with which the heroes began this quest
    # The roster's name for each player whom this campaign has since named otherwise.
    overruled_names: tuple[Named, ...] = ()
    fit: Fit | None = None  # of this quest; None if it is played as written
    met: tuple[Named, ...] = ()  # this quest's monsters, in the order that the players met them
    journal: Journal = ()
    boon_deck: BoonDeck | None = None  # None until it has boons
    boons: tuple[TakenBoon, ...] = ()  # those of the party's members, in the order chosen

    @property
    def won(self) -> set[str]:
        """The ids of the plans that the party has won."""
        return {result.plan for result in self.results if result.won}


class BeginQuest(Command, tag="begin"):
    plan: QuestPlan
    seed: int
    fit: Fit | None = None
    again: bool = False  # the quest in progress, which must be in its first round


class ChangeParty(Command, tag="party"):
    party: tuple[Player, ...]
    away: tuple[str, ...] = ()


class SetRewards(Command, tag="rewards"):
    rewards: Rewards


class Show(Command, tag="show"):
    handout: Handout


class ChooseBoon(Command, tag="boon"):
    hero: str
    boon: str


CampaignCommand = Action | Ruling | ChooseBoon | BeginQuest | ChangeParty | SetRewards | Show
Stepped = tuple[Campaign, tuple[Event, ...]]


def new_campaign(
    plan: QuestPlan,
    position: Quest,
    party: tuple[Player, ...] = (),
    mid_round: bool = False,
    fit: Fit | None = None,
    rewards: Rewards | None = None,
    boon_deck: BoonDeck | None = None,
) -> Stepped:
    """A campaign whose first quest starts from `position`. The party defaults to its heroes."""
    position, fit = with_fit(position, fit)
    quest, events = start(position, mid_round)
    party = party or tuple(map(as_player, quest.heroes))
    campaign = Campaign(party, quest, plan.name, plan.id, kept=_kept_items(position), fit=fit)
    campaign = with_rewards(replace(campaign, boon_deck=boon_deck), rewards or Rewards())
    events = (did.QuestBegan(plan.name, plan.intro), *events)
    return _record(_with_heroes_of(campaign, quest), quest, events)


def advance(campaign: Campaign, command: CampaignCommand) -> Stepped:
    """The campaign after a command, and what happened. Raises QfcError if it is refused."""
    if isinstance(command, Action):  # no turn changes who is in the party
        return _record(campaign, *apply(campaign.quest, command))
    match command:
        case BeginQuest():
            return _begin(campaign, command)
        case ChangeParty():
            return _change_party(campaign, command)
        case SetRewards(rewards=rewards):
            return with_rewards(campaign, rewards), (did.RewardsChanged(*astuple(rewards)),)
        case Show():
            return _show(campaign, command.handout)
        case ChooseBoon():
            return _choose_boon(campaign, command)
        case _:
            friend = command.friend if isinstance(command, Join) else ""
            quest, events = apply(campaign.quest, command)
            return _record(_with_heroes_of(campaign, quest, events, friend), quest, events)


def next_position(campaign: Campaign, plan: QuestPlan, seed: int = 0) -> Quest:
    """The plan laid out for the party as it is now, with the items that it brings along."""
    position = lay_out(plan, campaign.party, seed, campaign.won)
    members = {player.id for player in campaign.party}
    retry = plan.id == campaign.plan and campaign.quest.outcome not in WINS
    for item in campaign.kept if retry else _kept_items(campaign.quest):
        if item.holder in members:
            position = with_item(position, item)
    if campaign.rewards.carry_over:
        # A quest that begins again has its own items anew.
        own = () if campaign.quest.outcome else {item.id for item in position.items}
        for item in (item for item in campaign.quest.items if item.id not in own):
            if item.holder in members and item.kind != "crown" and not item.keep:
                position = with_item(position, replace(item, id=position.unused_id("kept")))
    away = campaign.away
    return replace(
        position,
        creatures=tuple(replace(each, away=each.id in away) for each in position.creatures),
        items=tuple(
            replace(item, holder=None) if item.holder in away and position.is_needed(item) else item
            for item in position.items
        ),
    )


def may_begin_again(campaign: Campaign) -> bool:
    return campaign.quest.round == 1 and not campaign.quest.outcome


def with_rewards(campaign: Campaign, rewards: Rewards) -> Campaign:
    """A campaign that has no boons of its own gets the shipped ones when it first needs any."""
    rewards.check()
    if rewards.boons and campaign.boon_deck is None:
        campaign = replace(campaign, boon_deck=new_deck(campaign.quest.seed))
    return replace(campaign, rewards=rewards)


def boons_of(campaign: Campaign, hero: str) -> tuple[Boon, ...]:
    """Those that the hero with this id has chosen, in order."""
    deck = {boon.id: boon for boon in campaign.boon_deck.boons} if campaign.boon_deck else {}
    return tuple(deck[taken.boon] for taken in campaign.boons if taken.hero == hero)


def boons_owed(campaign: Campaign, hero: str) -> int:
    """How many the hero may yet choose: one for each win, whether they were there or not."""
    return _unchosen(campaign, hero) if boon_offer(campaign, hero) else 0


def boon_offer(campaign: Campaign, hero: str) -> tuple[Boon, ...]:
    """The boons of which the hero may choose one now. Empty if they have none to choose."""
    member = _member(campaign, hero)
    if member is None or campaign.boon_deck is None or _unchosen(campaign, hero) < 1:
        return ()
    return offer(campaign.boon_deck, member, len(boons_of(campaign, hero)))


def yet_to_choose(campaign: Campaign) -> list[Player]:
    """The heroes at the table who have a boon to choose. The absent choose when they are back."""
    if campaign.boon_deck is None:
        return []
    present = (hero for hero in campaign.party if hero.id not in campaign.away)
    return [hero for hero in present if boons_owed(campaign, hero.id)]


def check_party(party: tuple[Player, ...]) -> None:
    limits.check_count("players", len(party))
    limits.check_unique("players", (player.id for player in party))
    for player in party:
        player.check()


def _member(campaign: Campaign, id: str) -> Player | None:
    return next((player for player in campaign.party if player.id == id), None)


def _unchosen(campaign: Campaign, hero: str) -> int:
    earned = sum(result.boon for result in campaign.results)
    return earned - sum(taken.hero == hero for taken in campaign.boons)


def _choose_boon(campaign: Campaign, command: ChooseBoon) -> Stepped:
    """During a quest, the boon counts at once."""
    member, offered = _member(campaign, command.hero), boon_offer(campaign, command.hero)
    if member is None:
        raise Illegal(why.NOT_IN_PARTY.format(id=command.hero))
    if not offered:
        raise Illegal(why.NO_BOON_OWED.format(hero=member.name))
    boon = next((boon for boon in offered if boon.id == command.boon), None)
    if boon is None:
        names = ", ".join(boon.name for boon in offered)
        raise Illegal(why.NOT_ON_OFFER.format(hero=member.name, offered=names))
    quest = campaign.quest
    if not quest.outcome:
        creatures = (
            grown_in_play(each, boon) if each.id == member.id else each for each in quest.creatures
        )
        quest = replace(quest, creatures=tuple(creatures))
    campaign = replace(
        campaign,
        quest=quest,
        party=tuple(grown(each, boon) if each is member else each for each in campaign.party),
        boons=(*campaign.boons, TakenBoon(member.id, boon.id)),
    )
    return campaign, (did.BoonChosen(Named(member.id, member.name), boon.name),)


def _without_leavers_boons(campaign: Campaign) -> Campaign:
    """Whoever leaves the party leaves their growth behind, and chooses anew if they come back."""
    members = {player.id for player in campaign.party}
    boons = tuple(taken for taken in campaign.boons if taken.hero in members)
    return campaign if boons == campaign.boons else replace(campaign, boons=boons)


def _kept_items(quest: Quest) -> tuple[Item, ...]:
    heroes = {hero.id for hero in quest.heroes}
    return tuple(item for item in quest.items if item.keep and item.holder in heroes)


def with_item(position: Quest, item: Item) -> Quest:
    """It takes the place of an item with its id, or a Crown that of the Crown, if there is room."""
    others = [
        each
        for each in position.items
        if each.id != item.id and not each.kind == item.kind == "crown"
    ]
    replaces_crown = item.kind != "crown" and any(
        each.id == item.id and each.kind == "crown" for each in position.items
    )
    if replaces_crown:  # the quest cannot do without it
        return with_item(position, replace(item, id=position.unused_id(item.id)))
    if len(others) >= limits.RANGES["items"][1]:
        return position
    return replace(position, items=(*others, as_new(item)))


def _begin(campaign: Campaign, command: BeginQuest) -> Stepped:
    plan = command.plan
    if command.again and not (may_begin_again(campaign) and plan.id == campaign.plan):
        raise Illegal(why.NOT_AGAIN)
    if not (command.again or campaign.quest.outcome):
        raise Illegal(why.QUEST_NOT_OVER.format(quest=campaign.title))
    position, fit = with_fit(next_position(campaign, plan, command.seed), command.fit)
    quest, events = start(position)
    kept = _kept_items(position)
    campaign = replace(campaign, title=plan.name, plan=plan.id, kept=kept, fit=fit)
    campaign = replace(campaign, deeds=(), met=())
    events = (did.QuestBegan(plan.name, plan.intro, command.again), *events)
    return _record(_with_heroes_of(campaign, quest), quest, events)


def _change_party(campaign: Campaign, command: ChangeParty) -> Stepped:
    if not campaign.quest.outcome:
        raise Illegal(why.PARTY_IN_QUEST)
    check_party(command.party)
    away = tuple(player.id for player in command.party if player.id in command.away)
    if len(away) == len(command.party):
        raise BadRequest(NOBODY_AT_TABLE, "players")
    names = tuple(player.name for player in command.party if player.id not in away)
    campaign = replace(campaign, party=command.party, away=away)
    return _without_leavers_boons(campaign), (did.PartyChanged(names),)


def _show(campaign: Campaign, handout: Handout) -> Stepped:
    handout.check()
    heroes = {hero.id: Named(hero.id, hero.name) for hero in campaign.party}
    if handout.reader is not None and handout.reader not in heroes:
        raise Illegal(why.NO_SUCH_READER)
    shown = did.Shown(handout.title, handout.text, heroes.get(handout.reader or ""))
    return replace(campaign, journal=with_handout(campaign.journal, handout)), (shown,)


def _record(campaign: Campaign, quest: Quest, events: tuple[Event, ...]) -> Stepped:
    """The campaign with its quest in a new state."""
    deeds = tally(campaign.deeds, quest.players, events)
    journal = with_tells(campaign.journal, events, campaign.title)
    campaign = replace(campaign, quest=quest, deeds=deeds, journal=journal)
    return _conclude(campaign, quest.outcome, events) if quest.outcome else (campaign, events)


def _with_heroes_of(
    campaign: Campaign, quest: Quest, events: tuple[Event, ...] = (), friend: str = ""
) -> Campaign:
    """The campaign with the quest's heroes as its party.

    A hero who joins or leaves the quest joins or leaves the party, played by `friend`. A ruling on
    a name holds for the party too, while one on a stat stays behind in the quest.
    """
    members = {player.id: player for player in campaign.party}
    for event in events:
        if isinstance(event, did.Adjusted) and event.who.id in members:
            name = quest.creature(event.who.id).name
            if name != event.who.name:
                members[event.who.id] = replace(members[event.who.id], name=name)
    heroes = quest.heroes
    party = tuple(
        [members.get(hero.id) or replace(as_player(hero), friend=friend) for hero in heroes]
    )
    campaign = replace(
        campaign,
        party=campaign.party if party == campaign.party else party,  # storage goes by identity
        away=tuple([hero.id for hero in heroes if hero.away]),
    )
    return _without_leavers_boons(campaign) if len(party) < len(members) else campaign


def _conclude(campaign: Campaign, outcome: Outcome, events: tuple[Event, ...]) -> Stepped:
    """Adds the quest's result, and for its first win rewards the party."""
    life = power = 0
    won_before = campaign.won
    first_win = outcome in WINS and campaign.plan not in won_before
    boon = first_win and campaign.rewards.boons
    if boon:
        events = (*events, did.BoonsEarned())
    elif first_win:
        rewards, wins = campaign.rewards, 1 + len(won_before)
        life, power = rewards.life, 0 if wins % rewards.every else rewards.power
    if life or power:
        events = (*events, did.Rewarded(life, power))
    party = tuple(
        replace(
            player,
            life=limits.clamp("life", player.life + life),
            power=limits.clamp("power", player.power + power),
        )
        for player in campaign.party
    )
    rounds, deeds = campaign.quest.round, campaign.deeds
    result = Result(campaign.plan, campaign.title, outcome, rounds, deeds, life, power, boon)
    return replace(campaign, party=party, results=(*campaign.results, result)), events
