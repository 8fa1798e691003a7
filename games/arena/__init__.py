"""Bots against bots, through the real engine. No Django."""
