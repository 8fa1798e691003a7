"""Marking text for translation without importing Django."""


def gettext_noop(message: str) -> str:
    return message
