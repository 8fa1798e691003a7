"""Finding people, being friends with them, and choosing who may invite you and see you online."""
