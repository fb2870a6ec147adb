"""The cabinet and the games that are measured."""

from pi_app.bots.lobby import Plan
from wiring.config import Config, Screen

CONFIG = Config(pi="zero2", screen=Screen(output="hdmi"))
PLANS = {
    "pictureka": Plan("Pictureka!", 4, {"Cards": "On screen", "Tiles": "Crowded"}),
    "small-world": Plan("Small World", 4, {"Cards": "On screen"}),
}
