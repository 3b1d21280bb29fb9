"""How one round gives way to the next."""

from msgspec.structs import replace

from qfc import dice
from qfc.rules import limits, sight, triggers
from qfc.rules.creatures import Creature
from qfc.rules.draft import Draft
from qfc.rules.endings import check_end
from qfc.rules.events import BoostEnded, Recovered, RoundBegan, SatOut, StunsLifted, Woke


def next_round(draft: Draft) -> None:
    """Goes on from a round's last turn, and has the party see what the new round brings."""
    before = draft.quest
    advance_rounds(draft)
    if draft.effects_run:
        sight.look_after_effects(draft, before)
    elif Woke in map(type, draft.events):
        sight.look(draft)


def advance_rounds(draft: Draft, empty_rounds: int = 0) -> None:
    """Ends rounds and begins new ones until somebody has a turn or the quest is over.

    `empty_rounds` counts those that have just gone by with no turn in them.
    """
    while not draft.quest.turns and not check_end(draft, round_over=True):
        stuck = empty_rounds >= limits.EMPTY_ROUNDS
        draft.quest = replace(draft.quest, round=draft.quest.round + 1)
        for creature in draft.quest.creatures:
            if creature.stunned or creature.stunned_next:
                stunned = creature.stunned_next and not stuck
                draft.change(creature, stunned=stunned, stunned_next=False)
        begin_round(draft, stuck)
        empty_rounds += 1


def begin_round(draft: Draft, stuck: bool = False) -> None:
    """Wakes and heals, fires the round's triggers unless play is `stuck`, and draws the turns."""
    opening = len(draft.events)
    if stuck:
        draft.tell(StunsLifted())
    _refresh_creatures(draft)
    if not stuck:
        triggers.fire_round(draft)
    over = bool(draft.effects_run) and check_end(draft)
    if not over:
        _draw_turns(draft)
    empty = not over and not draft.quest.turns
    draft.events.insert(opening, RoundBegan(draft.quest.round, empty))


def _refresh_creatures(draft: Draft) -> None:
    monsters_heal = "lasting_wounds" not in draft.quest.house_rules
    for creature in draft.quest.creatures:
        if creature.unconscious:
            creature = draft.change(creature, unconscious=False, health=(creature.life + 3) // 4)
            draft.tell(Woke(creature.named, creature.health))
        elif creature.life > creature.health > 0 and monsters_heal and creature.side == "monster":
            draft.put(replace(creature, health=creature.life))
            draft.tell(Recovered(creature.named, creature.health, creature.life))
        if creature.boosts:
            _end_boosts(draft, creature)
        if creature.stunned and creature.standing:
            draft.tell(SatOut(creature.named))


def _end_boosts(draft: Draft, creature: Creature) -> None:
    round = draft.quest.round
    ended = [boost for boost in creature.boosts if boost.until and boost.until < round]
    if ended:
        draft.change(creature, boosts=tuple(each for each in creature.boosts if each not in ended))
    if creature.standing:
        for boost in ended:
            draft.tell(BoostEnded(creature.named, boost.stat, boost.by))


def _draw_turns(draft: Draft) -> None:
    """Each creature draws its own lots, so a hidden monster never shows in the others' order."""
    quest = draft.quest
    with_bonuses = {item.holder for item in quest.items if item.bonus}
    speeds = {}
    for creature in quest.creatures:
        if creature.health and not creature.away and not creature.stunned:
            is_plain = creature.id not in with_bonuses and not creature.boosts
            speeds[creature.id] = creature.speed if is_plain else quest.stat(creature, "speed")
    draft.quest = replace(quest, turns=dice.mingled(speeds, quest.seed, "turns", quest.round))
