"""Ranked pools and their queues, ratings, and statistics."""
