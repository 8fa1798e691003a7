"""What every app builds on, and which knows none of them."""
