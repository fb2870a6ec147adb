"""The options of Pictureka!, and the header and referee that they lead to."""

from collections.abc import Sequence

from pi_app.games.pictureka.rules.board import START
from pi_app.games.pictureka.rules.dealer import PicturekaDealer
from pi_app.games.pictureka.rules.referee import PicturekaReferee
from pi_app.games.pictureka.rules.setup import Help, PicturekaSetup
from pi_app.games.pictureka.rules.state import State
from pi_app.games.pictureka.stage.views import Deck, TileStage
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.density import density_for
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.plugin import (
    AnyOf,
    Entry,
    Gallery,
    Host,
    KitCodeOption,
    NotReady,
    OneOf,
    Option,
    Picture,
    Referee,
    cards_option,
    portrait,
    seat_name,
    spoken,
)

_RULES = (
    OneOf(
        "blue_only",
        # Translators: an option: which colours of card are played.
        spoken("Colours"),
        Picture("icon-colours"),
        # Translators: values of "Colours": all three colours of card, or only blue cards.
        {False: spoken("All three"), True: spoken("Blue only")},
        figures={True: Deck("blue")},
    ),
    # Translators: an option: how many wins (points) end the game.
    OneOf("wins", spoken("Wins"), Picture("icon-trophy"), {n: str(n) for n in range(1, 21)}, 6),
    OneOf(
        "teams",
        spoken("Teams"),
        Picture("icon-teams"),
        {False: spoken("No teams"), True: spoken("Two teams")},
    ),
)
_TIMER = OneOf(
    "seconds",
    # Translators: an option: the seconds for a search.
    spoken("Timer"),
    Picture("icon-timer"),
    {n: str(n) for n in (10, 15, 20, 30, 45, 60, 90)},
    30,
)
_RULES_FOR_ALL_COLOURS = (
    _TIMER,
    OneOf(
        "auction",
        spoken("Auction"),
        Picture("icon-auction"),
        # Translators: values of "Auction": each player bids once; or bids go on until all but one
        # pass.
        {"once": spoken("Once round"), "open": spoken("Open", context="auction")},
    ),
    OneOf(
        "real_dice",
        spoken("Dice"),
        Picture("icon-die"),
        # Translators: values of "Dice": the machine rolls them, or the players do.
        {False: spoken("Cabinet rolls"), True: spoken("Real dice")},
    ),
)
_DENSITY = OneOf(
    "density",
    # Translators: an option: how many pictures each tile holds.
    spoken("Tiles"),
    Picture("icon-tiles"),
    {
        # Translators: a value of "Tiles": as many pictures as this screen shows clearly.
        "auto": spoken("Fit the screen"),
        # Translators: a value of "Tiles": few pictures.
        "roomy": spoken("Roomy"),
        # Translators: a value of "Tiles": a middling number of pictures.
        "busy": spoken("Busy"),
        # Translators: a value of "Tiles": many pictures.
        "crowded": spoken("Crowded"),
    },
)
# Translators: kinds of help for one player: a longer timer; fewer things to find; their buzzer
# opens first in a race; they never lose a win.
_HELPS = {
    "more_time": spoken("More time"),
    "lower_target": spoken("Find fewer"),
    "head_start": spoken("Head start"),
    "no_lost_win": spoken("Keep wins"),
}


def options(host: Host, entry: Entry) -> Sequence[Option]:
    cards = cards_option(host)
    offered: list[Option] = [cards]
    match cards.settle(entry.answers.get("cards")):
        case "screen":
            offered.append(_DENSITY)
        case "printed":
            offered.append(KitCodeOption.for_cabinet(host, lambda kit: tile_set(kit, host.gallery)))
    offered += _RULES
    if not entry.answers.get("blue_only"):
        offered += _RULES_FOR_ALL_COLOURS
    elif len(entry.seats) == 1:  # alone, a blue card is against the timer
        offered.append(_TIMER)
    for seat in entry.seats:
        # Translators: an option: what makes the game easier for one player.
        offered.append(
            AnyOf(f"help{seat[0]}", spoken("Help", context="handicap"), portrait(seat), _HELPS)
        )
    return offered


def new_setup(host: Host, entry: Entry) -> PicturekaSetup:
    answers = entry.answers
    helps = [answers[f"help{seat[0]}"] for seat in entry.seats]
    rules = {key: answers[key] for key in ("seconds", "auction", "real_dice") if key in answers}
    return PicturekaSetup(
        players=entry.names,
        first=entry.first,
        wins=answers["wins"],
        blue_only=answers["blue_only"],
        help=tuple(Help(**dict.fromkeys(ticked, True)) for ticked in helps) if any(helps) else (),
        deal=answers["cards"] != "box",
        kit=_kit(host, entry),
        printed=answers["cards"] == "printed",
        teams=answers["teams"],
        waits=answers["cards"] == "screen",
        **rules,
    )


def _kit(host: Host, entry: Entry) -> str:
    if entry.answers["cards"] == "screen":
        density = entry.answers["density"]
        density = density_for(host.board_px) if density == "auto" else density
        return new_code(entry.seed, density, host.gallery)
    code: str = entry.answers.get(KitCodeOption.for_cabinet(host).key, "")
    if entry.answers["cards"] == "printed" and not code:
        raise NotReady(spoken("Set the kit code first"))
    return code


def first_stage(setup: PicturekaSetup, state: State | None) -> TileStage | None:
    if not (setup.deal and setup.kit):
        return None
    return TileStage(setup.kit, state.deal.arrangement if state and state.deal else START)


def referee_for(setup: PicturekaSetup, gallery: Gallery) -> Referee[State]:
    if setup.deal and setup.kit and setup.seed is not None:
        return PicturekaDealer(setup, tile_set(setup.kit, gallery), seat_name)
    return PicturekaReferee(setup, seat_name)
