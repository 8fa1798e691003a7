"""Random names: codes that people read out and type, ids, and the keys in secret links."""

import re
import secrets

# No 0/O, 1/I/L or U/V, which are mistaken for each other when a code is read out.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTWXYZ"
CODE_LENGTH = 6
ID_LENGTH = 14
KEY_LENGTH = 22


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def new_id() -> str:
    return new_code(ID_LENGTH).lower()


def new_key() -> str:
    return new_code(KEY_LENGTH).lower()


def as_a_code(typed: str) -> str:
    """However it was spaced or capitalised."""
    return re.sub("[^0-9A-Z]", "", typed.upper())
