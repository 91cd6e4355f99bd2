"""Search: what can be found, its index, and the ranking that browser/search/ repeats on the same data."""
