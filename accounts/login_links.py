"""One-time links that let in someone who has no e-mail address to reset a password with."""

from django.contrib.auth.tokens import PasswordResetTokenGenerator

from accounts.models import User


class _Tokens(PasswordResetTokenGenerator):
    """Like a reset link's, a token lasts three days, and logging in uses it up."""

    key_salt = "accounts.login_links"

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        # Django's own drops the microseconds, so a login within the second of the last would not count.
        return f"{user.pk}{user.password}{user.last_login and user.last_login.timestamp()}{timestamp}"


def token_for(player: User) -> str:
    return _Tokens().make_token(player)


def player_of(player_id: int, token: str) -> User | None:
    player = User.objects.filter(pk=player_id, is_active=True).first()
    return player if _Tokens().check_token(player, token) else None
