"""The pages that look back: nights, games, players and seasons."""
