"""The game itself, in the standard library alone. Seats count from 0, rounds from 1."""
