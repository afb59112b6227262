"""WTForms forms, by subject."""
