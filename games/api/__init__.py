"""REST and WebSocket, over one wire format."""
