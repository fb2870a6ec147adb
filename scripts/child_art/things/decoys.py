"""The things that only the look-alikes hold. No card shows one."""

from pi_app.content.sketch import INK, Sketch
from scripts.child_art.paints import (
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    GREY,
    LIME,
    LINE,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SLATE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    cluster,
    rod,
    spots,
)
from scripts.child_art.things.grip import LOW, held


@held(LOW)
def suitcase(s: Sketch) -> None:
    rod(s, BROWN, "M2 6 V0 H14 V6", 1)
    s.box(WOOD, -7, 6, 31, 21, 3, LINE)
    s.line(INK, "M-1 7 v19 M18 7 v19", 1.8)
    s.disc(SKY, 8.5, 16, 4)


@held(tilt=16)
def lollipop(s: Sketch) -> None:
    rod(s, WHITE, "M0 9 V-22", 1.4)
    s.disc(PINK, 1, -32, 12.5, LINE)
    s.line(INK, "M1 -32 a2.5 2.5 0 0 1 5 0 a5.5 5.5 0 0 1 -11 0 a8.5 8.5 0 0 1 17 -1", 1.5)


@held(tilt=16)
def racket(s: Sketch) -> None:
    rod(s, SLATE, "M1 9 V-16", 2.4)
    s.oval(WHITE, 1, -30, 11, 14)
    s.line(SLATE, "M-4 -42 v24 M1 -44 v28 M6 -42 v24 M-8 -37 h18 M-10 -30 h22 M-8 -23 h18", 1)
    rod(s, RED, "M1 -16 a11 14 0 1 1 0.1 0", 1.6)


@held(tilt=3)
def flag(s: Sketch) -> None:
    rod(s, WOOD, "M0 12 V-46", 1.2)
    s.shape(LIME, "M1 -45 H24 L17 -35 L24 -25 H1", LINE)
    s.disc(WHITE, 9, -35, 3.6)


@held(tilt=18)
def leaf(s: Sketch) -> None:
    s.shape(GREEN, "M1 -7 C-17 -16 -10 -36 1 -47 C12 -36 19 -16 1 -7", LINE)
    s.line(INK, "M0 7 L1 -37 M1 -15 l-7 -7 M1 -15 l7 -7 M1 -25 l-5 -6 M1 -25 l5 -6", 1.5)


@held(tilt=4)
def net(s: Sketch) -> None:
    rod(s, WOOD, "M0 22 V-26", 1.4)
    s.shape(WHITE, "M1 -47 C16 -48 25 -36 23 -20 Q12 -28 1 -26", LINE)
    s.line(SLATE, "M8 -46 l1 19 M14 -43 l1 18 M5 -40 l15 3 M5 -33 l17 4", 1)
    s.oval(SKY, 1, -36.5, 4.5, 11, LINE)


@held(LOW)
def pumpkin(s: Sketch) -> None:
    rod(s, GREEN, "M12 -22 q0 -5 4 -7", 2)
    s.oval(ORANGE, 12, -11, 14, 11.5, LINE)
    s.oval(ORANGE, 12, -11, 6, 11.5, 1.5)


@held(LOW)
def clock(s: Sketch) -> None:
    s.line(INK, "M6 -3 l-3 5 M18 -3 l3 5", 2.4)
    cluster(s, YELLOW, 3.6, (4, -25), (20, -25))
    s.disc(TEAL, 12, -13, 12.5, LINE)
    s.disc(WHITE, 12, -13, 9)
    s.line(INK, "M12 -19.5 V-13 l5 2", 1.8)


@held(LOW, -10)
def letter(s: Sketch) -> None:
    s.box(WHITE, -1, -17, 28, 19, 1.5, LINE)
    s.line(INK, "M-1 -16 L13 -5 L27 -16", 1.6)
    s.disc(RED, 13, -6, 2.8)


@held(tilt=16)
def spoon(s: Sketch) -> None:
    rod(s, GREY, "M1 12 V-22", 2.6)
    s.oval(GREY, 1, -31, 8.5, 12, LINE)
    s.line(WHITE, "M-3 -30 q0 -6 3 -8", 2)


@held(tilt=22)
def torch(s: Sketch) -> None:
    s.line(INK, "M2 -31 v-8 M-6 -30 l-3 -6 M10 -30 l3 -6", 1.6)
    s.box(RED, -2.5, -14, 9, 23, 2, LINE)
    s.shape(GREY, "M-2.5 -12 L-7 -19 V-25 H11 V-19 L6.5 -12", LINE)
    s.oval(YELLOW, 2, -25, 9, 2.8, 1.8)


@held(tilt=10)
def bottle(s: Sketch) -> None:
    s.shape(SKY, "M-1 9 V-13 Q-1 -18 4 -21 V-29 H11 V-21 Q16 -18 16 -13 V9", LINE)
    s.box(WHITE, -1, -10, 17, 10, 0, 1.5)
    s.box(RED, 3, -33, 9, 5, 1, 1.8)


@held(tilt=17)
def windmill(s: Sketch) -> None:
    rod(s, WHITE, "M0 9 V-28", 1.2)
    for angle, colour in ((0, RED), (90, YELLOW), (180, BLUE), (270, LIME)):
        with s.at(0, -31, 1, angle):
            s.shape(colour, "M0 0 V-15 Q11 -10 7 -3", 1.8)


@held(LOW)
def robot(s: Sketch) -> None:
    s.line(INK, "M0 2 H24 v-6 M8 10 v8 h-3 M16 10 v8 h3 M12 -20 v-5", 2.8)
    s.disc(RED, 12, -26, 2.4, 1.5)
    s.box(SKY, 5, -4, 14, 15, 1.5, LINE)
    s.box(GREY, 3, -20, 18, 15, 2.5, LINE)
    spots(s, INK, 1.8, (8, -14), (16, -14))
    s.line(INK, "M9 -9 h6", 1.4)
    s.disc(RED, 12, 3, 2.4)


@held(LOW)
def mug(s: Sketch) -> None:
    s.line(INK, "M10 -19 q-3 -3 0 -6 t0 -6 M18 -19 q-3 -3 0 -6 t0 -6", 1.5)
    rod(s, TEAL, "M5 -9 C-5 -10 -5 3 5 2", 1.8)
    s.box(TEAL, 4, -14, 20, 21, 3, LINE)
    spots(s, WHITE, 2, (10, -7), (18, -5), (13, 1))


@held(tilt=16)
def pencil(s: Sketch) -> None:
    s.box(PINK, -2, 6, 10, 9, 2.5, LINE)
    s.box(YELLOW, -2, -28, 10, 36, 0, LINE)
    s.line(ORANGE, "M3 -26 V6", 2)
    s.shape(CREAM, "M-2 -28 L3 -42 L8 -28", LINE)
    s.shape(INK, "M1 -36 L3 -42 L5 -36")


@held(tilt=24)
def pizza(s: Sketch) -> None:
    s.shape(YELLOW, "M2 4 L-9 -26 H15", LINE)
    rod(s, WOOD, "M-9 -27 Q3 -33 15 -27", 3.4)
    spots(s, RED, 2.7, (-1.5, -20), (7, -20), (2.5, -11))


@held(tilt=16)
def hammer(s: Sketch) -> None:
    rod(s, WOOD, "M1 11 V-24", 3)
    s.shape(GREY, "M14 -34 V-22 H-2 Q-8 -26 -13 -22 Q-11 -34 0 -34", LINE)


@held(LOW)
def trophy(s: Sketch) -> None:
    s.line(INK, "M5 -27 C-5 -29 -3 -15 7 -15 M19 -27 C29 -29 27 -15 17 -15", 2.2)
    s.shape(YELLOW, "M3 -31 H21 Q22 -14 14 -11 V-5 H10 V-11 Q2 -14 3 -31", LINE)
    s.box(BROWN, 3, -5, 18, 7, 1.5, LINE)


@held(LOW)
def heart(s: Sketch) -> None:
    s.shape(ROSE, "M11 3 C-14 -14 2 -34 11 -20 C20 -34 36 -14 11 3", LINE)
    s.line(WHITE, "M1.5 -15 q0 -4 3 -5", 1.8)


@held(LOW)
def teapot(s: Sketch) -> None:
    rod(s, PINK, "M3 -7 C-7 -9 -6 5 3 3 M17 2 Q24 0 24 -9", 2)
    s.disc(WHITE, 10, -14, 2.6, 1.7)
    s.shape(PINK, "M3 9 C-6 -18 26 -18 17 9", LINE)
    s.line(INK, "M4 -7 H16", 1.4)
    s.disc(WHITE, 10, 1, 3)


@held(tilt=-22)
def plane(s: Sketch) -> None:
    s.shape(SKY, "M1 -8 L3 3 L28 -12", LINE)
    s.shape(WHITE, "M-4 -22 L28 -12 L-1 -9", LINE)
    s.shape(WHITE, "M4 -6 L28 -12 L10 3", LINE)
