"""A step from outside may decode and still be nonsense. These refuse it before a screen sees it."""

from collections.abc import Iterable

from qfc.errors import BadRequest
from qfc.rules import events as did
from qfc.rules import limits
from qfc.rules.boons import check_boons
from qfc.rules.campaign import BeginQuest, Campaign, Result, check_party
from qfc.rules.checks import check_item
from qfc.rules.creatures import ANYWHERE
from qfc.rules.deeds import Deeds
from qfc.rules.plans import QuestPlan
from qfc.rules.position import check_position
from qfc.storage.records import Record
from qfc.wording.refusals import campaign_files as refusals

LARGEST = 2**31 - 1
_TEXT_FIELDS = ("name", "zone", "tactic")  # of those that a ruling adjusts


def check_state(campaign: Campaign) -> None:
    """Checks all but its results, which many states share."""
    quest = campaign.quest
    check_position(quest)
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
    check_party(campaign.party)
    campaign.rewards.check()
    _check_boons(campaign)
    if campaign.fit:
        campaign.fit.check()
    limits.check_name(campaign.title, "title")
    _check_deeds(campaign.deeds)
    for item in campaign.kept:
        check_item(item)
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


def _check_changes(changes: Iterable[did.Change]) -> None:
    for change in changes:
        if change.field not in _TEXT_FIELDS and str in (type(change.before), type(change.after)):
            raise BadRequest(refusals.TEXT_FOR_A_NUMBER)


def _check_boons(campaign: Campaign) -> None:
    deck = campaign.boon_deck.boons if campaign.boon_deck else ()
    check_boons(deck, 2 * limits.MOST_BOONS)  # its adventure's, and the shipped ones
    if not {taken.boon for taken in campaign.boons} <= {boon.id for boon in deck}:
        raise BadRequest(refusals.UNKNOWN_BOON)


def _check_deeds(all_deeds: Iterable[Deeds]) -> None:
    for deeds in all_deeds:
        _check_counts(deeds.damage, deeds.kills, deeds.deaths, deeds.finds, deeds.crownings)


def _check_counts(*counts: int) -> None:
    for count in counts:
        limits.check_range("a tally", count, 0, LARGEST)
