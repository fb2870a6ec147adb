"""The things that the cards' children hold."""

from pi_app.content.sketch import INK, Sketch
from scripts.child_art.paints import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    GREY,
    LINE,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SLATE,
    STRAW,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    cluster,
    rod,
    spots,
)
from scripts.child_art.things.grip import LOW, held


@held(LOW)
def drum(s: Sketch) -> None:
    rod(s, STRAW, "M10 -13 L21 -27", 1.2)
    s.disc(WHITE, 21, -27, 3.2, LINE)
    s.shape(RED, "M-3 -9 V11 Q11 19 25 11 V-9", LINE)
    s.line(INK, "M-3 -5 L3 13 L11 -2 L19 13 L25 -5", 1.4)
    s.oval(CREAM, 11, -9, 14, 5.5, LINE)


@held(LOW)
def camera(s: Sketch) -> None:
    s.box(GREY, 5, -19, 12, 8, 2, LINE)
    s.box(SLATE, -4, -14, 30, 21, 3.5, LINE)
    s.box(YELLOW, 20, -11, 4, 3, 1)
    s.disc(WHITE, 11, -3.5, 7.6, LINE)
    s.disc(BLUE, 11, -3.5, 3.8, 1.4)


@held()
def kite(s: Sketch) -> None:
    s.line(INK, "M0 0 L8 -16 q14 6 9 16 t3 18", 1.4)
    for x, y in ((18, -5), (16, 10)):
        s.shape(RED, f"M{x - 5} {y - 3} l10 6 v-6 l-10 6", 1.4)
    with s.at(8, -16, 1, 8):
        s.shape(YELLOW, "M0 0 L-14 -24 L0 -38 L14 -24", LINE)
        s.shape(RED, "M0 0 V-38 L14 -24 H-14", 1.4)


@held(LOW)
def cake(s: Sketch) -> None:
    s.box(PINK, 3, -27, 18, 13, 2.5, LINE)
    s.box(WOOD, -1, -16, 26, 14, 2.5, LINE)
    s.shape(
        WHITE, "M-1 -16 H25 v4 q-3.2 7 -6.5 0 q-3.2 7 -6.5 0 q-3.2 7 -6.5 0 q-3.2 7 -6.5 0", 1.5
    )
    s.disc(RED, 12, -30, 3.6, 1.7)
    rod(s, WHITE, "M-2 -1 H25", 1.4)


@held(LOW, 6)
def skateboard(s: Sketch) -> None:
    for y in (-13, 17):
        s.line(INK, f"M-1 {y} H19", 2.4)
        for x in (-5, 17):
            s.box(YELLOW, x, y - 4, 6, 8, 2, 1.8)
    s.box(TEAL, 2, -24, 14, 52, 7, LINE)
    s.shape(WHITE, "M11 -9 L5 4 h4 L7 14 L13 0 H9")


@held()
def balloon(s: Sketch) -> None:
    s.line(INK, "M0 6 V0 Q10 -8 9 -20", 1.5)
    s.shape(RED, "M9 -24 l-3.5 6 h7", 1.7)
    s.shape(RED, "M9 -22 C-9 -30 -9 -54 9 -54 C27 -54 27 -30 9 -22", LINE)
    s.line(WHITE, "M1 -42 q1 -6 6 -7", 2.2)


@held(tilt=14)
def guitar(s: Sketch) -> None:
    rod(s, BROWN, "M7 0 V-30", 2.8)
    s.box(BROWN, 3, -38, 8, 10, 2, LINE)
    s.shape(
        ORANGE, "M7 -8 C18 -8 17 2 15 5 C25 12 22 27 7 27 C-8 27 -11 12 -1 5 C-3 2 -4 -8 7 -8", LINE
    )
    s.disc(INK, 7, 7, 3.8)
    s.line(INK, "M2 18 H12", 2.2)


@held(tilt=-38)
def trumpet(s: Sketch) -> None:
    rod(s, YELLOW, "M14 1 q3 8 -4 8 H1 q-6 0 -3 -8", 2)
    s.line(INK, "M3 -2 v-6 M7.5 -2 v-6 M12 -2 v-6 M-10 -3 v6", 2.4)
    s.shape(YELLOW, "M-9 -1.8 H13 Q22 -2 26 -10 V10 Q22 2 13 1.8 H-9", LINE)
    s.oval(ORANGE, 26, 0, 2.6, 10, LINE)


@held(tilt=16)
def paintbrush(s: Sketch) -> None:
    s.shape(BLUE, "M-1.5 14 H1.5 L4 -18 H-4", LINE)
    s.shape(CREAM, "M-4 -25 C-14 -34 -2 -40 2 -49 C9 -40 11 -31 4 -25", LINE)
    s.shape(ROSE, "M-7 -35 C-5 -40 0 -43 2 -49 C6 -44 8 -39 8 -35 q-4 4 -7 0 q-4 4 -8 0", 1.5)
    s.box(GREY, -4.5, -26, 9, 9, 1, LINE)


@held()
def lantern(s: Sketch) -> None:
    rod(s, WOOD, "M-1 5 L5 -30 L14 -34", 1)
    s.line(INK, "M14 -34 V-24 M14 2 V12", 1.6)
    s.box(YELLOW, 9, -26, 10, 29, 1.5, 1.8)
    s.oval(RED, 14, -11.5, 11.5, 11, LINE)
    s.oval(ORANGE, 14, -11.5, 5, 11, 1.4)
    s.shape(RED, "M14 7 l3.5 9 h-7", 1.6)


@held(LOW)
def watering_can(s: Sketch) -> None:
    rod(s, GREEN, "M-4 8 C-4 -5 10 -5 10 8", 1.4)
    rod(s, GREEN, "M12 20 L21 4", 2.6)
    s.shape(YELLOW, "M20 6 L17 -3 L27 3", LINE)
    s.shape(GREEN, "M-7 6 H12 L14 25 H-9", LINE)
    s.line(WHITE, "M-5 19 H10", 2.2)


@held()
def ball(s: Sketch) -> None:
    with s.at(11, -14):
        s.disc(WHITE, 0, 0, 14, LINE)
        s.shape(INK, "M0 -5.5 L5.2 -1.7 L3.2 4.4 H-3.2 L-5.2 -1.7")
        for angle in range(0, 360, 72):
            with s.at(0, 0, 1, angle):
                s.line(INK, "M0 -5 V-10", 1.3)
                s.shape(INK, "M0 -9.5 L5 -13 Q0 -15 -5 -13")


@held(LOW)
def book(s: Sketch) -> None:
    s.shape(RED, "M-5 -19 H26 V3 H14 Q10.5 6 7 3 H-5", LINE)
    s.shape(WHITE, "M10.5 -19 Q5 -25 -2 -22 V-1 Q5 -4 10.5 1", 1.7)
    s.shape(WHITE, "M10.5 -19 Q16 -25 23 -22 V-1 Q16 -4 10.5 1", 1.7)
    s.line(INK, "M1.5 -16 l5.5 1 M1.5 -10 l5.5 1 M14 -15 l5.5 -1 M14 -9 l5.5 -1", 1.2)


@held(tilt=-12)
def broom(s: Sketch) -> None:
    rod(s, WOOD, "M3 -34 V14", 2)
    s.shape(YELLOW, "M-2 14 H8 Q15 24 17 38 H-11 Q-9 24 -2 14", LINE)
    s.line(INK, "M-4 37 l2 -9 M3 37 v-10 M10 37 l-2 -9", 1.3)
    s.box(RED, -4, 13, 14, 5, 1.5, 1.7)


@held(LOW, 13)
def umbrella(s: Sketch) -> None:
    s.line(INK, "M0 -55 V7 a4 4 0 0 0 8 0", 2.4)
    s.shape(
        BLUE,
        "M-17 -33 C-17 -57 17 -57 17 -33 q-5.7 -5 -11.3 0 q-5.7 -5 -11.4 0 q-5.7 -5 -11.3 0",
        LINE,
    )
    s.shape(WHITE, "M0 -51 Q6 -45 5.7 -33 q-5.7 -5 -11.4 0 Q-6 -45 0 -51", 1.5)


@held(LOW)
def bucket(s: Sketch) -> None:
    s.line(INK, "M-5 9 C-5 -7 19 -7 19 9", 2)
    s.shape(RED, "M-6 8 H20 L16 29 H-2", LINE)
    s.oval(SKY, 7, 8, 13, 3.6, LINE)
    s.line(WHITE, "M-1 19 Q7 22 15 19", 2.2)


@held(tilt=14)
def ice_cream(s: Sketch) -> None:
    s.shape(STRAW, "M-7 -17 H13 L3 8", LINE)
    s.line(BROWN, "M-2 -13 l8 8 M8 -13 l-8 8", 1.2)
    s.disc(CREAM, 3, -35, 8, LINE)
    s.shape(PINK, "M-7 -21 C-8 -35 14 -35 13 -21 q2 7 -5 5 q-5 4 -10 0 q-7 2 -5 -5", LINE)
    s.disc(RED, 3, -44, 3, 1.6)


@held()
def sunflower(s: Sketch) -> None:
    rod(s, GREEN, "M-1 14 Q2 -6 10 -24", 1.2)
    s.shape(GREEN, "M3 -3 Q8 -14 19 -9 Q14 2 3 -3", 1.8)
    for angle in range(0, 360, 36):
        with s.at(10, -31, 1, angle):
            s.shape(YELLOW, "M-3 -5 Q-5.5 -11 0 -16 Q5.5 -11 3 -5", 1.6)
    s.disc(BROWN, 10, -31, 7, 1.8)


@held(LOW)
def teddy(s: Sketch) -> None:
    with s.at(12, -2):
        rod(s, WOOD, "M-10 3 L0 -1 L10 3 M-7 16 L0 8 L7 16", 5)
        s.oval(WOOD, 0, 6, 7.5, 9, LINE)
        s.oval(CREAM, 0, 8, 3.8, 4.5)
        cluster(s, WOOD, 3.2, (-8, -18), (8, -18))
        s.oval(WOOD, 0, -11, 10, 9, LINE)
        s.oval(CREAM, 0, -7.5, 4, 3)
        spots(s, INK, 1.4, (-4, -13), (4, -13), (0, -8.5))


@held(tilt=-48)
def telescope(s: Sketch) -> None:
    s.box(YELLOW, -10, -3, 12, 6, 1, LINE)
    s.box(SKY, 0, -4.5, 14, 9, 1, LINE)
    s.box(BLUE, 12, -6, 16, 12, 1, LINE)
    s.box(YELLOW, 26, -7.5, 5, 15, 1.5, LINE)


@held(LOW)
def present(s: Sketch) -> None:
    s.shape(YELLOW, "M12 -22 C0 -40 -3 -20 12 -22 C27 -20 24 -40 12 -22", LINE)
    s.box(VIOLET, 0, -17, 24, 19, 1, LINE)
    s.box(VIOLET, -2, -22, 28, 7, 1.5, LINE)
    s.box(YELLOW, 9, -22, 6, 24, 0, 1.6)


@held(tilt=22)
def fan(s: Sketch) -> None:
    s.shape(ROSE, "M1 1 L-15 -22 Q2 -38 19 -22", LINE)
    s.shape(CREAM, "M1 1 L-6 -9 Q1.5 -16 9 -9", 1.4)
    s.line(INK, "M1 1 L-7 -27 M1 1 L2 -30 M1 1 L11 -27", 1.3)


@held(LOW, -14)
def watermelon(s: Sketch) -> None:
    s.shape(GREEN, "M-3 -14 A16 17 0 0 0 29 -14", LINE)
    s.shape(WHITE, "M0.5 -13 A12.5 12.5 0 0 0 25.5 -13")
    s.shape(RED, "M2 -13 A11 11 0 0 0 24 -13")
    spots(s, INK, 1.2, (7.5, -9.5), (13, -6.5), (18.5, -9.5))


@held(tilt=-24)
def bell(s: Sketch) -> None:
    rod(s, BROWN, "M4 -8 V6", 2.8)
    s.disc(ORANGE, 4, 28, 3.6, LINE)
    s.shape(YELLOW, "M-10 26 Q-5 22 -5 14 C-5 2 13 2 13 14 Q13 22 18 26", LINE)
    s.line(WHITE, "M0 17 q-1 -6 2 -8", 1.8)


@held(tilt=-10)
def spade(s: Sketch) -> None:
    rod(s, WOOD, "M4 -14 V16", 2.2)
    rod(s, RED, "M4 -14 L-2 -25 H10 Z", 1.6)
    s.shape(GREY, "M-6 15 H14 V27 Q13 36 4 39 Q-5 36 -6 27", LINE)
    s.line(INK, "M4 15 V26", 1.6)


@held(tilt=14)
def key(s: Sketch) -> None:
    rod(s, YELLOW, "M4 10 V-19 M4 9 H13 M4 1 H11", 3)
    rod(s, YELLOW, "M4 -20 a8 8 0 1 1 0.1 0", 3.6)


@held()
def banana(s: Sketch) -> None:
    s.shape(YELLOW, "M-4 3 C18 9 31 -14 19 -32 L14 -31 C17 -15 10 -5 -4 -2", LINE)
    s.line(ORANGE, "M4 0 C17 -3 22 -14 19 -24", 1.4)
    s.shape(BROWN, "M14 -31 l-1 -5 l5 -1 l1 5", 1.7)


@held(tilt=16)
def wand(s: Sketch) -> None:
    rod(s, VIOLET, "M0 10 V-24", 1.8)
    s.shape(
        YELLOW,
        "M0 -47 l4.4 9.5 l10 1.3 l-7.4 7 l2 10.2 l-9 -5 l-9 5 l2 -10.2 l-7.4 -7 l10 -1.3",
        LINE,
    )


@held(LOW)
def hoop(s: Sketch) -> None:
    ring = "M9 -4 a15 17 0 1 0 0.1 0"
    rod(s, ROSE, ring, 2.6)
    spots(s, WHITE, 1.3, (24, 13), (-6, 13), (9, 30), (19.6, 1), (19.6, 25), (-1.6, 25))


@held(tilt=18)
def carrot(s: Sketch) -> None:
    for angle in (-32, 32, 0):
        with s.at(3, -23, 1, angle):
            s.oval(GREEN, 0, -9, 3.4, 9, 1.8)
    s.shape(ORANGE, "M-5 -20 C-5 -28 11 -28 11 -20 Q9 0 3 16 Q-3 0 -5 -20", LINE)
    s.line(INK, "M-4 -17 h6 M9 -10 h-5", 1.4)


@held(LOW)
def basket(s: Sketch) -> None:
    rod(s, WOOD, "M-4 12 C-4 -8 20 -8 20 12", 1.6)
    s.shape(STRAW, "M-7 12 H23 Q22 28 16 28 H0 Q-6 28 -7 12", LINE)
    s.line(INK, "M-5 20 H21 M1 13 l1.5 14 M8 13 v14 M15 13 l-1.5 14", 1.2)
    rod(s, WOOD, "M-7 12 H23", 1.8)


@held(LOW)
def candle(s: Sketch) -> None:
    s.shape(ORANGE, "M12 -47 C21 -37 19 -29 12 -29 C5 -29 4 -37 12 -47", 1.8)
    s.oval(YELLOW, 12, -34, 2.4, 3.4)
    s.box(WHITE, 7, -26, 10, 25, 1.5, LINE)
    s.line(INK, "M12 -26 v-4", 1.5)
    s.shape(BLUE, "M-1 -3 H25 Q22 4 12 4 Q2 4 -1 -3", LINE)
