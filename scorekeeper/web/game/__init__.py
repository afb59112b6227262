"""The table screen, and the pages that change, show and explain a game."""
