"""A game's own pictures, sounds, clips and labels."""

import dataclasses

import pytest
from PIL import Image

from pi_app.content.gallery import Gallery
from pi_app.display.big.messages import PackedView, line_of, message_in
from pi_app.display.drawing.pictures import Pictures
from pi_app.plugin import Effect, Picture, View
from tests.pi_app.conftest import Television
from tests.pi_app.plugin import probe

DISC = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
    '<circle cx="4.5" cy="4.5" r="3" fill="#ff00ff"/></svg>'
)


@pytest.fixture
def assets(tmp_path):
    for name in ("pictures", "outlines", "sounds", "voice"):
        (tmp_path / "assets" / name).mkdir(parents=True)
    folder = tmp_path / "assets"
    for name in ("pink-disc", "fox"):
        (folder / "pictures" / f"{name}.svg").write_text(DISC)
    Image.new("P", (30, 20)).save(folder / "pictures" / "slab.png")
    Image.new("L", (120, 120), 255).save(folder / "outlines" / "slab.png")
    (folder / "labels.txt").write_text("slab: paving stone\n")
    for name in ("sounds/gong.wav", "sounds/win.ogg", "voice/Hello there!.wav", "voice/start.ogg"):
        (folder / name).touch()
    return folder


@pytest.fixture
def gallery(assets):
    return Gallery(assets={"probe": assets})


def test_a_games_pictures_are_its_own(gallery, assets):
    own = gallery.for_game("probe")
    assert ("pink-disc" in own, "pink-disc" in gallery) == (True, False)
    assert own.colour("fox") == assets / "pictures" / "fox.svg" != gallery.colour("fox")
    assert own.colour("owl") == gallery.colour("owl")
    assert [own.label(name) for name in ("pink-disc", "slab")] == ["pink disc", "paving stone"]


def test_the_oled_uses_an_outline_if_there_is_one_or_else_the_edges(gallery):
    own = gallery.for_game("probe")
    assert own.outline("slab", 40).getextrema() == (255, 255)
    ring = own.outline("pink-disc", 40)
    assert ring.getbbox() == pytest.approx((6, 6, 34, 34), abs=1)
    assert ring.getpixel((20, 20)) == 0


def test_the_lobby_shows_each_games_own_picture(make_table, games, assets):
    game = dataclasses.replace(probe.PROBE, picture="pink-disc", assets=assets)
    table = make_table(games={"probe": game})
    assert (table.view.figure, table.faults) == (Picture("probe/pink-disc"), [])


def test_the_big_screen_draws_the_views_games_picture(display, gallery):
    tv = Television(Pictures(gallery), (480, 270))
    for game, is_pink in (("probe", True), ("", False)):
        tv.show(View("", Picture("fox"), game=game))
        assert (tv.surface.get_at(tv.area.center) == (255, 0, 255)) is is_pink


def test_its_sounds_and_clips_come_first_while_it_is_played(make_table, games, assets):
    table = make_table(games={**games, "probe": dataclasses.replace(probe.PROBE, assets=assets)})
    table.start("Probe")
    host = table.daemon.host.step.host
    for effect in ("gong", Effect.WIN, Effect.TICK):
        host.sound(effect)
    host.say("hello there", "Start", "Fox", "Get ready!", "No clip says this")
    table.wait(0.1)
    assert list(table.mixer.played)[-3:] == [
        assets / "sounds" / "gong.wav",
        assets / "sounds" / "win.ogg",
        Effect.TICK.path,
    ]
    table.wait(5)
    spoken = [f"{clip.parents[2].name}/{clip.name}" for clip in table.mixer.spoken][-2:]
    assert spoken == ["pi_app/fox.opus", "pictureka/get-ready.opus"]
    assert [clip.parent for clip in table.mixer.spoken][-4:-2] == [assets / "voice"] * 2


def test_a_familys_clip_comes_before_the_games(assets, tmp_path):
    (tmp_path / "family" / "clips").mkdir(parents=True)
    (tmp_path / "family" / "clips" / "hello there.mp3").touch()
    gallery = Gallery(tmp_path / "family", {"probe": assets}).for_game("probe")
    assert gallery.clip("Hello there!").suffix == ".mp3"


def test_a_stage_that_cannot_cross_to_the_screen_leaves_the_prompt():
    view = View("Look", probe.Figure(), stage=probe.Stage(lambda: 1), game="probe")
    arrived, failure = message_in(line_of(PackedView.of(view))).unpack()
    assert arrived == View("Look", game="probe")
    assert "pickle" in failure
