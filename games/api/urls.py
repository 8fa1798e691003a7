from django.urls import path, re_path

from games.api.errors import no_such_route
from games.api.views import chat, lobby, matches

app_name = "api"
urlpatterns = [
    path("matches/", lobby.Matches.as_view()),
    path("matches/<slug:match_id>/", matches.MatchDetail.as_view()),
    path("matches/<slug:match_id>/join/", lobby.Join.as_view()),
    path("matches/<slug:match_id>/leave/", lobby.Leave.as_view()),
    path("matches/<slug:match_id>/start/", lobby.Start.as_view()),
    path("matches/<slug:match_id>/rematch/", lobby.Rematch.as_view()),
    path("matches/<slug:match_id>/commands/", matches.Commands.as_view()),
    path("matches/<slug:match_id>/events/", matches.Events.as_view()),
    path("matches/<slug:match_id>/chat/", chat.Chat.as_view()),
    path("matches/<slug:match_id>/reports/", chat.Reports.as_view()),
    path("me/blocks/<str:username>/", chat.BlockDetail.as_view()),
    re_path("", no_such_route),
]
