import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.tile_set import tile_set


def written(folder, *options):
    result = CliRunner().invoke(main, ["kit", "--out", str(folder), "--seed", "7", *options])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="session")
def kit(tmp_path_factory):
    return written(tmp_path_factory.mktemp("kit"))


@pytest.fixture(scope="session")
def one_sided_kit(tmp_path_factory):
    return written(tmp_path_factory.mktemp("kit"), "--single-sided", "--paper", "letter")


@pytest.fixture(scope="session")
def tiles():
    return tile_set(new_code(7, "crowded", Gallery()), Gallery())
