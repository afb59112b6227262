"""Everything that is read back: nights, statistics, ratings and records. Nothing here writes."""
