"""Books, entries, facts and problems: frozen data that every other layer reads."""
