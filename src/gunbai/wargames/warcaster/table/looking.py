"""What a model sees of each enemy, before any weapon's own rules."""

from gunbai.engine.errors import invalid
from gunbai.engine.message import say
from gunbai.geometry.core import sight
from gunbai.geometry.core.body import SLACK, Body, distance, rounded_up, span, within
from gunbai.tabletop import looking
from gunbai.tabletop.looking import Finding, Sighting, Viewpoint
from gunbai.wargames.warcaster.core import attacks
from gunbai.wargames.warcaster.core.board import inches
from gunbai.wargames.warcaster.core.machine import Battle
from gunbai.wargames.warcaster.core.pieces import Model
from gunbai.wargames.warcaster.core.profiles import INCH, Stat


def look(battle: Battle, viewpoint: Viewpoint) -> list[Sighting]:
    """The nearest enemy is first."""
    model = next((it for it in battle.models if it.label == viewpoint.model), None)
    if model is None or not (model.present or viewpoint.end):
        raise invalid("model", "no-viewer")
    terrain = battle.setting.terrain
    viewer = terrain.put(model.profile.volume, *viewpoint.end) if viewpoint.end else model.body
    enemies = sorted(battle.models_of(1 - model.seat), key=lambda it: span(viewer, it.body))
    return [
        looking.sighting(terrain, viewer, it.label, it.body, _finding(battle, viewer, it))
        for it in enemies
    ]


def _finding(battle: Battle, viewer: Body, target: Model) -> Finding:
    terrain, body = battle.setting.terrain, target.body
    apart = distance(viewer, body)
    away = inches(rounded_up(apart))
    if piece := sight.blocker(terrain, viewer, body):
        return Finding("hidden", say("sight-blocked", height=inches(piece.height)), piece)
    if battle.stat(target, Stat.STEALTH) > 0 and apart > attacks.STEALTH_RANGE + SLACK:
        return Finding(
            "hidden", say("sight-stealth", away=away, limit=inches(attacks.STEALTH_RANGE))
        )
    piece = sight.cover(terrain, viewer, body, INCH)
    if not attacks.has_cover(battle, viewer, target, body):
        return Finding("clear", say("sight-coverless" if piece else "sight-open", away=away))
    if piece is not None:
        why = say("sight-behind-terrain", height=inches(piece.height), dice=attacks.COVER_DICE)
        return Finding("cover", why, piece)
    for mantlet in (battle.models[index] for index in battle.setting.mantlets):
        screen = mantlet.body
        if mantlet.present and within(body, screen, INCH) and sight.screens(screen, viewer, body):
            why = say("sight-behind-mantlet", dice=attacks.COVER_DICE)
            return Finding("cover", why, looking.pillar(screen, screen.top()))
    return Finding("cover", say("sight-cover-by-rule", dice=attacks.COVER_DICE))
