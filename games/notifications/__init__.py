"""Telling players that a match needs them: in the site, by e-mail and by Web Push.

``occasions`` stores a notice, ``publishing`` makes deliveries of it once it is due, and ``mail`` and
``push_sending`` take those from the ``outbox``.
"""
