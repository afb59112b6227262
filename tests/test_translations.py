"""Every catalogue has the source's messages and no others. `scripts/translations` renews them."""

from string import Formatter

import pytest

from scorekeeper.locale.catalogues import FOR_SCRIPTS, LANGUAGES, read_catalogue
from scripts.translations import source_messages


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def parameters(text):
    return {
        name for _text, name, _format, _conversion in Formatter().parse(text) if name is not None
    }


def described(catalogue):
    return {(m.context, m.id, FOR_SCRIPTS in m.auto_comments) for m in catalogue if m.id}


def test_the_catalogues_are_up_to_date():
    wanted = described(source_messages())
    assert {"de", "es", "fr"} <= set(LANGUAGES)
    for tag in LANGUAGES[1:]:
        held = described(read_catalogue(tag))
        assert not wanted - held, f"missing from {tag}.po"
        assert not held - wanted, f"stale in {tag}.po"


@pytest.mark.parametrize("tag", LANGUAGES[1:])
def test_every_message_is_translated_with_its_own_parameters(tag):
    catalogue = read_catalogue(tag)
    for message in list(catalogue)[1:]:
        wanted, translated = parameters(forms(message.id)[-1]), forms(message.string)
        assert all(translated), message.id
        assert not message.fuzzy, message.id
        assert len(translated) == (catalogue.num_plurals if message.pluralizable else 1), message.id
        # A language may say "once" for "1 time".
        optional = {"count"} if message.pluralizable else set()
        assert parameters(translated[-1]) == wanted, message.id
        for form in translated:
            assert parameters(form) | optional == wanted | optional, message.id
