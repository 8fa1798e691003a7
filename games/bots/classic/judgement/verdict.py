"""One seat's chances in a lean round, which may not be over."""

from games.bots.classic.judgement import outlook
from games.bots.classic.judgement.profiles import Profile
from games.bots.classic.model.cards import points_of
from games.bots.classic.model.moves import NOBODY
from games.bots.classic.model.round import Round
from games.bots.search.stakes import Chances, Stakes

USUAL_LEFTOVER = 40  # points in a losing hand


def judge(table: Round, stakes: Stakes, profile: Profile) -> Chances:
    if table.winner == NOBODY:
        return expected(table, stakes, outlook.chances(outlook.hand_features(table), profile.hands), profile)
    return Chances(table.winner in stakes.side, stakes.after(table.winner, list(map(points_of, table.hands))))


def expected(table: Round, stakes: Stakes, chances: list[float], profile: Profile) -> Chances:
    """``chances`` holds each seat's, of the round."""
    of_round = sum(map(chances.__getitem__, stakes.side))
    if not stakes.rules.is_for_points:
        return Chances(of_round, of_round)
    held = list(map(outlook.points_held, table.hands))
    of_match = sum(
        chance * stakes.after(winner, outlook.leftovers(held, winner, len(hand), profile.leftovers))
        for winner, (chance, hand) in enumerate(zip(chances, table.hands, strict=True))
    )
    return Chances(of_round, of_match)
