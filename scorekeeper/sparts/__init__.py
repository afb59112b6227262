"""The game itself, with no web framework or database. Seats count from 0, rounds from 1."""
