"""Reviewing a player's match, and hinting at a move, from nothing but what that player could know."""

from games.bots.coach.hints import Hint, hint
from games.bots.coach.reasons import Reason
from games.bots.coach.report import Review
from games.bots.coach.reviewing import review_match

__all__ = ["Hint", "Reason", "Review", "hint", "review_match"]
