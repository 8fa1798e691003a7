from django.conf import settings
from django.http import HttpRequest


def site(request: HttpRequest) -> dict[str, bool]:
    return {"email_is_set_up": settings.EMAIL_IS_SET_UP}
