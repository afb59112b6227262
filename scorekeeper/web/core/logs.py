"""Keeps keys out of the log. Flask and waitress both name the path of a request that failed."""

import logging
import re

from flask import Flask

_LINK = re.compile(r"(?<=/join/)\S+")


def install(app: Flask) -> None:
    for logger in (app.logger, logging.getLogger("waitress")):
        logger.addFilter(_hide_keys)


def _hide_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = _LINK.sub("KEY", record.getMessage()), ()
    return True
