"""Backups and spreadsheets, out and back in. docs/data.md describes the formats."""
