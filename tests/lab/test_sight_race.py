"""The two sides of the race for sight and cover answer the same question."""

from collections import Counter

from gunbai.lab.bench.sight_race import ShapelyTable, scene, verdict


def test_shapely_gives_our_verdict_on_nearly_every_shot_and_each_verdict_is_common():
    table, shots = ShapelyTable(scene()), scene().shots
    ours = [verdict(scene().terrain, *shot) for shot in shots]
    differing = [shot for shot, our in zip(shots, ours, strict=True) if table.verdict(*shot) != our]
    assert len(differing) <= len(shots) // 100
    assert len(Counter(ours)) == 3
    assert min(Counter(ours).values()) > len(shots) // 20
