from collections import defaultdict

from pi_app.games.pictureka.print.dice import NET

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # clockwise from the top, like a face's edges


def folded_up():
    """For each face of the net, the cube's side that it becomes, then those past its edges."""
    faces = {(column, row) for column, row, _ in NET}
    cube = {(1, 1): (1, (2, 3, -2, -3))}  # opposite sides have opposite signs
    while len(cube) < len(faces):
        for (column, row), (side, around) in list(cube.items()):
            for edge, (across, down) in enumerate(STEPS):
                beyond = list(around)
                beyond[edge], beyond[edge - 2] = -side, side
                if (column + across, row + down) in faces:
                    cube.setdefault((column + across, row + down), (around[edge], tuple(beyond)))
    return cube


def test_the_net_closes_with_one_tab_on_every_open_edge():
    cube, meeting = folded_up(), defaultdict(list)
    for column, row, edges in NET:
        side, around = cube[column, row]
        for neighbour, kind in zip(around, edges, strict=True):
            meeting[frozenset((side, neighbour))].append(kind)
    assert sorted("".join(sorted(kinds)) for kinds in meeting.values()) == ["ct"] * 7 + ["ff"] * 5


def test_opposite_faces_add_up_to_seven():
    cube = folded_up()
    pips = {cube[column, row][0]: count for count, (column, row, _) in enumerate(NET, 1)}
    assert {pips[side] + pips[-side] for side in pips} == {7}
