"""What holds in every game, whatever the house rules and the rulings."""

from itertools import combinations, takewhile
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from msgspec.structs import replace

from qfc.errors import Illegal
from qfc.rules import (
    Action,
    Attack,
    Collect,
    Drop,
    Move,
    Ruling,
    Use,
    apply,
    legal_actions,
    preview,
    read_action,
    read_position,
    read_ruling,
    start,
)
from qfc.rules import commands as do
from qfc.rules import events as did
from qfc.rules.commands import Give, Wait
from qfc.rules.goals import Crowning
from qfc.rules.house_rules import HouseRule
from qfc.rules.quest import Outcome
from qfc.rules.world import Direction
from tests.rules import invented
from tests.rules.games import house_rules, random_game, random_games, seeds

COMBINATIONS = [each for n in range(10) for each in combinations(get_args(HouseRule), n)]
any_games = random_games | invented.invented_games


def through_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def assert_sound(quest):
    zones, cast = {zone.id for zone in quest.zones}, {each.id: each for each in quest.creatures}
    for each in quest.creatures:
        assert 0 <= each.health <= each.life
        assert each.zone in zones
        assert not (each.dead and (each.stunned or each.stunned_next or quest.carried_by(each.id)))
    for item in quest.items:
        assert (item.zone in zones and item.holder is None) or (
            item.zone is None and item.holder in cast
        )
        assert item.charges != 0
    crowning = isinstance(quest.goal, Crowning)
    assert crowning <= [item.kind for item in quest.items].count("crown") <= 1
    assert all(cast[id].health and not (cast[id].away or cast[id].stunned) for id in quest.turns)
    assert bool(quest.turns) != bool(quest.outcome)
    if not quest.outcome:
        assert any(not hero.dead and not hero.away for hero in quest.heroes)
        assert not crowning or any(not monster.dead for monster in quest.monsters)
        assert legal_actions(quest)


@given(any_games)
def test_every_state_is_sound(steps):
    for step in steps:
        assert_sound(step.after)
        assert step.events


def test_all_512_combinations_of_house_rules_play_soundly():
    assert len(set(COMBINATIONS)) == 512
    for seed, rules in enumerate(COMBINATIONS):
        for step in random_game(seed, rules, 15, rulings=0):
            assert step.after.house_rules == rules
            assert_sound(step.after)


def test_random_games_reach_every_command_event_and_ending():
    games = [random_game(n, rules, 100) for n, rules in enumerate(COMBINATIONS[::2])]
    games += [invented.random_game(n, rules, 60) for n, rules in enumerate(COMBINATIONS[::3])]
    steps = [step for game in games for step in game]
    never_played = {*get_args(Action), *get_args(Ruling)} - {type(step.command) for step in steps}
    assert not never_played, "see random_ruling in tests/rules/games.py, or legal_actions"
    assert {step.after.outcome for step in steps} == {None, *get_args(Outcome)}
    of_campaigns = {did.QuestBegan, did.Rewarded, did.PartyChanged, did.RewardsChanged, did.Shown}
    of_campaigns |= {did.BoonsEarned, did.BoonChosen}
    of_witnesses = {did.Wounded, did.Appeared, did.Left}
    told = {type(event) for step in steps for event in step.events}
    assert told == set(get_args(did.Event)) - of_campaigns - of_witnesses


@given(any_games)
def test_every_state_is_a_position_that_starts_as_itself(steps):
    for step in steps:
        assert start(read_position(through_json(step.after))) == (step.after, ())


@given(any_games)
def test_commands_and_events_survive_json(steps):
    for _, command, _, events in steps:
        read = read_action if isinstance(command, Action) else read_ruling
        assert read(through_json(command)) == command
        assert msgspec.convert(through_json(events), tuple[did.Event, ...]) == events


@given(any_games)
def test_the_legal_actions_are_exactly_those_that_apply_accepts(steps):
    for quest, *_ in steps[::6]:
        cast, items = [each.id for each in quest.creatures], [each.id for each in quest.items]
        legal = legal_actions(quest)
        assert len(legal) == len(set(legal))
        accepted = set()
        candidates = [
            *map(Move, get_args(Direction)),
            *map(Attack, cast),
            *map(Collect, items),
            *map(Drop, items),
            *(Use(item, target) for item in items for target in cast),
            *(Give(item, target) for item in items for target in cast),
            Wait(),
        ]
        assert not items or set(map(type, candidates)) == set(get_args(Action))
        for action in candidates:
            try:
                apply(quest, action)
            except Illegal:
                continue
            accepted.add(action)
        assert accepted == set(legal)


@given(any_games)
def test_a_preview_is_the_result_up_to_the_next_round(steps):
    for quest, action, _, events in steps:
        if isinstance(action, Action):
            foreseen = preview(quest, action)
            if foreseen.by_chance:
                luck = {"coin" if isinstance(action, Use) else "won": True}
                _, events = apply(quest, replace(action, **luck))
            turn = takewhile(lambda event: not isinstance(event, did.RoundBegan), events)
            turn = tuple(turn)
            if len(quest.turns) == 1 and turn[:-1] == foreseen.events:  # the round's end decided it
                assert isinstance(turn[-1], did.QuestEnded)
            else:
                assert foreseen.events == turn


@given(any_games)
def test_every_change_of_health_is_told_with_its_numbers(steps):
    for before, _, after, events in steps:
        health = {each.id: each.health for each in before.creatures}
        for event in events:
            match event:
                case did.Damaged() | did.Healed() | did.Recovered():
                    assert event.before == health[event.who.id]
                    health[event.who.id] = event.after
                case did.Revived() | did.Woke():
                    health[event.who.id] = event.health
                case did.Summoned() | did.Joined():
                    health[event.who.id] = after.creature(event.who.id).life
                case did.Adjusted():
                    told = {change.field: change.after for change in event.changes}
                    health[event.who.id] = told.get("health", health[event.who.id])
        assert all(health.get(each.id, each.health) == each.health for each in after.creatures)


@given(seeds, house_rules)
def test_a_ruling_never_disturbs_anybody_elses_turns(seed, rules):
    for before, ruling, after, _ in random_game(seed, rules, rulings=0.7):
        if isinstance(ruling, Action | do.Skip | do.Reorder) or after.outcome:
            continue
        target = getattr(ruling, "target", None)
        others = tuple(id for id in before.turns if id != target)
        if after.round == before.round:
            assert after.turns in (before.turns, others)
        else:
            assert others == ()


@given(any_games)
def test_a_new_round_gives_everyone_who_can_act_their_speed_in_turns(steps):
    for before, _, after, _ in steps:
        if after.round > before.round:
            for each in after.creatures:
                acts = each.standing and not each.stunned
                speed = after.stat(each, "speed")
                assert after.turns.count(each.id) == (speed if acts and not after.outcome else 0)


@given(any_games)
def test_repeating_a_step_repeats_its_luck(steps):
    for before, command, after, events in steps:
        assert apply(before, command) == (after, events)


def test_values_cannot_be_changed():
    quest = random_game(0)[0].before
    for value in (quest, quest.creatures[0], quest.items[0], quest.zones[0]):
        with pytest.raises(AttributeError, match="immutable"):
            setattr(value, value.__struct_fields__[0], None)
