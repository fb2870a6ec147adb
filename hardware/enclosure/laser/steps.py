"""How to put the enclosure together. Each step names the scene that `scenes` draws for it."""

from collections.abc import Iterator, Mapping

import shapely

from hardware.enclosure.files import LASER_FOLDER
from hardware.enclosure.laser import pieces, tower
from hardware.enclosure.laser.materials import screw_length
from hardware.enclosure.laser.splitting import Split
from hardware.enclosure.plan import Plan
from wiring.guide.commands import run_commands
from wiring.guide_data.facts import BuildStep

HOLDER_ADVICE = (
    "When a servo is at its first end, press its holder on in line with the scored diagonal, and "
    "drive the horn's screw in through the holder's middle. Then push the board down between the "
    "springs, centred."
)

_JOINING = (
    "Lay them scored side down as pictured, on a plastic bag on a flat table. Put wood glue on the "
    "dovetails, and press them together. Glue each plate on, centred over its seam."
)


def steps(plan: Plan) -> list[BuildStep]:
    stages = (_making, _joining, _base, _fitting_out, _buzzers, _deck)
    return [step for stage in stages for step in stage(plan)]


def _step(scene: str, minutes: int, title: str, text: str, check: str = "") -> BuildStep:
    return BuildStep(title, text, check, picture=f"{LASER_FOLDER}/{scene}.png", minutes=minutes)


def _checked(step: BuildStep, plan: Plan, parts: Mapping[str, object]) -> BuildStep:
    """Ends a stage, with the doctor's test of those parts that the cabinet has."""
    names = " ".join(name for name, is_fitted in parts.items() if is_fitted) or "system"
    check = f"{step.check} Power up: the doctor finds no fault."
    return step._replace(check=check, check_commands=run_commands(plan.config, f"doctor {names}"))


def plate_places(split: Split) -> Iterator[str]:
    """How far along its seam each plate goes. A laser can't score that: it is on the back."""
    left, bottom, right, top = shapely.total_bounds([piece.shape for piece in split.pieces])
    for plate in split.plates:
        x0, y0, x1, y1 = plate.shape.bounds
        if abs(x1 - x0 - pieces.PLATE_WIDTH) < 1e-6:
            gaps = {"bottom": y0 - bottom, "top": top - y1}
        else:  # the picture is of the back, so left and right change places
            gaps = {"right": x0 - left, "left": right - x1}
        edge = min(gaps, key=gaps.__getitem__)
        yield f"{plate.label} is {gaps[edge]:.0f} mm from the {edge}"


def _making(plan: Plan) -> Iterator[BuildStep]:
    yield _step(
        "step-trial",
        30,
        "Cut the trial",
        "Measure your parts against the table of sizes. Where one with a key differs, set it in "
        "your config and write this guide again. Cut `trial`, and print one holder. Red lines are "
        "cut and blue ones scored. The files allow for the kerf, so turn the cutter's own offset "
        "off, and don't scale them.",
        "Each part enters its hole, and the holder grips the greyboard. The strip marked TRIAL "
        "pushes into any edge of the square by hand, and stays. If it is loose, raise `kerf_mm`; "
        "if it won't go in, lower it.",
    )
    cut = pieces.everything(plan)
    boxes = " L to R make the buzzers' boxes." * bool(plan.leads)
    plates = sorted({p.label[0] for each in pieces.cabinet(plan).values() for p in each.plates})
    seams = f" The plain strips ({', '.join(plates)}) are plates, to back the seams." * bool(plates)
    yield _step(
        "step-pieces",
        20 + len(cut),
        "Cut the sheets",
        f"Score each sheet, then cut it. Sort the pieces by their scored letters: A is the floor, "
        f"B to E the walls, F the prop and G the deck.{seams}{boxes}",
        f"You have {len(cut)} pieces.",
    )
    others = f"the tower{', the wheel' * plan.has_knob}{', the hood' * bool(plan.hood)} and the cap"
    yield _step(
        "printed",
        20,
        "Print the plastic parts",
        f"Print three more holders, {others}, as they stand in their files, with no supports. "
        "Give them four perimeters. The printer needs some hours more than you do.",
    )


def _joining(plan: Plan) -> Iterator[BuildStep]:
    cabinet = pieces.cabinet(plan)
    for name, panels in (("floor", ["floor"]), ("walls", pieces.WALLS), ("deck", ["deck"])):
        splits = [cabinet[panel] for panel in panels if cabinet[panel].plates]
        if not splits:
            continue
        labels = ", ".join(f"{each.pieces[0].label} to {each.pieces[-1].label}" for each in splits)
        where = "Each plate J goes halfway up its wall."
        if name != "walls":
            places = "; ".join(plate_places(splits[0]))
            where = f"Measure to its nearer end from the panel's outermost edge: {places}."
        yield _step(
            f"step-join-{name}",
            10 + 2 * sum(len(each.plates) for each in splits),
            f"Join the {name}",
            f"Take {labels}. {_JOINING} {where} Leave it under books for half an hour.",
            f"It lies flat, is {plan.side:g} mm long, and no plate covers a hole.",
        )


def _base(plan: Plan) -> Iterator[BuildStep]:
    yield _step(
        "step-walls",
        25,
        "Glue the walls",
        "Lay floor A scored side up, with FRONT towards you. Fix the walls round it with wood "
        "glue, letters outwards and upright: B at the front, then C, D and E anticlockwise. Hold "
        "them with masking tape, and do the next step before the glue sets.",
        "The cable opening in D is low down, beside a pair of slots in the floor.",
    )
    yield _step(
        "step-prop",
        10,
        "Glue the prop",
        "Hot-glue an M3 nut into each cross in prop F, keeping its thread clear. Glue the prop "
        "into its slot. Rest deck G on top, unglued and with PINK at the front, to keep it all "
        "square for an hour.",
        "The deck lifts off when you push it up through the cable opening with a pen.",
    )
    yield _step(
        "step-feet",
        3,
        "Stick on the feet",
        "Stick a foot under each corner, and one under the prop.",
        "The base does not rock.",
    )


def _fitting_out(plan: Plan) -> Iterator[BuildStep]:
    text = ["Shut down and unplug everything. Each part goes on its outline on the floor."]
    if plan.hood:
        text.insert(0, "While the OLED shows words, mark its top edge with tape.")
    if any(bay.holes for bay in plan.bays):
        text.append("Use spacers and nylon screws where there are holes, and foam tape elsewhere.")
    else:
        text.append("Fix them with foam tape.")
    if plan.config.pi != "none":
        text.append("The Pi's header faces the front, and its power socket the back.")
    if plan.has_speaker:
        text.append("The speaker faces the grille.")
    if plan.front_buttons:
        text.append("Push each small button into the front, over its name.")
    check = "Nothing stands as high as the prop."
    yield _step("inside", 25, "Move the electronics in", " ".join(text), check)
    if plan.hood:
        yield _step(
            "step-hood",
            15,
            "Fit the OLED",
            "Pass the OLED out through the large hole in B, still wired. Lay it in the hood, with "
            "its marked top at the hood's thin edge. Centre its picture area in the window, and "
            "hot-glue its corners. Fix the hood with two "
            f"M3 × {screw_length(plan)} screws from inside.",
            "The screen looks up at you. If the next check's frame is partly hidden, peel the glue "
            "off and move the OLED.",
        )
    text = []
    if plan.has_switch:
        text.append(
            "Pull the spades off the switch, marking each one's tab on tape. Push it into D from "
            "outside, hot-glue it inside, and put the spades back. Tape each supply's socket down "
            "by the cable opening."
        )
    if plan.servo:
        text.append("Tape the fuse holder down where you can open it.")
    text.append("Bring the cables in at the back, and tie them to the floor. Keep the vents clear.")
    title = "Fit the switch and cables" if plan.has_switch else "Tie the cables down"
    check = "A tug on a cable outside moves no plug inside."
    parts = {"system": True, "oled": plan.hood, "speaker": plan.has_speaker}
    yield _checked(_step("step-back", 15, title, " ".join(text), check), plan, parts)


def _buzzers(plan: Plan) -> Iterator[BuildStep]:
    if not (count := len(plan.leads)):
        return
    yield _step(
        "step-box",
        8 * count,
        "Box the buzzers",
        "For each buzzer, glue walls M, N and two P to top L, letters outwards and upright. The "
        "numbered wall M is opposite N, whose round hole goes low down. Leave floor R off.",
    )
    yield _step(
        "step-lead",
        10 * count,
        "Fit the buttons and leads",
        "Shut down and unplug. Take a lead off its button, marking each core's tab on tape. Twist "
        "the switch's holder out of the button, undo its nut, and snip off any locating pegs. Put "
        "the button through L, and refit the nut and the holder. Pass the lead out through the "
        "cabinet's hole of its number and in through N, one connector at a time, and reconnect "
        "it. Leave slack inside, and pull a cable tie tight round its sheath through the pair of "
        "slots at each end.",
        "A firm pull on each lead is taken by the ties.",
    )
    step = _step(
        "step-brim",
        4 * count,
        "Close the buzzers",
        "Push each box into its floor R. Stick a foot under each corner, as far out as it goes. "
        "Glue on its animal's badge, from the pieces that `buzztower kit` prints: the cabinet "
        "calls players by these. Once the check passes, fix each floor with two dabs of hot glue.",
        "A slapped box stays put. If it slides, wipe the dust off its feet.",
    )
    yield _checked(step, plan, {"buzzers": True, "lamps": plan.config.buzzers.lamps})


def _deck(plan: Plan) -> Iterator[BuildStep]:
    if plan.has_knob:
        yield _step(
            "tower",
            20,
            "Put the knob in the tower",
            "Shut down and unplug. Take the five jumpers off the knob, marking each one's pin on "
            "tape, and put the long ones in their place. Seat the knob's body in the cap's square "
            "pocket, and tighten its washer and nut on top. Drop the wires down the tower, and "
            "fix the cap with M3 screws, the knob's pins pointing into a corner. Press the wheel "
            "fully on, flat to flat. If it is loose, wrap the shaft in tape.",
            f"The wheel stands about {tower.WHEEL_GAP:g} mm above the cap, turns freely, and "
            "clicks. If it lands on the cap first, drop discs of card into its hole.",
        )
    if plan.servo:
        text = (
            "Push each servo up through the hole in G with its board's number, with its shaft at "
            "the end nearer the middle. Put two M2 screws down through the slots and its ears, "
            "with the nuts beneath. Hot-glue a two-armed horn into each holder, with its socket "
            "facing out and its screw hole clear. Keep the holders aside until you calibrate."
        )
        yield _step("step-pivots", 25, "Fit the servos", text)
    else:
        text = "Fix each holder to G with an M3 screw from below, just loose enough to turn."
        check = "Each holder turns with a finger, and stays where it is left."
        yield _step("step-pivots", 10, "Fit the holders", text, check)
    screwing = "screw the tower on from below, with a washer under each of four M3 screws."
    text = f"Screw the cap on to the tower, then {screwing}"
    if plan.has_knob:
        text = (
            f"Pass the tower's wires through the middle of G, and {screwing} Tuck a finger's "
            "length of wire back up the tower, and hot-glue the wires to the edge of the hole. "
            "Plug each into the jumper that was on its pin, and tape the five joints side by side."
        )
    yield _step("step-tower", 15, "Stand the tower on the deck", text)
    step = _step(
        "step-deck",
        5,
        "Fit the deck",
        "Lower G, with PINK at the front and the wires clear of the prop. Put two M3 screws down "
        "into the prop's nuts. Don't glue it: it is the way in.",
        "The deck lies flat, and stays down when you push the tower sideways.",
    )
    yield _checked(step, plan, {"knob": plan.has_knob, "servos": plan.servo})
    yield _step(
        "assembled",
        40,
        "Lay out the waterway",
        "`buzztower kit --single-sided --out kit` writes the waterway and the boards. Print "
        "and cut them out, and fold and glue each board over greyboard. Keep the code that is on "
        "every page: enter it in a game's options, so that Buzztower knows what you printed. "
        "Lay a bend in each corner, by its board's number, and each room's strip along the middle "
        "of that room's side. Each printed board has its own holder, with side A facing the room "
        "whose sign is beside its number. The box's own boards may stand in any holder. "
        "The holders grip boards "
        "{:g} to {:g} mm thick: fold tape over the foot of a thinner one.".format(*plan.grip),
        "Nothing lies inside the scored square, where the boards turn. Each board is "
        f"{plan.sizes.board_width_mm:g} mm wide or less: a wider one could pinch a finger.",
    )
