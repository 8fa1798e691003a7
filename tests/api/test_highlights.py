from games.engine.commands import Challenge, Play, Resign
from tests.support.factories import dealt_match, submit


def test_highlights_are_for_those_who_may_see_a_match_once_it_has_ended(api, ana, ben, cy):
    match = dealt_match([ana, ben], ["W4 R1 G2", "G3 G4"])
    submit(match, ana, Play("W4", "green"))
    submit(match, ben, Challenge())
    route = f"GET matches/{match.id}/highlights/"
    assert api(ben, route).json()["error"]["code"] == "not_finished"
    submit(match, ana, Resign())
    bluff, penalty = api(ben, route).json()["highlights"]
    assert bluff == {"kind": "bluff_caught", "seq": bluff["seq"], "seat": 1, "count": None, "other": 0}
    assert (penalty["kind"], penalty["seat"], penalty["count"]) == ("penalty", 0, 4)
    assert (
        api(ben, f"GET matches/{match.id}/events/").json()["results"][bluff["seq"] - 1]["type"]
        == "challenged"
    )
    assert api(cy, route).status_code == 404
