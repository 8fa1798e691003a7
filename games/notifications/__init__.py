"""Telling players that a match needs them: in the site, by e-mail and by Web Push."""
