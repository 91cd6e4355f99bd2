"""Expressions, verdicts, fixes, odds, budgets and what is derived from them."""
