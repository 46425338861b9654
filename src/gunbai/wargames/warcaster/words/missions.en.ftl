## The mission editor

page-missions = Mission editor
empty-table = An empty table
own-mission = A mission with no name
piece-width = Width (″)
piece-depth = Depth (″)
piece-height = Height (″)
piece-x = From the west (″)
piece-y = From the south (″)
ladder-height = It is as high as the wall that it stands against.
table-side = { $inches }″ square
deployment = Deployment
zone-depth = Depth from the edge (″)
turn-table = Use the other two edges
scoring = Points
points-turn = An objective, as your turn starts
points-round = An objective, as a round ends
points-far = Extra in the enemy’s half
points-kill = A unit destroyed
mission-zone = Deploy within { $zone }″ of your edge.
caution = Caution
own-terrain = The mission’s own, with { $count ->
    [one] one piece
   *[other] { $count } pieces
} of terrain
mission-sound = This mission can be played.
checked-mission = Mission “{ $name }”: a { $inches }″ table, objectives: { $objectives }, pieces of terrain: { $pieces }, deployment within { $zone }″
checked-caution = Caution: { $place }: { $cause }

## Faults

invalid-not-mission = This file does not hold a mission.
invalid-other-table = This mission is laid out for a { $inches }″ table ({ NAME($size) }).
invalid-no-objective = A mission needs at least one objective.
invalid-off-table = This hangs over the edge of the table.
invalid-too-many-pieces = A table takes { $most } pieces at most, twins included.
invalid-ladder-point = A ladder or lift takes two numbers: x and y.
invalid-piece-box = A block or rough ground takes four numbers: left, near, right and far.
invalid-too-thin = A piece must be at least { $inches }″ each way.
invalid-flat = A block needs a height, and rough ground has none.
invalid-no-wall = A ladder or lift must stand within ½″ of the wall that it climbs.
invalid-wall-height = A ladder or lift must be as high as its wall, which is { $inches }″.
invalid-no-room-to-deploy = There is no room to deploy at the { $edge ->
    [south] south
   *[north] north
} edge. Clear some ground at the front of that zone, near its middle.

## Cautions

invalid-no-points = Nothing scores any points.
invalid-objectives-overlap = This overlaps another objective.
invalid-objective-on-edge = This cuts into a wall, or hangs over the edge of a roof.
invalid-no-way-up = This is { $inches }″ up, and no ladder, lift or step leads there.
invalid-objective-in-zone = This is inside a deployment zone.

## A mission's keys in a pack, for its JSON Schema

pack-section-missions = Missions. Places are in inches from the middle of the table.
pack-key-missionsheet-objectives = Where each objective stands, as x and y.
pack-key-missionsheet-turn = Points for each objective that you secure as your turn starts.
pack-key-missionsheet-round = Points for each objective that you secure as a round ends.
pack-key-missionsheet-far = Extra points for an objective in the enemy’s half.
pack-key-missionsheet-kill = Points for each enemy unit destroyed.
pack-key-missionsheet-zone = How far from its edge a side deploys at set-up.
pack-key-missionsheet-size = The size of game whose table it is for. Without one, it spreads out to fit any.
pack-key-missionsheet-terrain = Its own terrain, in place of the chosen table’s.
pack-key-missionsheet-version = The format of a mission.
pack-key-feature-kind = The kind of terrain.
pack-key-feature-at = Left, near, right and far; or x and y for a ladder or lift.
pack-key-feature-height = A block’s height. A ladder or lift takes its wall’s.
pack-key-feature-twin = Whether the same piece stands opposite.
pack-key-feature-turn = Degrees anticlockwise, in steps of 15.
