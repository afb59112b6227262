"""Games as the rows of a CSV file or a workbook.

On the way in, a file becomes rows of text, the rows beneath a header become lines, and the lines
with one date and game become a game.
"""
