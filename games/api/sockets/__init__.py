"""The WebSockets: a match's, a person's own in ``personal``, and what the two share."""
