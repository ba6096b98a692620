"""The text against the code, and the code against the examples."""

from referee.audit.auditing import Audit, audit
from referee.audit.review import review

__all__ = ["Audit", "audit", "review"]
