"""Views of every kind, made by hand."""

from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.rules.board import START, Find
from pi_app.games.pictureka.stage.views import Deck, TilePlan, TileStage
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.games.small_world.rules.world import SCENE_OF
from pi_app.games.small_world.stage.views import FlipCard, RoomStage, Tower
from pi_app.views.cast import ANIMALS
from pi_app.views.view import BoardPlan, Choice, Countdown, Crowd, Die, Hint, Picture, Score, View

KIT = new_code(1, "roomy", Gallery())
TILES = TileStage(KIT, START)
ROOM = RoomStage((False,) * 4, (0, 6), team=1, room=1, tower=Tower(2, 6))

PLAYERS = tuple(
    Score(animal.capitalize(), (animal,), points, 6, is_up=points == 3)
    for animal, points in zip(ANIMALS, (3, 1, 0, 5, 2, 4), strict=True)
)
TEAMS = (Score("Foxes", ANIMALS[:3], 12, is_up=True), Score("Cats", ANIMALS[3:4], 9))
MENU_HINTS = (Hint("turn", "choose"), Hint("click", "OK"))
ALL_HINTS = (
    Hint("press", "match"),
    Hint("hold", "end turn"),
    Hint("turn", "clock"),
    Hint("click", "flip"),
)


def menu(line, choices, chosen=0, **rest):
    choice = choices[chosen]
    return View(
        line, choice.figure, choice.label, MENU_HINTS, choices=choices, chosen=chosen, **rest
    )


def labelled(**icons):
    return tuple(
        Choice(label.replace("_", " "), Picture(f"icon-{icon}")) for label, icon in icons.items()
    )


def hand(size):
    cards = [*map(Picture, list(SCENE_OF)[::2][: size - 2]), FlipCard(1), FlipCard(4)]
    return (*labelled(End_turn="finish"), *(Choice("", c) for c in cards), *labelled(Peek="peek"))


def find(place, index=0):
    return Find(place, tile_set(KIT, Gallery()).face(place, False)[index].picture)


PAUSE = labelled(
    Resume="play",
    Undo="undo",
    Say_again="repeat",
    Fix_a_score="score",
    Skip="skip",
    End_game="finish",
    Volume="volume",
    Boards="tools",
    Power_off="power",
)
FLIPS = (
    *(
        Choice(f"{a} + {b}", BoardPlan(frozenset({a, b})))
        for a in (1, 2, 3)
        for b in range(a + 1, 5)
    ),
    *labelled(Back="back"),
)
YES_OR_NO = labelled(Yes="yes", No="no")
SEARCH = View(
    "things with wheels",
    big="2 of 4",
    hints=(Hint("press", "found one"), Hint("click", "all found")),
    countdown=Countdown(21, 30),
    scores=PLAYERS[:3],
)

SAMPLES = {
    "lobby": menu(
        "Choose a game", labelled(Resume="play", Pictureka="search", Small_World="world")
    ),
    "joined": View(
        "Press to join", Crowd(ANIMALS[:4]), hints=MENU_HINTS, warning="Buzzer 3 is stuck"
    ),
    "roll": View("Fox rolled", Deck("red"), "Red!", MENU_HINTS, scores=PLAYERS),
    "die": View("Find this many", Die(5), "5", countdown=Countdown(4, 30), scores=PLAYERS[:2]),
    "claim": View(
        "By 12 ms. Found it?",
        Picture("owl"),
        "Owl!",
        MENU_HINTS,
        choices=YES_OR_NO,
        countdown=Countdown(4, 5),
        scores=PLAYERS[:4],
    ),
    "tower": View("Foxes’ turn", Tower(5, 7), "12 – 9", ALL_HINTS, scores=TEAMS),
    "pause": menu("Paused", PAUSE, 1, scores=PLAYERS[:2]),
    "flips": menu("Flip which boards?", FLIPS, 1, scores=TEAMS),
    "places": View("Pick a tile", TilePlan(frozenset({2}), 4), "Swap", MENU_HINTS),
    "victory": View("3 – 1", Picture("fox"), "Fox wins!", scores=PLAYERS[:2], mood="victory"),
    "tiles-search": replace(
        SEARCH,
        stage=replace(
            TILES,
            colour="green",
            task="things with wheels",
            found=(find(1), find(5, 6)),
            revealed=(find(9, 3),),
            missed=find(3, 2),
        ),
    ),
    "tiles-blue": View(
        "crab",
        Picture("crab"),
        "Find!",
        (Hint("press", "found it"), Hint("click", "skip")),
        choices=labelled(Skip="skip"),
        scores=PLAYERS,
        stage=replace(TILES, colour="blue", target="crab"),
    ),
    "tiles-swap": View(
        "And another", TilePlan(frozenset({2}), 6), "Swap", MENU_HINTS, scores=TEAMS, stage=TILES
    ),
    "tiles-pause": menu("Paused", PAUSE, 3, scores=PLAYERS, stage=TILES, warning="No sound"),
    "room-hand": menu("Foxes: Yellow room", hand(5), 2, scores=TEAMS, stage=ROOM),
    "room-long-hand": menu("Foxes: Yellow room", hand(22), 9, scores=TEAMS, stage=ROOM),
    "room-match": menu(
        "Where’s the crab?",
        labelled(Beach="play", Reef="play", Forest="play", Moon="moon", Hint="hint", Back="back"),
        2,
        scores=TEAMS,
        stage=replace(ROOM, card="crab", cursor="beach", ringed="crab"),
    ),
    "room-flip": menu("Flip which boards?", FLIPS, 2, scores=TEAMS, stage=ROOM),
    "room-pause": menu(
        "Paused", PAUSE, scores=TEAMS[:1], stage=replace(ROOM, boats=(4,)), warning="No sound"
    ),
}
