"""Editions, options and cards as people and clients are told of them."""
