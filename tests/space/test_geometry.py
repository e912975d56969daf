"""Geometry against brute force, and the properties that every table must have."""

from itertools import pairwise
from math import dist, hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zd_companion.dice.stream import Chance
from zd_companion.space import moves
from zd_companion.space.board import board_of
from zd_companion.space.dealing import Stock, deal
from zd_companion.space.moves import Mover
from zd_companion.space.shapes import Box, Disc, Piece, Plan, bounds, gap, is_in_arc
from zd_companion.space.sight import lines_between, sight
from zd_companion.space.ways import open_ground

SIDE = 24
places = st.integers(10, SIDE * 10 - 10).map(lambda tenths: tenths / 10 + 0.013)
figures = st.builds(Disc, places, places, st.just(0), st.sampled_from([0.5, 1.0]), st.just(1.25))


def block(*box, height=3, **kind):
    return Piece(tuple(Box(*box).corners()), height, **kind)


def wall(*box):
    return block(*box, see_through=0, cost=0, cover=2)


def table(*pieces, cubes=False):
    return board_of(Plan(8 if cubes else SIDE, 8 if cubes else SIDE, pieces, cubes))


def figure(x, y, z=0):
    return Disc(x, y, z, 0.5, 1.25)


WALLS = table(wall(4, 4, 10, 5), wall(14, 2, 15, 12), wall(6, 14, 12, 19), wall(17, 17, 22, 18))


def is_walled(start, end, steps=600):
    points = [
        (start[0] + (end[0] - start[0]) * n / steps, start[1] + (end[1] - start[1]) * n / steps)
        for n in range(steps + 1)
    ]
    boxes = [bounds(piece.outline) for piece in WALLS.plan.pieces]
    return any(
        box.left < x < box.right and box.top < y < box.bottom for box in boxes for x, y in points
    )


def test_range_is_from_base_edge_to_base_edge():
    """A 3-4-5 triangle, less half an inch for each base. Then the same with 3 of height."""
    assert gap(figure(0, 0), figure(3, 4)) == 4
    assert gap(figure(0, 0), figure(3, 4, z=3)) == 5
    assert gap(figure(5, 3), Box(0, 0, 24, 0)) == 2.5


def test_in_cubes_a_diagonal_and_a_level_each_count_as_one():
    assert gap(Disc(0.5, 0.5), Disc(2.5, 2.5, 1), in_cubes=True) == 2
    assert gap(Disc(0.5, 0.5), Disc(1.5, 0.5, 3), in_cubes=True) == 3
    assert [gap(Disc(3.5, y), Box(0, 8, 8, 8), in_cubes=True) for y in (7.5, 6.5)] == [0, 1]


@given(figures, figures)
def test_range_and_an_unblocked_line_are_the_same_both_ways(a, b):
    assert gap(a, b) == pytest.approx(gap(b, a))
    assert gap(a, b) == pytest.approx(max(0, hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius))
    assert sight(WALLS, a, b).clear_lines == sight(WALLS, b, a).clear_lines


@given(figures, figures)
def test_sight_agrees_with_stepping_along_each_line(a, b):
    if a.point != b.point:
        assert sight(WALLS, a, b).clear_lines == sum(
            not is_walled(*line) for line in lines_between(a, b)
        )


def test_a_low_wall_gives_cover_to_whoever_is_behind_it_and_not_to_their_target():
    board = table(block(0, 10, 24, 11, height=0.8, cover=1, see_through=0))
    near = figure(5, 11.6)
    far = figure(5, 2)
    assert (sight(board, far, near), sight(board, near, far)) == ((5, 1), (5, 0))


def test_height_sees_over_a_wall_and_woods_hide_only_what_is_deep_in_them():
    board = table(wall(0, 5, 24, 6))
    assert [sight(board, figure(5, 1, z), figure(5, 20)).clear_lines for z in (0, 4)] == [0, 5]
    woods = table(block(0, 10, 24, 20, see_through=2, cover=1))
    assert [sight(woods, figure(5, 2), figure(5, y)).clear_lines for y in (11, 13)] == [5, 0]


def test_another_figure_blocks_a_line_only_if_it_is_as_tall():
    a, b, wide = figure(2, 2), figure(12, 2), Disc(7, 2, 0, 1, 2)
    assert [
        sight(table(), a, b, [each]).clear_lines for each in (wide, wide._replace(height=1))
    ] == [0, 5]


def test_a_field_of_view_takes_in_any_part_of_a_base():
    north = figure(10, 10)
    assert [is_in_arc(north, figure(20, y), 180) for y in (9, 10.4, 11)] == [True, True, False]


@given(figures, figures, st.integers(1, 12))
def test_no_path_crosses_what_is_impassable_or_is_longer_than_allowed(a, b, allowance):
    start = moves.nearest_free(WALLS, Mover(a), a.point)
    for way in (moves.toward, moves.away_from):
        route = way(WALLS, Mover(start), b, allowance)
        assert not any(is_walled(*leg, steps=60) for leg in pairwise(route.path))
        assert sum(dist(*leg) for leg in pairwise(route.path)) <= allowance + 0.3


def test_a_bogey_gains_ground_round_a_u_shaped_wall():
    board = table(wall(6, 12, 18, 13), wall(6, 6, 7, 13), wall(17, 6, 18, 13))
    bogey, hero = figure(12, 11), figure(12, 16)
    # The way round is some 7 to the tip of an arm, 1 across it, 7 down it and 6 to the hero.
    for _ in range(13):
        x, y = moves.toward(board, Mover(bogey), hero, 2).path[-1]
        bogey = bogey._replace(x=x, y=y)
    assert gap(bogey, hero) < 0.05


def test_rough_ground_and_a_climb_cost_what_they_say():
    mud = table(block(0, 4, 24, 20, height=0, cost=2))
    assert moves.toward(mud, Mover(figure(5.5, 6)), figure(5.5, 23), 6).path[-1] == pytest.approx(
        (5.5, 9), abs=0.3
    )
    roof = table(block(0, 4, 24, 20, is_raised=True))
    route = moves.route_to(roof, Mover(figure(5.5, 2.5)), (5.5, 6.5))
    assert (route.cost, route.level) == (pytest.approx(4 + 3, abs=0.1), 3)


def test_a_wall_between_cubes_is_walked_round():
    board = table(wall(2.9, 0, 3.1, 2), cubes=True)
    route = moves.route_to(board, Mover(Disc(2.5, 0.5)), (3.5, 0.5))
    assert route.cost in (4, 5)
    assert max(y for _, y in route.path) == 2.5


@pytest.mark.parametrize("seed", range(12))
def test_dealt_terrain_leaves_all_open_ground_joined_and_its_zones_clear(seed):
    stocks = [
        Stock("wall", (4, 9), (1,), "box", True, True),
        Stock("ruin", (4, 6), (4, 6), "corner", True, True),
    ] * 7
    middle, bare = Box(20, 20, 28, 28), Plan(48, 48)
    dealt = deal(bare, stocks, [middle], Chance(seed, "map", 0))
    assert len(dealt) >= 12
    assert all(bounds(outline).gap_to(middle) >= -0.2 for _, outline in dealt)
    board = board_of(
        bare._replace(pieces=tuple(Piece(tuple(outline), 3, cost=0) for _, outline in dealt))
    )
    free = [(x, y) for y in range(48) for x in range(48) if not board.under((x + 0.5, y + 0.5))]
    assert {y * 48 + x for x, y in free} == open_ground(board)


def test_a_diagonal_past_the_corner_of_a_tower_climbs_nothing():
    board = table(block(4, 6, 5, 7, height=2, is_raised=True), cubes=True)
    assert moves.route_to(board, Mover(Disc(4.5, 7.5)), (3.5, 6.5)).cost == 1


def test_a_walk_to_a_figure_on_a_platform_climbs_to_it():
    platform, goal = table(block(10, 10, 16, 16, is_raised=True)), figure(13, 10.4, 3)
    route = moves.toward(platform, Mover(figure(13, 8), (goal,)), goal, up_to=10)
    assert (route.level, dist(route.path[-1], goal.point)) == (3, pytest.approx(1, abs=0.3))


def test_a_slow_figure_goes_round_a_roof_that_it_cannot_climb_in_one_move():
    roof, at = table(block(2, 10, 22, 12, is_raised=True, tags=("roof",))), figure(12, 9.4)
    for _ in range(20):
        at = figure(*moves.toward(roof, Mover(at), figure(12, 16), up_to=2).path[-1])
    assert at.y > 12
