"""A scorekeeper for Sparts. docs/architecture.md is the map."""
