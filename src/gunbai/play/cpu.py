"""A CPU's turn as a job of plain JSON, so that another process can do the thinking."""

from gunbai.bots import levels
from gunbai.bots.levels import make_cpu
from gunbai.bots.pooling import Finding
from gunbai.bots.strengths import cpu_at
from gunbai.engine.documents import JsonObject
from gunbai.engine.errors import Refusal
from gunbai.engine.message import say
from gunbai.engine.state import machine_of, restore
from gunbai.play.match import Match
from gunbai.play.record import BOT, EVEN
from gunbai.wargames import game_of_position


def job_for(match: Match) -> JsonObject | None:
    """None unless a CPU is to act. The position is a sample, so it holds no secret."""
    seat = match.state.to_act
    if seat is None or not match.is_cpu_turn():
        return None
    return {
        "level": match.record.players[seat],
        "strength": match.record.even_strength(),
        "position": match.state.observe(seat).sample().position(),
        # Whether spare cores may `ponder` it too.
        "is_shared": match.record.players[seat] == "master",
    }


def think(job: JsonObject) -> str:
    if job["level"] == BOT:
        raise Refusal(say("error-bot-absent"))
    game = game_of_position(job["position"])
    state = restore(game, job["position"])
    if "exercise" in job and game.career is not None:
        return game.spell(machine_of(state), game.career.reply(job["exercise"], machine_of(state)))
    if job["level"] == EVEN:
        bot = cpu_at(job["strength"], game.thinking, seed=None, timed=True)
    else:
        bot = make_cpu(job["level"], seed=None, timed=True)
    return str(bot.choose(state.observe(state.to_act)))


def ponder(job: JsonObject) -> list[Finding]:
    """One search of a shared job. Each has a seed of its own, and so other deals and dice."""
    state = restore(game_of_position(job["position"]), job["position"])
    master = make_cpu(job["level"], seed=None, timed=True)
    return levels.ponder(master, state.observe(state.to_act))
