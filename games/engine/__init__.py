"""The rules of UNO as pure functions: no Django, no I/O and no clock."""
