"""Reads a PDF back, with poppler."""

import re
import subprocess
from ctypes import POINTER, c_ushort, cast, create_string_buffer
from itertools import combinations

from pypdfium2 import PdfDocument, raw

SIZES = {"a4": (595, 842), "letter": (612, 792)}


class Pdf:
    def __init__(self, data):
        self.data = data
        self.pages = self._text("-layout").split("\f")[:-1]
        self.lines = [" ".join(line.split()) for page in self.pages for line in page.splitlines()]
        self.text = " ".join(filter(None, self.lines))

    @classmethod
    def of(cls, answer):
        assert (answer.status_code, answer.mimetype) == (200, "application/pdf"), answer.text
        return cls(answer.data)

    @property
    def as_written(self):
        """The words in the order of the HTML, cell by cell, where `text` goes line by line."""
        return " ".join(self._text("-raw").split())

    @property
    def paper(self):
        size = re.search(r"Page size:\s+([\d.]+) x ([\d.]+)", self._poppler("pdfinfo", "-"))
        points = tuple(round(float(side)) for side in size.groups())
        return next(name for name, sides in SIZES.items() if sides == points)

    @property
    def language(self):
        """What a screen reader is told. Poppler does not give it."""
        name = create_string_buffer(64)
        with PdfDocument(self.data) as document:
            raw.FPDFCatalog_GetLanguage(document, cast(name, POINTER(c_ushort)), len(name))
        return name.raw.decode("utf-16-le").rstrip("\0")

    @property
    def overprinted(self):
        """The pairs of words that are printed over each other."""
        return [
            (a[4], b[4])
            for _width, words in self._boxes()
            for a, b in combinations(words, 2)
            if min(a[2], b[2]) - max(a[0], b[0]) > 1 and abs(a[1] - b[1]) < 3
        ]

    def beyond(self, margin):
        """The words that come within that many points of the page's left or right edge."""
        return [
            word
            for width, words in self._boxes()
            for left, _top, right, _bottom, word in words
            if left < margin or right > width - margin
        ]

    def _boxes(self):
        """Each page's width, and its words with their edges."""
        for page in self._poppler("pdftotext", "-bbox", "-", "-").split('<page width="')[1:]:
            found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', page)
            yield float(page.partition('"')[0]), [(*map(float, box), word) for *box, word in found]

    def _text(self, order):
        # Variation selectors and marks of direction have no ink.
        text = self._poppler("pdftotext", order, "-", "-")
        return re.sub("[\ufe0e\u202a-\u202e\u2066-\u2069]", "", text)

    def _poppler(self, *command):
        done = subprocess.run(command, input=self.data, capture_output=True, check=True)
        return done.stdout.decode()
