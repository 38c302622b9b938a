"""Can this position be won by someone who knows every card? Imports only the engine."""

from game.solver.search import Search, Solution, Verdict, solve

__all__ = ["Search", "Solution", "Verdict", "solve"]
