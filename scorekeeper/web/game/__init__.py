"""The table screen, and the pages that start, change and explain a game."""
