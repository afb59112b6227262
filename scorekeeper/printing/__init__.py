"""Turns HTML into PDFs, in a process of its own. Nothing else imports WeasyPrint."""
