"""Seats that change hands while a casual match is played: which can, asking for one, and giving it."""
