"""Each change in words: what happened and why, then what the person can do."""

from games.notifications.phrases import clubs, moderation, ranked, tables, tournaments

PHRASES = tables.PHRASES | ranked.PHRASES | tournaments.PHRASES | clubs.PHRASES | moderation.PHRASES
