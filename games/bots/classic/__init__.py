"""The fast path: the classic game alone, on a lean model of its rules, with weights tuned to its cards."""
