"""What runs in the worker."""

from game.coach.thinking import Thinker

think = Thinker().think
