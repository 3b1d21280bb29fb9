from tests.factories import CampaignFactory
from tests.ui.hands import buttons, click, dialog, words
from tests.ui.setup.typing_in import fill


def test_who_plays_a_ready_made_hero_is_asked_as_they_join(window, shell, library):
    shell.open(game := CampaignFactory.create(library=library))
    shell.go("previously")
    before = {player.id for player in library.roster.all()}
    click(window, next(name for name in buttons(window) if name.startswith("Somebody joins")))
    click(joining := dialog(window), "Ulf")
    click(dialog(joining), "Cancel")
    assert not buttons(joining)["Ulf"].isChecked()
    click(joining, "Wren")
    fill(asking := dialog(joining), "Played by", " Ana ")
    click(asking, "Join the party")
    assert not joining.isVisible()
    assert "Joins tonight · Ana" in words(window)
    assert shell.screen.settle()
    (wren,) = (player for player in library.roster.all() if player.id not in before)
    assert (wren.name, wren.friend, game.campaign.party[-1].friend) == ("Wren", "Ana", "Ana")
