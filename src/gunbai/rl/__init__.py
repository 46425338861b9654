"""The games as environments for reinforcement learning. This needs the `rl` extra.

The names in `__all__` are public, and docs/rl.md describes them. Where OpenSpiel is installed,
importing this registers the games with it.
"""

from importlib.util import find_spec

if not all(map(find_spec, ("numpy", "gymnasium", "pettingzoo"))):
    raise ImportError('gunbai.rl needs the "rl" extra. In a clone, run: pip install ".[rl]"')

from gunbai.rl.against_cpu import GymEnv, gym_env
from gunbai.rl.codec import Codec
from gunbai.rl.turn_based import Env, env

if find_spec("pyspiel"):
    from gunbai.rl.spiel import games as _open_spiel

    _open_spiel.register()

__all__ = ["Codec", "Env", "GymEnv", "env", "gym_env"]
