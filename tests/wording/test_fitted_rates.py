import pytest

from qfc.rules.fits import Fit, Scale
from qfc.wording.fits import fitted_range, star_note


@pytest.mark.parametrize(
    ("rates", "brief", "note"),
    [
        ((0.7,), "70%", ""),
        ((0.71, 0.69), "69–71%", ""),
        ((0.7, 0.997), "70% to >99%*", "* Still too easy"),
        ((0.3, 0.7), "30–70%*", "* Still too hard"),
        ((0.3, 0.9), "30–90%*", "* The closest found"),
    ],
)
def test_a_row_of_rates_says_which_way_it_misses(rates, brief, note):
    fits = [Fit("fair", Scale(), 1, rate) for rate in rates]
    assert (fitted_range(fits), star_note(fits)) == (brief, note)
