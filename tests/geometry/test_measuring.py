"""Distances and footprints, held against Shapely."""

import math
import random

import pytest
from shapely import LineString, Point, Polygon

from gunbai.geometry.core.body import NEVER, Body, contact, distance, overlap, within
from gunbai.geometry.core.grid import Grid
from gunbai.geometry.core.piece import Piece, box, is_convex
from gunbai.geometry.core.placing import nearest_room
from gunbai.geometry.core.terrain import Terrain
from tests.geometry.shapes import disc, model, random_body, random_corners


def test_distance_agrees_with_shapely():
    chance = random.Random(1)
    for _ in range(200):
        a, b = random_body(chance, z=chance.randrange(300)), random_body(chance)
        assert distance(a, b) == pytest.approx(math.hypot(disc(a).distance(disc(b)), a.z), abs=0.1)


def test_an_exact_range_is_in_range_and_one_unit_more_is_not():
    a = model(0, 0)
    assert within(a, model(300, 400), 400)
    assert not within(a, model(300, 400), 399)
    assert within(a, model(400, 0, z=400), 500)
    assert not within(a, model(401, 0, z=400), 500)


def test_touching_is_not_overlapping_and_nor_is_standing_above():
    assert not overlap(model(0, 0), model(60, 80))
    assert overlap(model(0, 0), model(60, 79))
    assert not overlap(model(0, 0), model(0, 0, z=175))


def test_a_tangent_move_makes_no_contact():
    wall = Piece(box(400, 50, 600, 200), 300)
    assert wall.contact(model(0, 0), 1000, 0) == NEVER
    assert wall.contact(model(0, 1), 1000, 1) < 1
    assert wall.contact(model(500, -300), 500, 0) == NEVER
    assert contact(model(0, 0), 1000, 0, model(500, 100)) == NEVER
    assert contact(model(0, 0), 1000, 0, model(500, 0)) == pytest.approx(0.4)


def test_footprints_agree_with_shapely():
    chance = random.Random(3)
    for _ in range(500):
        corners, a, b = random_corners(chance), random_body(chance), random_body(chance)
        piece, shape, path = (
            Piece(corners, 100),
            Polygon(corners),
            LineString([(a.x, a.y), (b.x, b.y)]),
        )
        assert piece.gap(float(a.x), float(a.y)) == pytest.approx(shape.distance(Point(a.x, a.y)))
        enters, leaves = piece.clip(float(a.x), float(a.y), float(b.x - a.x), float(b.y - a.y))
        inside = max(0, leaves - enters) * path.length
        assert inside == pytest.approx(shape.intersection(path).length, abs=0.01)
        fraction = piece.contact(a, b.x, b.y)
        assert (fraction < 1) == (shape.distance(path) < a.radius)
        if 0 < fraction < 1:
            stop = path.interpolate(fraction, normalized=True)
            assert shape.distance(stop) == pytest.approx(a.radius, abs=0.01)


@pytest.mark.parametrize(
    "corners",
    [
        [(0, 0), (9, 0)],
        [(0, 0), (5, 0), (9, 0)],
        [(0, 0), (9, 9), (9, 0), (0, 9)],
        [(0, 0), (9, 0), (2, 2), (0, 9)],
        [(0, 0), (0, 0), (9, 0), (0, 9)],
    ],
)
def test_flat_crossed_and_hollow_footprints_are_not_convex(corners):
    assert not is_convex(corners)


def test_a_base_teeters_once_a_third_of_it_overhangs_but_may_straddle_two_roofs():
    roof = Piece(box(0, 0, 500, 500), 200)
    alone = Terrain(2000, 2000, [roof], [])
    for x in range(470, 500):
        body = model(x, 250, z=200)
        hanging = disc(body).difference(Polygon(box(0, 0, 500, 500))).area / disc(body).area
        assert alone.teeters(body) == (hanging > 1 / 3)
    pair = Terrain(2000, 2000, [roof, Piece(box(500, 0, 900, 500), 200)], [])
    assert pair.can_stand(model(500, 250, z=200))


def test_the_nearest_room_is_just_clear_of_what_is_in_the_way():
    found = nearest_room(Terrain(2000, 2000, [], []), model(540, 500), [model(500, 500)])
    assert (found.x, found.y) == (600, 500)
    assert nearest_room(Terrain(60, 60, [], []), Body(30, 30, 0, 50, 9), []) is None


def test_the_grid_gives_every_piece_near_a_segment_in_order_even_off_the_table():
    chance = random.Random(4)
    pieces = [Piece(random_corners(chance), 100) for _ in range(30)]
    grid, offered = Grid(1200, 900, pieces), 0
    for _ in range(300):
        x, y = chance.randrange(-300, 1800), chance.randrange(-300, 1800)
        query = x, y, x + chance.randrange(-200, 200), y + chance.randrange(-200, 200), 60
        found = grid.along(*query)
        assert [p for p in found if p.is_near(*query)] == [p for p in pieces if p.is_near(*query)]
        offered += len(found)
    assert offered < 300 * len(pieces) / 3
