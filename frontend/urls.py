from django.urls import include, path
from django.views.decorators.cache import cache_control
from django.views.generic import TemplateView
from django.views.i18n import JavaScriptCatalog

from frontend import privacy
from frontend.views import (
    account,
    daily,
    history,
    home,
    hosting,
    joining,
    login_link,
    match,
    my_matches,
    new_table,
    notifications,
    ranked,
    replay,
    rules,
    standings,
)
from frontend.views.common import counts_as_a_new_match

# Every page loads it, and it changes only with an upgrade.
_translations = cache_control(max_age=3600)(JavaScriptCatalog.as_view(packages=["frontend"]))

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", counts_as_a_new_match(home.play), name="play"),
    path("rules/", TemplateView.as_view(template_name="pages/rules.html"), name="rules"),
    path("rules/catalogue.json", rules.catalogue_file),
    path("tables/", home.open_tables, name="tables"),
    path("tables/new/", counts_as_a_new_match(new_table.new_table), name="new_table"),
    path("presets/<int:preset_id>/delete/", new_table.delete_preset, name="delete_preset"),
    path("join/", joining.find_table, name="find_table"),
    path("join/<str:code>/", joining.invitation, name="invitation"),
    path("matches/", my_matches.my_matches, name="my_matches"),
    path("matches/next/", my_matches.next_match, name="next_match"),
    path("matches/counts/", my_matches.counts),
    path("m/<slug:match_id>/", match.match, name="match"),
    path("m/<slug:match_id>/join/", joining.join, name="join"),
    path("m/<slug:match_id>/leave/", joining.leave, name="leave"),
    path("m/<slug:match_id>/host/", hosting.host, name="host"),
    path("m/<slug:match_id>/drop/", home.drop, name="drop"),
    path("m/<slug:match_id>/rematch/", counts_as_a_new_match(match.rematch), name="rematch"),
    path("m/<slug:match_id>/news/", notifications.news_at_table),
    path("m/<slug:match_id>/replay/", replay.replay, name="replay"),
    path("m/<slug:match_id>/proof/", replay.proof, name="proof"),
    path("r/<slug:key>/", replay.shared, name="shared_replay"),
    path("replay/", replay.replay_file, name="replay_file"),
    path("ranked/", ranked.pools, name="ranked"),
    path("ranked/<slug:slug>/", ranked.waiting, name="queue"),
    path("ranked/<slug:slug>/join/", counts_as_a_new_match(ranked.join), name="join_queue"),
    path("leaderboards/<slug:slug>/", standings.leaderboard, name="leaderboard"),
    path("statistics/", standings.site_statistics, name="statistics"),
    path("players/<str:username>/", standings.profile, name="profile"),
    path("players/<str:username>/matches/", history.history, name="history"),
    path("account/tokens/", account.tokens, name="tokens"),
    path("account/tokens/<slug:key>/revoke/", account.revoke_token, name="revoke_token"),
    path("notifications/", notifications.notifications, name="notifications"),
    path("notifications/<int:notice_id>/read/", notifications.dismiss),
    path("unsubscribe/<str:token>/", notifications.unsubscribe, name="unsubscribe"),
    path("account/notifications/", notifications.preferences, name="notification_settings"),
    path("account/push/", notifications.subscription, name="push_subscription"),
    path("account/daily/", daily.daily_settings, name="daily_settings"),
    path("account/bot/", account.become_bot, name="become_bot"),
    path("account/data/", account.download, name="download_data"),
    path("account/delete/", account.delete, name="delete_account"),
    path("login-link/<int:player_id>/<slug:token>/", login_link.login_link, name="login_link"),
    path("account/", account.account, name="account"),
    path("account/blocks/<int:block_id>/delete/", account.unblock, name="unblock"),
    path("account/viewer/", privacy.viewer),
    path("accounts/", include("frontend.allauth_urls")),
    path("translations.js", _translations, name="translations"),
]
