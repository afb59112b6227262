"""Games as the rows of a CSV file or a workbook.

On the way in, a file becomes tabs of text, and a tab's headings show which layout it has:

- A row for each player in each round, as in our exports. Its rows become lines (`lines.py`), the
  lines are sorted into games (`grouping.py`), and each game is checked (`game.py`).
- A column for each player (`player_columns.py`). It has only scores, so it gives results without
  rounds (`results.py`).
"""
