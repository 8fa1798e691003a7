"""The REST routes. A view parses, calls an action, and presents the result."""
