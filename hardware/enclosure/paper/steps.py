"""How to make the shoebox. Each step comes with the sketch that shows it."""

from collections.abc import Iterator

from hardware.enclosure.paper import box_pictures, deck_pictures, design
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.materials import box_size, knob_extensions, oled_extensions
from hardware.enclosure.paper.sketch import Sketch
from wiring.guide.commands import run_commands
from wiring.guide_data.facts import BuildStep

HOLDER_ADVICE = (
    "Wait until a servo has stopped at “home” before you press its holder on, with the slot along "
    "the dotted diagonal. Stand the board in it, centred and the right way round, and take your "
    "hand away. Leave the horn's screw out: a board that is grabbed then pulls its holder off, and "
    "tears nothing. A loose horn could choke a toddler."
)


def illustrated_steps(box: Shoebox) -> Iterator[tuple[BuildStep, Sketch]]:
    plan = box.plan
    yield _print(box), box_pictures.joining()
    yield _print_kit(), deck_pictures.finished(box)
    yield _cut(box), box_pictures.cutting()
    yield _open_box(box), box_pictures.openings(box)
    yield _move_in(box), box_pictures.inside(box)
    if box.button_boxes:
        yield _button_walls(box), box_pictures.button_walls(box)
        yield _fit_buttons(box), box_pictures.button_fitted(box)
    yield _deck(box), deck_pictures.deck(box)
    yield _posts(), deck_pictures.posts(box)
    if plan.servo:
        yield _servos(box), deck_pictures.servos(box)
    yield _tower(box), deck_pictures.tower(box)
    if plan.oled_window:
        yield _desk(box), deck_pictures.desk(box)
    yield _holders(box), deck_pictures.holder(box)
    yield _dress(box), deck_pictures.finished(box)


def _doctor(box: Shoebox, parts: str) -> list[str]:
    return run_commands(box.plan.config, f"doctor {parts}")


def _lengthen(name: str, extensions: int) -> str:
    jumpers = "a spare jumper" if extensions == 1 else f"{extensions} spare jumpers in a row"
    return (
        f"Flag each of the {name}'s wires with its pin's name on masking tape: two swapped can "
        f"destroy it. Pull them off, lengthen each with {jumpers} (plug to socket), move its flag "
        "to the new end, and tape the joint."
    )


def _print(box: Shoebox) -> BuildStep:
    return BuildStep(
        "Print the templates",
        "Measure your parts against the table of sizes; `sheet_mm` is your corrugated card's "
        "thickness. Where one with a key differs, set it in your config and write this guide "
        "again. Print `templates.pdf` on one side, at 100%. A template in parts has targets on a "
        "dotted line: cut the later part along that line, lay it on the earlier so that the "
        "targets are whole, and tape it.",
        f"Each page's ruler measures 100 mm, and the deck's middle is {box.middle:g} mm each way.",
        minutes=15,
    )


def _print_kit() -> BuildStep:
    return BuildStep(
        "Print the boards and the waterway",
        "On your computer, in Buzztower's folder, run `pip install '.[kit]'` and then "
        "`buzztower kit --out kit --single-sided`. From the folder `kit`, print the PDFs named "
        "`small-world-boards` and `pieces`, in colour at 100%. Cut out the waterway, the boats "
        "and the badges. Cut out each board, fold it over a piece of greyboard of its size, and "
        "stick it down with the glue stick. The boxed game's boards will do instead.",
        "The four boards stand flat. Keep the code that is on every page: enter it in a game's "
        "options, so that Buzztower knows which scenes you printed.",
        minutes=30,
    )


def _cut(box: Shoebox) -> BuildStep:
    return BuildStep(
        "Cut the pieces",
        f"This is a grown-up's job; cut on spare card. First rule and cut {_squares(box)}, and "
        "keep the three stencils as paper. Stick each other template on its card with the glue "
        "stick, with its “flutes” arrow, if it has one, along the ridges inside. Cut it out, and "
        "draw round it for the rest of its number, copying its holes and lines. Score the dashed "
        "lines. Press the dash-and-dot lines, and every fold in thin card, with a screwdriver's "
        "tip instead. Poke the smallest holes with it too.",
        "You have as many of each piece as its page says, each with its name pencilled on.",
        minutes=50 + 15 * box.button_boxes,
    )


def _squares(box: Shoebox) -> str:
    squares = "two squares" if box.plies == 2 else "a square"
    return f"{squares} of corrugated card for the deck, {box.plan.side:g} mm each way"


def _open_box(box: Shoebox) -> BuildStep:
    return BuildStep(
        "Cut the box's exits and vents",
        f"Measure your box: it must be {box_size(box).lower()}. Call one long side the front. "
        "Hold the Exit stencil to the rim in the middle of each wall, and draw its slot and two "
        "holes. Draw the Vent beside each, low enough to miss the lid. Cut them out, and stick "
        "non-slip mat under the box's corners with foam tape.",
        "With the lid on, every vent and the foot of every slot is open.",
        minutes=20,
    )


def _move_in(box: Shoebox) -> BuildStep:
    text = (
        "Shut down and unplug. Slide the wired parts on to a piece of card, lower them in "
        "together, and slide the card out. Lay them out as in the picture, with room for "
        "their plugs, and then fix each board with foam tape under its corners. Lay the power "
        "cables, and any to a screen or speaker, in the back exit, and tie them through its two "
        "holes."
    )
    if box.plan.servo:
        text += (
            " Wrap the screws of the servos' DC socket in tape, and tape it and the fuse holder "
            "to the floor: loose, they could touch the electronics."
        )
    if box.button_boxes:
        text += (
            " Tie half of the buttons' leads in the left exit, and half in the right. Tape each "
            "to the floor where its sheath ends, so that its cores never bend."
        )
    if box.plan.has_speaker:
        text += " The speaker stands outside, behind the box."
    check = "A tug on a cable outside moves nothing inside, and the doctor finds no fault."
    doctor = _doctor(box, "system buzzers")
    return BuildStep("Move the electronics in", text, check, check_commands=doctor, minutes=20)


def _button_walls(box: Shoebox) -> BuildStep:
    tops = " Glue the Tops together in pairs, with their flutes crossed." * (box.plies == 2)
    return BuildStep(
        "Fold the buzzers' boxes",
        f"For each of the {box.button_boxes} boxes, fold two Walls and tape them into a square, "
        f"notches down.{tops} Stick non-slip mat under each corner of a Base with foam tape, and "
        "stand the walls on its dotted square, with a notch by the two holes. Don't fix them yet.",
        "Each box sits flat, and its base does not slide when you brush it.",
        minutes=8 * box.button_boxes,
    )


def _fit_buttons(box: Shoebox) -> BuildStep:
    lamps = box.plan.leads and box.plan.config.buzzers.lamps
    return BuildStep(
        "Fit the buttons",
        "Shut down and unplug. Twist the switch and lamp out of a button, with their wires on. "
        "Put the button through a Top, pressing any pegs into the card, and tighten its nut by "
        "hand. Twist the switch back in. Tape the top on its walls, and the walls on their base, "
        "on all four sides, with the lead lying in the notch. Tie the lead tightly to the base, "
        "round its sheath, with the tie's head on top. Write the buzzer's number on, and stick on "
        "that number's badge.",
        "A firm pull on each lead is taken by its ties, each button springs back from a slap, and "
        "the doctor finds no fault.",
        check_commands=_doctor(box, "buzzers lamps" if lamps else "buzzers"),
        minutes=7 * box.button_boxes,
    )


def _deck(box: Shoebox) -> BuildStep:
    plies = "Glue the two squares together, flutes crossed, and put books on them for an hour. "
    return BuildStep(
        "Make the deck",
        "The boards need more room than a lid has, so the deck overhangs it. "
        f"{plies * (box.plies == 2)}"
        f"Stick the Deck's middle on top, {box.deck_margin:g} mm from every edge, and cut its "
        "holes just inside their lines. Glue the lid's top to the underside, centred by measuring, "
        "with a long side towards PINK. When it is dry, cut the holes on through the lid.",
        "With the lid on the box, every hole opens into the box, clear of its walls.",
        minutes=30,
    )


def _posts() -> BuildStep:
    return BuildStep(
        "Add the prop and the legs",
        "Trim one Post to the box's inside depth. The other four are legs: stick foam tape on four "
        "scraps of mat, put the lid on, and trim each leg to fit between a scrap and the deck. "
        "Fold each Post into a triangle, and tape it. Glue the first to the box's floor, "
        f"{design.PROP_AT[1]:g} mm behind its middle, with a flat "
        "side to the front: it takes every push on the tower. Glue and tape the others under the "
        "deck, a finger's width in from its corners, and stick its mat under each.",
        "The deck does not dip when you press its middle, or tip when you press a corner.",
        minutes=20,
    )


def _servos(box: Shoebox) -> BuildStep:
    return BuildStep(
        "Fit the servos",
        "Shut down and unplug. Take one servo at a time off its extension lead. Drop its plug "
        "through the hole with its board's number, then tilt the servo in, lead first, with its "
        "shaft at the end nearer the tower. The hole should be tight: if not, wrap the servo in "
        "tape. Pull a cable tie tight round its body, hard up under the lid, and plug it in "
        "again, brown to brown or black. Swap each shaft's flag for a spare horn.",
        "No servo rocks, and the doctor waves each at its own number. Take the spare horns off.",
        check_commands=_doctor(box, "servos"),
        minutes=15,
    )


def _tower(box: Shoebox) -> BuildStep:
    fold = "Fold the Tower into a square, tape its seam from end to end, and bend its flaps out."
    stand = "Glue the flaps to the deck, with the tower on its dotted square."
    if not box.plan.has_knob:
        text = f"{fold} {stand} Tape the Cap on."
        return BuildStep("Raise the tower", text, "The tower stands upright.", minutes=10)
    return BuildStep(
        "Put the knob in the tower",
        f"{fold} {stand} Glue the {design.CAP_PLIES} Caps into one, with their holes in line. "
        f"Shut down and unplug. {_lengthen('knob', knob_extensions(box))} Thread them up through "
        "the deck's round hole and the tower, and push each on to the pin that its flag names. Put "
        "the knob in the cap, with its pins under the arrow, and its washer and nut finger-tight "
        "on top. Tape the cap down on all four sides, and push the knob's own top on.",
        "The tower does not sink or sway when you click the knob, and the doctor finds no fault.",
        check_commands=_doctor(box, "knob"),
        minutes=25,
    )


def _desk(box: Shoebox) -> BuildStep:
    noisy = "any that feed a servo" if box.plan.servo else "the others"
    return BuildStep(
        "Hang the OLED's desk",
        f"Shut down and unplug. {_lengthen('OLED', oled_extensions(box))} Keep SDA and SCL "
        "peeled apart, and push each wire on to the pin that its flag names. Pass the OLED through "
        "the Desk's large opening from the printed side, and tape it behind the window by its "
        "edges, pins towards the tongue: press only on its circuit board, as the glass cracks. "
        "Fold the desk into a triangle, and glue the tab under the tongue. Glue and tape the "
        "tongue under the middle of the deck's front edge. Tie the wires in the front exit, with "
        "enough slack outside to lift the deck.",
        f"The screen leans back at {design.DESK_TILT:g}°, and the doctor's frame is whole in the "
        "window. If it says that I2C is noisy, press each joint home, and move these wires away "
        f"from {noisy}.",
        # Only `system` counts the calls that a chip misses.
        check_commands=_doctor(box, "system oled"),
        minutes=15,
    )


def _holders(box: Shoebox) -> BuildStep:
    pads = (
        "Push a split pin down through each Lower pad and its hole in the deck, and open its legs "
        "under the lid. Glue an Upper pad over its head."
    )
    if box.plan.servo:
        pads = (
            "Glue each Upper pad on a Lower pad. Press a two-armed horn from a servo's bag into "
            "the hole, centred, with its socket facing out, and bind the tip of each arm to the "
            "pad with a narrow strip of tape. Keep the holders off the servos until you calibrate."
        )
    return BuildStep(
        "Make the boards' holders",
        f"{pads} Fold each Jaw into a triangle, and glue its tab inside its slope. Fold the leaf "
        "down over the upright, unglued. Glue two jaws by their feet on each upper pad, leaf to "
        "leaf along its length, squeezing the thickest board that you will use between them: a "
        "printed one, or the boxed game's. Slide the board out before the glue sets.",
        "Each kind of board stands upright, and stays put when you twist the holder. If a thin "
        "one leans, slip a strip of thin card behind a leaf.",
        minutes=35,
    )


def _dress(box: Shoebox) -> BuildStep:
    return BuildStep(
        "Lay out the waterway",
        "Lay each bend of the waterway in the deck's corner that has its board's number, "
        "and each room's strip along the middle of the edge that has its colour's name. "
        "Each printed board will go in the holder of its number, with side A facing the room whose "
        "sign is beside that number. The boxed game's boards may stand in any holder.",
        f"Nothing stands within {box.plan.sweep + 5:.0f} mm of a board's pivot. Each board is "
        f"{box.plan.sizes.board_width_mm:g} mm wide or less: a wider one could pinch a finger.",
        minutes=10,
    )
