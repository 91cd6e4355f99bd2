"""The only Python that knows Material's markup, files, settings or globals."""
