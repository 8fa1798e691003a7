"""The standings as a file for spreadsheets."""

import calendar
import codecs
import csv
import re

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from frontend.views.tournaments.gate import at_a_tournament
from games.tournaments import standings
from games.tournaments.models import Tournament

# Where a formula would begin. In much of Europe, a spreadsheet starts a new cell at a semicolon.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")
_MONTHS = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in calendar.month_name[1:])
# What it would turn into a number, a date, a time, a truth value or an error.
_VALUE = re.compile(rf"(?=.*\d)(?:[\W\d]|{_MONTHS}|[ap]m|(?<=\d)e)+|true|false|#.*", re.IGNORECASE)


@require_safe
@at_a_tournament
def standings_file(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    # Without the mark, Excel reads UTF-8 as another encoding.
    response = HttpResponse(codecs.BOM_UTF8, content_type="text/csv; charset=utf-8")
    file_name = f"{slugify(tournament.name, allow_unicode=True) or 'standings'}.csv"
    response["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    sheet = csv.writer(response)
    rounds = [f"round_{number}" for number in range(1, tournament.round + 1)]
    sheet.writerow(["place", "name", "points", "opponents_points", *rounds])
    for entrant, points in standings.rows_of(tournament):
        sheet.writerow(
            [entrant.place, _as_text(entrant.name), entrant.points, entrant.opponents_points, *points]
        )
    return response


def _as_text(name: str) -> str:
    name = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if _VALUE.fullmatch(name) and not name.startswith("'") else name
