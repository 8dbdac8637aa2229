"""The exact search for codebreaking strategies; docs/search.md explains the method."""

from .plan import Node
from .solver import DEFAULT_BUDGET, Solution, solve
from .space import Space

__all__ = ["DEFAULT_BUDGET", "Node", "Solution", "Space", "solve"]
