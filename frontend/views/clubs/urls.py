from django.urls import path

from frontend.views.clubs import finding, house_rules, running, visiting
from frontend.views.common import counts_as_a_new_match

urlpatterns = [
    path("", finding.clubs, name="clubs"),
    path("new/", counts_as_a_new_match(finding.new_club), name="new_club"),
    path("<slug:slug>/", visiting.club, name="club"),
    path("<slug:slug>/join/", finding.join, name="join_club"),
    path("<slug:slug>/join/<slug:key>/", finding.join, name="join_club"),
    path("<slug:slug>/leave/", visiting.leave, name="leave_club"),
    path("<slug:slug>/tables/", visiting.open_table, name="open_club_table"),
    path("<slug:slug>/members/", visiting.roll, name="club_members"),
    path("<slug:slug>/members/manage/", running.manage_member, name="manage_club_member"),
    path("<slug:slug>/seasons/<int:number>/", visiting.season, name="club_season"),
    path("<slug:slug>/seasons/end/", running.end_season, name="end_club_season"),
    path("<slug:slug>/settings/", running.settings, name="club_settings"),
    path("<slug:slug>/rules/", house_rules.house_rules, name="club_rules"),
    path("<slug:slug>/invitation/", running.renew_invitation, name="renew_club_invitation"),
    path("<slug:slug>/close/", running.close, name="close_club"),
]
