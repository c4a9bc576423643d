"""The audit of a rulebook, of a file's house rules against it, or of a user's own game."""

from .answers import AuditAnswer, CompareAnswer, Finding, Passage, Witness
from .comparing import compare
from .searching import audit

__all__ = ["AuditAnswer", "CompareAnswer", "Finding", "Passage", "Witness", "audit", "compare"]
