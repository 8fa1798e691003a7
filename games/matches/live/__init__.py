"""Telling open sockets what happens, and knowing who is there."""
