"""The path for any edition and options: moves are scored from the faces, and tried on the real engine."""
