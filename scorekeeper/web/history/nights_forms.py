"""A night's words and date."""

from wtforms import StringField, TextAreaField

from ...play.limits import LINE_LENGTH, NOTES_LENGTH
from ..core.forms import PageForm


class NightForm(PageForm):
    title = StringField("Title", render_kw={"maxlength": LINE_LENGTH})
    place = StringField("Place", render_kw={"maxlength": LINE_LENGTH})
    notes = TextAreaField("Notes", render_kw={"maxlength": NOTES_LENGTH, "rows": 6})
    played_on = StringField("Date", render_kw={"type": "date", "required": True})

    @property
    def words(self) -> tuple[str, str, str]:
        return self.title.data or "", self.place.data or "", self.notes.data or ""
