"""What runs in the printer's worker process.

The libraries are imported inside the functions, because the server imports this module too and
must work without them.
"""

from functools import cache
from io import BytesIO
from typing import Any

PICTURE_SCALE = 2  # Pixels of the PNG for each CSS pixel.
POINTS_A_PIXEL = 0.75


class NoPango(Exception):
    pass


def pdf(html: str) -> bytes:
    made: bytes = _laid_out(html).write_pdf()
    return made


def png(html: str) -> bytes:
    """The first page, cut off at the element whose id is `end`."""
    document = _laid_out(html)
    page = document.pages[0]
    _, end, *_ = page.anchors.get("end", (0, page.height))

    from pypdfium2 import PdfDocument

    picture = BytesIO()
    with PdfDocument(document.write_pdf()) as pages:
        below = (page.height - end) * POINTS_A_PIXEL
        bitmap = pages[0].render(scale=PICTURE_SCALE / POINTS_A_PIXEL, crop=(0, below, 0, 0))
        bitmap.to_pil().save(picture, "PNG")
    return picture.getvalue()


def _laid_out(html: str) -> Any:
    try:
        from weasyprint import HTML
        from weasyprint.urls import URLFetcher
    except (ImportError, OSError, AttributeError) as error:  # The last is a Pango that is too old.
        raise NoPango(str(error)) from None

    fetcher = URLFetcher(allowed_protocols={"data"})  # The default one reads local files.
    return HTML(string=html, url_fetcher=fetcher).render(font_config=_fonts())


@cache
def _fonts() -> Any:
    """Kept, or every printout would look through the system's fonts again."""
    from weasyprint.text.fonts import FontConfiguration

    return FontConfiguration()
