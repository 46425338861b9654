"""Sight and cover, held against dense sampling and Shapely."""

import math
import random

import numpy as np
from shapely import LineString, Polygon

from gunbai.geometry.core.piece import Piece, box
from gunbai.geometry.core.sight import blocker, clear_line, cover, obscures, screens, sees
from gunbai.geometry.core.terrain import Terrain
from tests.geometry.shapes import disc, model, random_scene


def table(*pieces):
    return Terrain(3000, 3000, list(pieces), [])


def sampled_sight(terrain, footprints, a, b, grow):
    """Whether any of 14,400 lines between the top rims clears the terrain, grown by `grow`."""
    angles = np.linspace(0, 2 * np.pi, 120, endpoint=False)
    ring = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    start = np.repeat((a.x, a.y) + ring * a.radius, len(ring), axis=0)
    way = np.tile((b.x, b.y) + ring * b.radius, (len(ring), 1)) - start
    clear = np.ones(len(start), bool)
    for piece, corners in zip(terrain.pieces, footprints, strict=True):
        shape = Polygon(corners)
        points = np.array(corners if shape.exterior.is_ccw else corners[::-1], float)
        enters, leaves = np.zeros(len(start)), np.ones(len(start))
        for corner, side in zip(points, np.roll(points, -1, axis=0) - points, strict=True):
            normal = np.array([side[1], -side[0]]) / np.hypot(*side)
            rate = way @ normal + 1e-12
            crossing = (grow - (start - corner) @ normal) / rate
            enters = np.where(rate < 0, np.maximum(enters, crossing), enters)
            leaves = np.where(rate > 0, np.minimum(leaves, crossing), leaves)
        lowest = a.top() + np.minimum(*((b.top() - a.top()) * at for at in (enters, leaves)))
        clear &= (enters > leaves) | (lowest > piece.height + grow)
    return clear.any()


def test_sight_agrees_with_dense_sampling_to_a_few_units_and_is_mutual():
    chance = random.Random(1)
    verdicts = []
    for _ in range(300):
        terrain, footprints, a, b = random_scene(chance, [100, 200, 250, 300, 600], count=8)
        verdict = sees(terrain, a, b)
        assert verdict == sees(terrain, b, a)
        assert verdict == sampled_sight(terrain, footprints, a, b, grow=-4 if verdict else 1)
        verdicts.append(verdict)
    assert verdicts.count(False) > 20


def test_the_line_that_is_drawn_joins_the_bases_and_passes_every_taller_piece():
    chance, past_a_corner = random.Random(3), 0
    for _ in range(300):
        terrain, footprints, a, b = random_scene(chance, [100, 250, 600], count=6)
        if not sees(terrain, a, b):
            continue
        ends = clear_line(terrain, a, b)
        past_a_corner += ends != [[a.x, a.y], [b.x, b.y]]
        # The ends are rounded to whole units.
        for end, body in zip(ends, (a, b), strict=True):
            assert math.dist(end, (body.x, body.y)) < body.radius + 1
        for piece, corners in zip(terrain.pieces, footprints, strict=True):
            if piece.height >= max(a.top(), b.top()):
                assert not LineString(ends).intersects(Polygon(corners).buffer(-1))
    assert past_a_corner > 10


def test_obscuring_on_level_ground_agrees_with_shapely():
    chance = random.Random(2)
    found = 0
    for _ in range(150):
        terrain, footprints, a, b = random_scene(chance, [100])
        between = disc(a).union(disc(b)).convex_hull
        for piece, corners in zip(terrain.pieces, footprints, strict=True):
            shared = between.intersection(Polygon(corners)).area
            if a.z == b.z == 0 and not 0 < shared < 5:
                assert obscures(piece, a, b) == (shared > 0)
                found += shared > 0
    assert found > 30


def test_a_slit_lets_sight_through_but_walls_that_meet_do_not():
    a, b = model(500, 1000), model(1500, 1010)
    south = Piece(box(900, 0, 1000, 1017), 400)
    assert sees(table(south, Piece(box(900, 1018, 1000, 2000), 400)), a, b)
    assert not sees(table(south, Piece(box(900, 1017, 1000, 2000), 400)), a, b)


def test_a_line_that_only_grazes_is_blocked():
    a, b = model(500, 1000), model(1500, 1000)
    wall = Piece(box(900, 0, 1000, 1050), 400)
    assert blocker(table(wall), a, b) is wall
    assert sees(table(Piece(box(900, 0, 1000, 1049), 400)), a, b)
    assert not sees(table(Piece(box(900, 0, 1000, 2000), 175)), a, b)
    assert sees(table(Piece(box(900, 0, 1000, 2000), 174)), a, b)


def test_smoke_blocks_sight_without_being_ground():
    smoky = table(Piece(box(900, 0, 1000, 2000), 400, solid=False))
    assert not sees(smoky, model(500, 1000), model(1500, 1000))
    assert smoky.ground(950.0, 1000.0) == 0


def test_cover_needs_the_piece_to_be_near_the_target_and_in_the_way():
    walled = table(Piece(box(900, 0, 1000, 2000), 50))
    assert cover(walled, model(200, 1000), model(1150, 1000), 100)
    assert not cover(walled, model(200, 1000), model(1151, 1000), 100)
    assert not cover(walled, model(2000, 1000), model(1150, 1000), 100)


def test_a_roof_covers_against_those_below_and_not_against_those_on_it():
    roofed = table(Piece(box(1000, 500, 2000, 1500), 300))
    above = model(1100, 1000, z=300)
    assert cover(roofed, model(200, 1000), above, 100)
    assert not cover(roofed, model(1900, 1000, z=300), above, 100)
    assert not cover(roofed, above, model(200, 1000), 100)


def test_a_body_screens_only_from_in_between():
    assert screens(model(500, 99), model(0, 0), model(700, 0))
    assert not screens(model(500, 100), model(0, 0), model(700, 0))
    assert not screens(model(900, 0), model(0, 0), model(700, 0))
