from django.urls import path, re_path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from games.api.errors import no_such_route
from games.api.views import chat, coaching, lobby, matches, personal, players, queues, ratings, replays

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
    path("matches/<slug:match_id>/replay/", replays.Replay.as_view()),
    path("matches/<slug:match_id>/timeline/", replays.Timeline.as_view()),
    path("matches/<slug:match_id>/export/", replays.ExportFile.as_view(), name="export"),
    path("matches/<slug:match_id>/chat/", chat.Chat.as_view()),
    path("matches/<slug:match_id>/reports/", chat.Reports.as_view()),
    path("matches/<slug:match_id>/ratings/", ratings.MatchRatings.as_view()),
    path("matches/<slug:match_id>/hint/", coaching.Hints.as_view()),
    path("matches/<slug:match_id>/review/", coaching.Reviews.as_view()),
    path("replays/", replays.FileTimeline.as_view()),
    path("me/", players.Me.as_view()),
    path("me/matches/", players.MyMatches.as_view()),
    path("me/settings/", personal.MySettings.as_view()),
    path("me/vacation/", personal.MyVacation.as_view()),
    path("me/notifications/", personal.MyNotifications.as_view()),
    path("me/blocks/<str:username>/", players.BlockDetail.as_view()),
    path("players/<str:username>/matches/", players.PlayerMatches.as_view()),
    path("players/<str:username>/", ratings.Profile.as_view()),
    path("players/<str:username>/ratings/<slug:slug>/", ratings.RatingHistory.as_view()),
    path("pools/", queues.Pools.as_view()),
    path("pools/<slug:slug>/ticket/", queues.MyTicket.as_view()),
    path("pools/<slug:slug>/ticket/bots/", queues.PlayBots.as_view()),
    path("leaderboards/<slug:slug>/", ratings.Leaderboard.as_view()),
    path("stats/", ratings.SiteStats.as_view()),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerSplitView.as_view(url_name="api:schema"), name="docs"),
    re_path("", no_such_route),
]
