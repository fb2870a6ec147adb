from functools import cache

from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import assets_of, installed_games


@cache
def _gallery():
    return Gallery(assets=assets_of(installed_games()))


def clip_of(phrase, folder=None):
    return (Gallery(folder) if folder else _gallery()).clip(phrase)
