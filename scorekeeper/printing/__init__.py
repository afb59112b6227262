"""Turns HTML into PDFs and pictures, in a process of its own. Nothing else imports WeasyPrint."""
