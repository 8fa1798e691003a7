from games.engine.tagged import Tagged


class Message(Tagged, frozen=True):
    """What an app tells a person. It holds no worded text, since its sender may speak another language."""

    @property
    def subject(self) -> str:
        """A message outdates any earlier one of the same type and subject."""
        return ""

    @property
    def key(self) -> str:
        return f"{type(self).__name__} {self.subject}"
