from django.urls import path
from django.views.generic import TemplateView
from django.views.i18n import JavaScriptCatalog

from frontend.views import (
    account,
    history,
    home,
    hosting,
    joining,
    match,
    new_table,
    ranked,
    replay,
    standings,
)

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play, name="play"),
    path("rules/", TemplateView.as_view(template_name="pages/rules.html"), name="rules"),
    path("tables/", home.open_tables, name="tables"),
    path("tables/new/", new_table.new_table, name="new_table"),
    path("presets/<int:preset_id>/delete/", new_table.delete_preset, name="delete_preset"),
    path("join/", joining.find_table, name="find_table"),
    path("join/<str:code>/", joining.invitation, name="invitation"),
    path("m/<slug:match_id>/", match.match, name="match"),
    path("m/<slug:match_id>/join/", joining.join, name="join"),
    path("m/<slug:match_id>/leave/", joining.leave, name="leave"),
    path("m/<slug:match_id>/host/", hosting.host, name="host"),
    path("m/<slug:match_id>/drop/", home.drop, name="drop"),
    path("m/<slug:match_id>/rematch/", match.rematch, name="rematch"),
    path("m/<slug:match_id>/replay/", replay.replay, name="replay"),
    path("m/<slug:match_id>/proof/", replay.proof, name="proof"),
    path("replay/", replay.replay_file, name="replay_file"),
    path("ranked/", ranked.pools, name="ranked"),
    path("ranked/<slug:slug>/", ranked.waiting, name="queue"),
    path("ranked/<slug:slug>/join/", ranked.join, name="join_queue"),
    path("leaderboards/<slug:slug>/", standings.leaderboard, name="leaderboard"),
    path("statistics/", standings.site_statistics, name="statistics"),
    path("players/<str:username>/", standings.profile, name="profile"),
    path("players/<str:username>/matches/", history.history, name="history"),
    path("account/tokens/", account.tokens, name="tokens"),
    path("account/tokens/<slug:key>/revoke/", account.revoke_token, name="revoke_token"),
    path("account/", account.account, name="account"),
    path("account/blocks/<int:block_id>/delete/", account.unblock, name="unblock"),
    path("translations.js", JavaScriptCatalog.as_view(packages=["frontend"]), name="translations"),
]
