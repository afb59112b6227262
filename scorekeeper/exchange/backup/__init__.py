"""The JSON backup of a group."""
