"""PDFs already made. They are found by their HTML, so none can be out of date."""

from collections import OrderedDict
from hashlib import sha256
from threading import Lock


class PdfCache:
    """Holds at most `most_bytes`, and forgets whatever was used longest ago."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._pdfs: OrderedDict[bytes, bytes] = OrderedDict()
        self._lock = Lock()

    def get(self, html: str) -> bytes | None:
        key = _key(html)
        with self._lock:
            if key in self._pdfs:
                self._pdfs.move_to_end(key)
            return self._pdfs.get(key)

    def put(self, html: str, pdf: bytes) -> None:
        with self._lock:
            self._pdfs[_key(html)] = pdf
            while sum(map(len, self._pdfs.values())) > self._most_bytes:
                self._pdfs.popitem(last=False)


def _key(html: str) -> bytes:
    return sha256(html.encode()).digest()
