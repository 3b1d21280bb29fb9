"""A step from outside may decode and still be nonsense. These refuse it before a screen sees it."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import astuple, replace

from qfc.errors import BadRequest
from qfc.rules import events as did
from qfc.rules import limits
from qfc.rules.boons import check_boons
from qfc.rules.campaign import BeginQuest, Campaign, Result, check_party
from qfc.rules.checks import check_item
from qfc.rules.content import Item
from qfc.rules.creatures import ANYWHERE, Creature
from qfc.rules.deeds import Deeds
from qfc.rules.plans import QuestPlan
from qfc.rules.position import check_position
from qfc.rules.quest import Quest, Sighting
from qfc.rules.world import Zone
from qfc.storage.records import Record
from qfc.wording.refusals import campaign_files as refusals

Owner = TypeVar("Owner", Creature, Item, Zone)

LARGEST = 2**31 - 1
_TEXT_FIELDS = ("name", "zone", "tactic")  # of those that a ruling adjusts


def check_state(campaign: Campaign, passed: Campaign | None = None) -> None:
    """Checks all but its results, and what it shares with a state that has `passed` already."""
    quest = campaign.quest
    check_position(_without_passed(quest, passed.quest) if passed else quest)
    if any(each.zone == ANYWHERE for each in quest.creatures) or any(
        item.zone is None and item.holder is None for item in quest.items
    ):
        raise BadRequest(refusals.SOMETHING_IS_NOWHERE)
    if not quest.outcome:
        if not quest.turns:
            raise BadRequest(refusals.NOBODYS_TURN)
        if {each.id for each in campaign.party} != {each.id for each in quest.heroes}:
            raise BadRequest(refusals.PARTY_DIFFERS)
    elif not campaign.results or campaign.results[-1].outcome != quest.outcome:
        raise BadRequest(refusals.NO_RESULT)
    if not passed or campaign.party != passed.party:
        check_party(campaign.party)
    campaign.rewards.check()
    _check_boons(campaign, passed)
    if campaign.fit:
        campaign.fit.check()
    limits.check_name(campaign.title, "title")
    _check_deeds(campaign.deeds)
    if not passed or campaign.kept != passed.kept:
        for item in campaign.kept:
            check_item(item)
    if not passed or campaign.journal != passed.journal:
        for handout in campaign.journal:
            handout.check_limits()


def check_results(results: Iterable[Result]) -> None:
    for result in results:
        _check_deeds(result.deeds)
        _check_counts(result.rounds, result.life, result.power)


def check_record(record: Record, first: bool) -> None:
    if all(isinstance(event, did.WandSpent) for event in record.events):
        raise BadRequest(refusals.STEP_WITHOUT_EVENTS)
    if first != (record.order is None):
        raise BadRequest(refusals.STEP_WITHOUT_ORDER)
    begins = first or isinstance(record.order, BeginQuest)
    for events in (record.events, record.witnessed):
        places = [place for place, event in enumerate(events) if isinstance(event, did.QuestBegan)]
        if places != ([0] if begins else []):
            raise BadRequest(refusals.ORDER_AND_EVENTS_DISAGREE)
        for event in events:
            if isinstance(event, did.Adjusted):
                _check_changes(event.changes)


def check_attempt(record: Record, attempt: int, parents_attempt: int) -> None:
    """The story finds a step's quest among the results by counting beginnings."""
    for events in (record.events, record.witnessed):
        begun = sum(isinstance(event, did.QuestBegan) and not event.again for event in events)
        if attempt != parents_attempt + begun:
            raise BadRequest(refusals.RESULTS_DISAGREE)


def check_plan(plan: QuestPlan) -> None:
    """A plan may be unfinished: it is checked in full when its quest begins."""
    plan.check_limits()


def _without_passed(quest: Quest, passed: Quest) -> Quest:
    """Leaves out the triggers, effects and sightings that are as before: they cost the most."""
    items = {item.id: item for item in passed.items}
    seen = {sighting.zone: sighting.items for sighting in passed.seen}
    return replace(
        quest,
        creatures=_without_same(quest.creatures, passed.creatures, ("triggers",), ("side",)),
        items=_without_same(quest.items, passed.items, ("triggers", "effects"), ("kind", "type")),
        zones=_without_same(quest.zones, passed.zones, ("triggers",)),
        triggers=() if quest.triggers == passed.triggers else quest.triggers,
        seen=tuple(
            Sighting(zone, ())
            if found == seen.get(zone)
            else Sighting(zone, tuple(item for item in found if item != items.get(item.id)))
            for zone, found in map(astuple, quest.seen)
        ),
    )


def _without_same(
    owners: tuple[Owner, ...],
    passed: tuple[Owner, ...],
    lists: tuple[str, ...],
    nature: tuple[str, ...] = (),
) -> tuple[Owner, ...]:
    """Empties the `lists` of each that had the same. Its `nature` decides what they may hold."""
    key, emptied = attrgetter(*lists, *nature), dict.fromkeys(lists, ())
    before = {owner.id: key(owner) for owner in passed}
    return tuple(
        replace(owner, **emptied) if before.get(owner.id) == key(owner) else owner
        for owner in owners
    )


def _check_changes(changes: Iterable[did.Change]) -> None:
    for change in changes:
        if change.field not in _TEXT_FIELDS and str in (type(change.before), type(change.after)):
            raise BadRequest(refusals.TEXT_FOR_A_NUMBER)


def _check_boons(campaign: Campaign, passed: Campaign | None) -> None:
    deck = campaign.boon_deck.boons if campaign.boon_deck else ()
    if not passed or campaign.boon_deck != passed.boon_deck:
        check_boons(deck, 2 * limits.MOST_BOONS)  # its adventure's, and the shipped ones
    if not {taken.boon for taken in campaign.boons} <= {boon.id for boon in deck}:
        raise BadRequest(refusals.UNKNOWN_BOON)


def _check_deeds(all_deeds: Iterable[Deeds]) -> None:
    for deeds in all_deeds:
        _check_counts(deeds.damage, deeds.kills, deeds.deaths, deeds.finds, deeds.crownings)


def _check_counts(*counts: int) -> None:
    for count in counts:
        limits.check_range("a tally", count, 0, LARGEST)
