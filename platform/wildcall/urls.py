from django.urls import include, path

from wildcall.health import healthz

urlpatterns = [
    path("", include("frontend.urls")),
    path("accounts/", include("allauth.urls")),
    path("api/v1/", include("games.api.urls")),
    path("healthz", healthz),
]
