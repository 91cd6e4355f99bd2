"""Results that are kept by what they were made from: in memory, on disk, and from other processes."""
