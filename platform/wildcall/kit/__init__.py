"""Reinforcement learning on the real engine. This is public: see docs/learning.md."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError("wildcall.kit needs an extra. Install wildcall[rl].", name="pettingzoo")

from wildcall.kit.environment import WildcallEnv, env
from wildcall.kit.policies import as_bot

__all__ = ["WildcallEnv", "as_bot", "env"]
