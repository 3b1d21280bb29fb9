from collections import deque

import pytest
from msgspec.structs import replace

from qfc.rules.content import Damage, Trigger
from qfc.rules.fits import TARGETS, with_fit
from qfc.rules.goals import Reach, Survive
from qfc.rules.plans import lay_out
from qfc.services.preparing.stand_ins import stand_ins, wins_before
from qfc.tactics.fitting import search_fit
from qfc.tactics.odds import foresee
from tests.factories import PlanFactory
from tests.tactics.positions import PLAYERS, STORM_COURT


def last(reports):
    return deque(reports, maxlen=1).pop()


@pytest.mark.parametrize(("level", "heroes"), [("easy", 1), ("fair", 2), ("deadly", 2)])
def test_a_fit_holds_on_dice_that_it_never_saw(level, heroes):
    position = lay_out(STORM_COURT, PLAYERS[:heroes])
    reports = list(search_fit(position, level))
    fit = reports[-1].fit
    assert fit.on_target
    assert fit.written < 0.35
    fresh = last(foresee(with_fit(position, fit)[0], 300))
    assert fresh.win_rate == pytest.approx(TARGETS[level], abs=0.1)
    progress = [report.progress for report in reports]
    assert (progress, progress[-1]) == (sorted(progress), 1)


def test_harmful_effects_are_eased_only_if_they_must_be():
    def fit_with_storm(amount):
        storm = Trigger("round", (Damage(amount, on="players"),), round=2)
        plan = replace(STORM_COURT, goal=Survive(3), triggers=(storm,))
        return last(search_fit(lay_out(plan, PLAYERS[:1]), "fair", games=96)).fit

    assert fit_with_storm(1).scale.harm == 1
    assert fit_with_storm(30).scale.harm < 1
    assert fit_with_storm(30).fitted > 0.5


def test_a_quest_that_no_numbers_can_change_is_left_alone_and_said_not_to_fit():
    plan = replace(STORM_COURT, monsters=(), bearer=None, goal=Survive(1))
    fit = last(search_fit(lay_out(plan, PLAYERS), "fair")).fit
    assert (fit.on_target, fit.changes, fit.fitted) == (False, (), 1)


def test_stand_ins_have_won_the_shortest_road():
    ford = PlanFactory.build(id="ford", on_win=("grove",), on_loss=("cells",))
    grove, cells = (PlanFactory.build(id=id, on_win=("tower",)) for id in ("grove", "cells"))
    plans = [
        ford,
        grove,
        cells,
        PlanFactory.build(id="tower", on_win=()),
        PlanFactory.build(id="x"),
    ]
    assert [wins_before(plan, plans) for plan in plans] == [
        (),
        ("ford",),
        (),
        ("ford", "grove"),
        (),
    ]
    first = stand_ins(6, wins=3)[0]
    assert (first.life, first.power) == (PLAYERS[0].life + 6, PLAYERS[0].power + 1)


def test_a_quest_that_is_far_too_easy_gets_no_giant_for_a_few_points():
    (troll, *_), (*_, goal) = STORM_COURT.monsters, STORM_COURT.world.zones
    plan = replace(STORM_COURT, monsters=(troll,), bearer=0, goal=Reach(goal.id))
    for seed in range(3):
        fit = last(search_fit(lay_out(plan, PLAYERS), "fair", seed, games=96)).fit
        assert not fit.on_target
        assert fit.scale.life < 10


@pytest.mark.parametrize(("seed", "most_life"), [(0, 1), (2, 50), (4, 1)])
def test_a_miss_keeps_the_real_gain_but_not_the_numbers_that_were_only_lucky(seed, most_life):
    """Once the troll kills with one blow, the bots win five games in six whatever its numbers."""
    (troll, *_), (*_, goal) = STORM_COURT.monsters, STORM_COURT.world.zones
    plan = replace(STORM_COURT, monsters=(troll,), bearer=0, goal=Reach(goal.id))
    fit = last(search_fit(lay_out(plan, PLAYERS[:2]), "fair", seed)).fit
    assert not fit.on_target
    assert fit.fitted < 0.95
    assert max(change.fitted for change in fit.changes) < 400
    assert fit.scale.life <= most_life
