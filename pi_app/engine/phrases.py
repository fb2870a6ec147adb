"""Everything that the cabinet can say, for rendering ahead of time."""

import ast
from collections.abc import Iterator
from pathlib import Path

from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.tiles.tasks import spoken_phrases
from pi_app.games.small_world.rules.world import SCENE_OF, SCENES
from pi_app.games.small_world.scenes.emblems import title_of
from pi_app.views.cast import ANIMALS, name_of, team_name_of
from pi_app.views.words import LARGEST_SPOKEN_NUMBER, spoken


def all_phrases() -> list[str]:
    buzzers = range(1, len(ANIMALS) + 1)
    return sorted(
        {
            *_marked_phrases(),
            *spoken_phrases(),
            *map(str, range(LARGEST_SPOKEN_NUMBER + 1)),
            *map(name_of, buzzers),
            *map(team_name_of, buzzers),
            *map(title_of, SCENES),
            *map(Gallery().label, SCENE_OF),
        }
    )


def _marked_phrases() -> Iterator[str]:
    for path in Path(__file__).parents[1].rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name(spoken.__name__), [ast.Constant(str(phrase))]):
                    yield phrase
