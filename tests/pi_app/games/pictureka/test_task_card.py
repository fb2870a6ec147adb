import pygame
from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.easel import Easel
from pi_app.display.drawing.pictures import Pictures
from pi_app.games.pictureka import ASSETS
from pi_app.games.pictureka.stage.painter import TilePainter
from pi_app.views.view import Countdown, View
from tests.pi_app.display.samples import PLAYERS, TILES


def test_a_long_translation_leaves_the_sign_large(display, monkeypatch):
    sides = {}
    monkeypatch.setattr(Easel, "get", lambda *_, **__: None)
    monkeypatch.setattr(
        Canvas, "picture", lambda _, name, box: sides.update({name: box.fitted().w})
    )
    pictures = Pictures(Gallery(assets={"pictureka": ASSETS})).for_game("pictureka")
    stage = replace(TILES, colour="green", task="tools", sign="sign")

    def side_in(code):
        canvas = Canvas(pygame.Rect(0, 0, 1280, 720), pictures.in_language(code), 1920, 1920)
        view = View("", countdown=Countdown(9, 30), scores=PLAYERS)
        TilePainter(stage, Easel()).draw(canvas, view, 0)
        return sides["sign"]

    assert side_in("es") > 0.8 * side_in("en")
