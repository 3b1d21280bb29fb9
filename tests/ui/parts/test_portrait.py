import random

import pytest
from PySide6.QtGui import QImage

from qfc.errors import BadRequest
from qfc.services.library import PORTRAIT_BYTES
from qfc.ui.parts.portrait import SIDE, read_portrait
from tests.ui.hands import click, dialog, words


def picture(path, width, height, format=QImage.Format.Format_RGB32):
    image = QImage(width, height, format)
    image.fill(1)
    assert image.save(str(path))
    return path


def give(window, button, path):
    click(window, button)
    chooser = dialog(window)
    chooser.focusWidget().setText(str(path))
    chooser.accept()


def test_a_photo_is_stored_small_and_square_and_can_be_removed(window, shell, library, tmp_path):
    shell.go("bestiary")
    give(window, "Portrait…", picture(tmp_path / "wide.jpg", 1200, 600))
    click(window, "Save")
    stored = library.portrait(library.bestiary.all()[0].portrait)
    assert QImage.fromData(stored).size().toTuple() == (SIDE, SIDE)
    click(window, "Remove the portrait")
    click(window, "Save")
    assert library.bestiary.all()[0].portrait is None


def test_a_file_that_is_no_picture_is_explained(window, shell, tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    shell.go("players")
    give(window, "Choose a portrait", tmp_path / "notes.png")
    assert "notes.png cannot be read as a picture" in words(window)


def test_even_deep_noise_fits_the_library(tmp_path):
    noise = random.Random(1).randbytes(SIDE * SIDE * 8)
    QImage(noise, SIDE, SIDE, QImage.Format.Format_RGBA64).save(str(tmp_path / "noise.png"))
    assert len(read_portrait(tmp_path / "noise.png")) <= PORTRAIT_BYTES


def test_a_picture_with_the_wrong_ending_is_read(tmp_path):
    misnamed = picture(tmp_path / "face.png", 40, 60).rename(tmp_path / "face.jpg")
    assert QImage.fromData(read_portrait(misnamed)).size().toTuple() == (40, 40)


def test_huge_files_are_refused_by_their_size(tmp_path):
    with (tmp_path / "heavy.png").open("wb") as file:
        file.truncate(40_000_001)
    with pytest.raises(BadRequest, match="larger than 40 MB"):
        read_portrait(tmp_path / "heavy.png")
    with pytest.raises(BadRequest, match="8,000 × 8,000 pixels"):
        read_portrait(picture(tmp_path / "vast.png", 8000, 8000, QImage.Format.Format_Mono))
