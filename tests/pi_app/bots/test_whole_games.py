"""Bots finish 200 games of each, on bouncing switches. Each record must agree with the display."""

import random

import pytest
from PIL import ImageChops

from pi_app.content.gallery import Gallery
from pi_app.display.oled import paint
from pi_app.engine.discovery import installed_games
from pi_app.engine.replay import replay_file
from pi_app.games.pictureka.tiles.code import new_code
from wiring.config import Config, Pictures, Servos

GAMES_A_BATCH = 10
BATCHES = [0, *(pytest.param(batch, marks=pytest.mark.long) for batch in range(1, 20))]
CARDS = ["Your box", "Your box", "On screen", "Printed kit"]


def pictureka_options(dice):
    options = {
        "Cards": dice.choice(CARDS),
        "Colours": dice.choice(["All three", "All three", "Blue only"]),
        "Wins": dice.choice("1236"),
        "Teams": dice.choice(["No teams", "No teams", "Two teams"]),
    }
    if options["Colours"] == "All three":
        options["Timer"] = dice.choice(["10", "30"])
        options["Auction"] = dice.choice(["Once round", "Open"])
        options["Dice"] = dice.choice(["Cabinet rolls", "Real dice"])
    if dice.random() < 0.3:
        options["Help"] = dice.choice(["More time", "Find fewer", "Head start", "Keep wins"])
    return options


def small_world_options(dice):
    return {
        "Cards": dice.choice(CARDS),
        "Teams": dice.choice(["Two teams", "Two teams", "Gentle game"]),
        "Length": dice.choice(["Short", "Normal", "Long"]),
    }


@pytest.mark.parametrize("batch", BATCHES)
@pytest.mark.parametrize(
    ("game", "options"), [("Pictureka!", pictureka_options), ("Small World", small_world_options)]
)
def test_the_record_agrees_with_the_final_display(make_table, tmp_path, game, options, batch):
    games, gallery, path = installed_games(), Gallery(), tmp_path / "game.jsonl"
    for seed in range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH):
        dice = random.Random(seed)
        servos = Servos(driver=dice.choice(["pca9685", "none"]))
        config = Config(servos=servos, pictures=Pictures(kit=new_code(batch, "busy", gallery)))
        table = make_table(config, seed=seed, big_screen=True, games=games)
        table.start(game, players=dice.randint(2, 6), options=options(dice))
        table.finish_game()
        table.wait(3)

        path.write_text("\n".join(table.record))
        standing, view = replay_file(path, games, gallery).record.standing, table.view
        assert standing.over
        assert standing.scores == tuple(score.points for score in view.scores)
        assert standing.winners == tuple(n for n, s in enumerate(view.scores, 1) if s.is_up)
        assert view.line.startswith(" – ".join(map(str, standing.scores)))
        assert ImageChops.logical_xor(table.oled, paint(view, gallery)).getbbox() is None
        if game == "Small World" and servos.driver != "none":
            assert table.board_angles == tuple(180 * side for side in standing.flipped)
