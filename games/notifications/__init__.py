"""Telling players that a match needs them, or what was done to them: in the site, by e-mail and by push.

``occasions`` and ``telling`` store those two sorts of notice, ``publishing`` makes deliveries of one once it
is due, and ``mail`` and ``push_sending`` take those from the ``outbox``.
"""
