"""Django logs a request for an unknown host with a traceback, and advice about a setting that hosts lack."""

import logging


def explain(record: logging.LogRecord) -> bool:
    problem = record.getMessage().partition(". ")[0]
    record.msg, record.args = "%s. If that is this site's address, set WILDCALL_URL to it.", (problem,)
    record.exc_info = None
    record.levelno, record.levelname = logging.WARNING, "WARNING"
    return True
