"""Ranked pools and their queues, ratings, and statistics.

From the ``queue``, ``matchmaking`` seats the tables that ``grouping`` forms. ``results`` takes each finished
match through ``counting`` to ``careers``, and through ``skill`` to ``ladders``. ``standings`` and
``statistics`` only read.
"""
