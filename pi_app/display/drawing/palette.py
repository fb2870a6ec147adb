"""The screen's colours."""

INK = "#2b2233"  #: Near black, for outlines and for words on paper.
PAPER = "#fff9ee"  #: Off white, for cards and for words on the night sky.
WHITE = "#ffffff"  #: Pure white.
HONEY = "#ffc83d"  #: Yellow, for what is chosen or found.
CORAL = "#ff6b5e"  #: Red, for warnings and time that is running out.
MIST = "#cdc6f2"  #: Pale violet, for quiet words on the night sky.
GLASS = "#463c8c"  #: Violet, for a panel on the night sky.
DUSK = "#2a2364"  #: Dark violet, for what lies under a panel.
SHADE = "#120e3080"  #: Translucent, for shadows.
WATER = "#8fdcf0"  #: Pale blue.

#: The four rooms' colours, in sailing order.
ROOM_COLOURS = ("#ffd54a", "#6db6ff", "#ff9cc6", "#7fd67a")
BUZZERS = ("#ff8a3d", "#b78bf5", "#7fd67a", "#ff9cc6", "#6db6ff", "#ffd54a")
HANDSET_BUTTONS = ("#3d8bff", "#ff8a1f", "#3ecf5a", "#ffe62e")  # from the top
PARTY = (HONEY, CORAL, WHITE, *ROOM_COLOURS[1:])
