"""d74b9c8 printed this code from `muddled`, passing over its `.jfif` files."""

import shutil
from pathlib import Path

from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.tile_set import tile_set
from tests.pi_app.games.pictureka.test_frozen import whole_kit

FOLDER = Path(__file__).parent / "d74b9c8" / "muddled"
CODE, KIT = "W4DCGV", "d72443971902220c"


def pictures_on(code, gallery):
    tiles = tile_set(code, gallery)
    faces = (tiles.face(tile, flipped) for tile in range(1, 10) for flipped in (False, True))
    return {placed.picture for face in faces for placed in face}


def test_its_code_gives_the_same_tiles_while_new_ones_have_every_picture():
    gallery = Gallery(FOLDER)
    assert whole_kit(tile_set(CODE, gallery)) == KIT
    assert {"own_dog", "own_jo", "own_rex"} <= pictures_on(new_code(7, "roomy", gallery), gallery)


def test_a_new_code_never_takes_the_place_of_its_code(tmp_path):
    shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
    with (tmp_path / "Jo.jfif").open("ab") as photo:
        photo.write(b"728")  # with this, the two fingerprints are the same
    gallery = Gallery(tmp_path)
    assert new_code(7, "roomy", gallery) != CODE
    assert whole_kit(tile_set(CODE, gallery)) == KIT


def test_a_folder_that_it_found_full_is_still_good(tmp_path):
    for number in range(36):
        shutil.copy(FOLDER / "Rex.png", tmp_path / f"{number}.png")
    shutil.copy(FOLDER / "Jo.jfif", tmp_path)
    gallery = Gallery(tmp_path)
    assert len(gallery.photos) == 36
    assert "room for 36" in gallery.family.passed_over[tmp_path / "Jo.jfif"]
