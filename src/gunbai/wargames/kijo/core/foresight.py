"""What an order leads to on average: it is carried out up to its dice, and the rest is forecast."""

from gunbai.engine.core.machine import Frame
from gunbai.engine.core.tally import Tally
from gunbai.geometry.core.body import nearest
from gunbai.wargames.kijo.core import dice, movement, reactions, referee, zones
from gunbai.wargames.kijo.core.evaluation import Appraisal
from gunbai.wargames.kijo.core.field import Field, Reaction
from gunbai.wargames.kijo.core.forecast import Forecast
from gunbai.wargames.kijo.core.lines import Lines
from gunbai.wargames.kijo.core.orders import Order, Verb


def appraise_after(field: Field, order: Order, side: int, lines: Lines, tally: Tally) -> None:
    frame, after = field.pending, field.copy()
    if order.verb in (Verb.STANDING, Verb.RESOLVE):
        Appraisal(Forecast(after, lines), side, tally).count(order.unit)
    elif frame is not None:
        Appraisal(_after_reacting(after, frame, order, lines), side, tally).count()
    elif order.verb == Verb.BREAK:
        escapes, held = float(7 - dice.TO_BREAK_AWAY) / 6.0, field.copy()
        movement.move(after, order)
        zones.check_melees(after)
        Appraisal(Forecast(after, lines), side, tally, escapes).count()
        Appraisal(Forecast(held, lines), side, tally, 1.0 - escapes).count()
    else:
        referee.obey(after, order)
        Appraisal(Forecast(after, lines), side, tally).count()


def _after_reacting(field: Field, frame: Frame, order: Order, lines: Lines) -> Forecast:
    attack, unit = reactions.attack_of(field), field.units[frame.subject]
    if order.verb == Verb.COUNTER:
        need = reactions.counter_need(field, frame, order.arm())
        field.pending = frame.below
        reactions.commit_to_counter(field, unit, order.arm())
        forecast = Forecast(field, lines)
        forecast.wound(field.units[attack.unit], order.arm(), float(dice.hitting_faces(need)) / 6.0)
        return forecast
    if order.verb == Verb.DODGE or frame.kind != Reaction.EVADE:
        reactions.answer(field, frame, order)
        return Forecast(field, lines)
    field.pending = frame.below
    field.push(Reaction.COUNTER, frame.seat, frame.subject, frame.detail)
    soaked = 0
    if order.verb == Verb.SHIELD:
        loadout = unit.loadout
        soaked = loadout.gear[loadout.shield()].hp
        unit.loadout = loadout.soaking(
            nearest(dice.mean_damage(attack.arm().power, loadout.armour))
        )
    forecast = Forecast(field, lines)
    forecast.wound(unit, attack.arm(), 1.0, soaked)
    return forecast
