"""Another program, tried on the worked examples."""

from referee.conform.conforming import conform
from referee.conform.shape import Conformance

__all__ = ["Conformance", "conform"]
