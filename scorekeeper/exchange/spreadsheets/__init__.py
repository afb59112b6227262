"""Games as the rows of a CSV file or a workbook.

On the way in, a file becomes tabs of text, and a tab becomes tables (`tables.py`) whose columns
each have a role (`roles.py`). Rows become lines, each one player's part in one round (`lines.py`).
A row with a column for each player gives several (`own_columns.py`). Lines are sorted into games
(`grouping.py`), which have bids, tricks and cards (`game.py`) or only scores (`results.py`).
"""
