"""The exact search for codebreaking strategies; docs/search.md explains the method."""

from xlgen.games.masters.search.plan import Node
from xlgen.games.masters.search.solver import DEFAULT_BUDGET, Solution, solve
from xlgen.games.masters.search.space import Space

__all__ = ["DEFAULT_BUDGET", "Node", "Solution", "Space", "solve"]
