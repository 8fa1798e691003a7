from tests.engine.kit import Table, refused


def test_the_winner_scores_every_card_left():
    table = Table(["R3", "G9 GS GR GD", "W W4 B0"])
    table.play(0, "R3")
    with refused("no_round"):
        table.draw(1)
    assert (table.scores, table.round_winner, table.winners, table.turn) == ((169, 0, 0), 0, (), None)


def test_modern_wilds_are_worth_forty():
    table = Table(["R3", "WS WC1"], shuffle_hands=True, custom_cards=[{"effect": "none"}])
    table.play(0, "R3")
    assert table.scores == (80, 0)


def test_a_last_draw_two_is_drawn_and_counted():
    table = Table(["RD", "G5"], draw="Y3 W B1")
    table.play(0, "RD")
    assert (table.scores, table.hands) == ((58, 0), ["", "Y3 G5 W"])


def test_a_last_draw_four_is_drawn_with_no_challenge():
    table = Table(["W4", "G5"])
    table.play(0, "W4", "red")
    assert table.scores == (15, 0)


def test_a_last_card_lands_the_whole_stack():
    table = Table(["RD G1 G2", "GD", "G5"], stacking="same")
    table.play(0, "RD")
    table.play(1, "GD")
    assert (table.round_winner, table.hand_sizes) == (1, [2, 0, 5])


def test_exactly_the_target_wins():
    table = Table(["R3", "G9"], scores=(491, 499))
    table.play(0, "R3")
    assert (table.scores, table.winners, table.places) == ((500, 499), (0,), (1, 2))
    with refused("match_over"):
        table.draw(1)


def test_one_round_goes_to_its_winner_even_for_no_points():
    table = Table(["R3", "G0"], target=0)
    table.play(0, "R3")
    assert (table.winners, table.scores) == ((0,), (0, 0))


def test_after_one_round_the_others_rank_by_points_left_and_ties_share():
    table = Table(["R3", "W", "G4", "B1 B3"], target=0)
    table.play(0, "R3")
    assert table.places == (1, 4, 2, 2)


def test_the_lowest_total_wins_even_without_going_out():
    table = Table(["R3", "G9", "W"], scores=(120, 30, 200), scoring="lowest_wins", target=250)
    table.play(0, "R3")
    assert (table.scores, table.winners) == ((120, 39, 250), (1,))


def test_partners_score_the_opponents_only():
    table = Table(["R3", "G9", "W", "GS"], teams=True, target=0)
    table.play(0, "R3")
    assert (table.scores, table.winners, table.places) == ((29, 0, 29, 0), (0, 2), (1, 3, 1, 3))


def test_a_blocked_round_goes_to_the_lightest_hand():
    table = Table(["G9 G8", "G1 G2", "G5 G6"], top="R4", draw="")
    for seat in range(3):
        table.draw(seat)
    assert (table.round_winner, table.scores) == (1, (0, 28, 0))


def test_a_tied_blocked_round_goes_to_the_first_from_the_dealers_left():
    table = Table(["G3", "G9", "B3"], top="R4", draw="").assume(dealer=0)
    for seat in range(3):
        table.draw(seat)
    assert table.round_winner == 2


def test_under_lowest_wins_a_blocked_rounds_winner_adds_its_cards_too():
    table = Table(["G3", "G9"], top="R4", draw="", scoring="lowest_wins")
    table.draw(0)
    table.draw(1)
    assert table.scores == (3, 9)
