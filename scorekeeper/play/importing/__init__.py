"""Bringing a file's games into a group: plan, write them hidden, then reveal them at once."""
