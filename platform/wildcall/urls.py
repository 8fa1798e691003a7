from django.contrib import admin
from django.urls import include, path

from wildcall import monitoring, proxies

urlpatterns = [
    path("", include("frontend.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", include("games.api.urls")),
    path("healthz", monitoring.healthz),
    path("metrics", monitoring.prometheus),
    path("ws/matches/<slug:match_id>/", proxies.socket_without_upgrade),
]
