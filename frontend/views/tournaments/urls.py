from django.urls import path

from frontend.views import game_nights
from frontend.views.tournaments import acting, listing, making, page, spreadsheet

urlpatterns = [
    path("tournaments/", listing.tournaments, name="tournaments"),
    path("tournaments/new/", making.new_tournament, name="new_tournament"),
    path("t/screen/<slug:key>/", page.screen, name="tournament_screen"),
    path("t/<slug:tournament_id>/", page.tournament, name="tournament"),
    path("t/<slug:tournament_id>/join/", acting.join, name="join_tournament"),
    path("t/<slug:tournament_id>/act/", acting.act, name="act_in_tournament"),
    path("t/<slug:tournament_id>/standings.csv", spreadsheet.standings_file, name="tournament_csv"),
    path("t/<slug:tournament_id>/calendar.ics", game_nights.calendar, name="tournament_calendar"),
    path("t/<slug:tournament_id>/weekly/", game_nights.weekly, name="weekly"),
    path("t/<slug:tournament_id>/weekly/panel/", game_nights.panel, name="game_night_panel"),
    path("t/<slug:tournament_id>/this-week/", game_nights.this_week, name="this_week"),
]
