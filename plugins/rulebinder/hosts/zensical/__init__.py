"""The only Python that knows Zensical."""
