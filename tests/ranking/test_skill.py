from hypothesis import given
from hypothesis import strategies as st

from games.bots import LEVELS
from games.ranking.skill import HOUSE_BOT_RATINGS, Skill, after_match, house_bot_for
from tests.engine.examples import examples

skills = st.builds(Skill, st.floats(500, 3000), st.floats(0, 250))


@examples(300)
@given(st.lists(st.tuples(skills, st.integers(0, 3)), min_size=2, max_size=10), st.floats(50, 5000))
def test_a_win_never_lowers_a_rating_and_sole_last_place_never_raises_one(table, beta):
    before = [skill for skill, _ in table]
    places = [1 + sum(other < score for _, other in table) for _, score in table]
    for old, new, place in zip(before, after_match(before, places, beta), places, strict=True):
        assert place != 1 or new.shown >= old.shown
        assert place != len(table) or new.shown <= old.shown


def test_an_upset_moves_ratings_more_than_the_expected_result():
    strong, weak = Skill(1800, 100), Skill(1400, 100)
    expected, upset = (after_match([strong, weak], places, beta=400)[0] for places in ([1, 2], [2, 1]))
    assert strong.mu - upset.mu > 1.5 * (expected.mu - strong.mu) > 0


def test_a_rating_is_provisional_at_first_and_settles_with_play(duel):
    skill, provisional = Skill(), []
    for played in range(40):
        provisional.append(skill.is_provisional)
        skill = after_match([skill, Skill()], [1, 2] if played % 2 else [2, 1], duel.beta)[0]
    assert provisional[:5] == [True] * 5
    assert provisional[20:] == [False] * 20


def test_each_house_bot_is_a_real_level_and_meets_players_of_its_rating():
    assert set(HOUSE_BOT_RATINGS) <= set(LEVELS)
    assert [house_bot_for(Skill(rating + 10)) for rating in HOUSE_BOT_RATINGS.values()] == [
        *HOUSE_BOT_RATINGS
    ]
