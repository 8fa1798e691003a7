import msgspec
import pytest
from playwright.sync_api import expect

from games.engine.commands import Play
from games.puzzles.bank import shipped
from tests.browser.accessibility import audit
from tests.browser.playing import (
    CORNER,
    DESKTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    button,
    card,
    in_row,
    play,
    sign_up,
)
from tests.support.puzzles import first_puzzle, with_an_honest_wild


@pytest.fixture
def solver(visitor):
    def open_puzzle(puzzle, size=PHONE, **options):
        page = visitor(f"/puzzles/{puzzle.id}/", size, has_touch=size != DESKTOP, **options)
        after(page, 0)
        return page

    return open_puzzle


def after(page, moves):
    page.wait_for_selector(f".table[data-moves='{moves}']")


def tap(page, move):
    card(page, move.card).tap(position=card(page, move.card).evaluate(CORNER))
    if move.color:
        page.locator(f"#picker button[data-color={move.color}]").tap()


def test_a_newcomer_finds_the_puzzles_and_solves_one_on_a_phone(visitor):
    page = visitor("/", PHONE, motion="no-preference", has_touch=True)
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Puzzles").tap()
    expect(page.get_by_text("You need no account.")).to_be_visible()
    audit(page)

    puzzle = with_an_honest_wild()
    first, second, last = puzzle.solution.moves
    page.goto(f"/puzzles/{puzzle.id}/")
    after(page, 0)
    expect(page.locator("#goal")).to_contain_text("Go out")
    tap(page, first)
    after(page, 1)
    tap(page, second)
    expect(page.locator(".prompt")).to_have_text("One card left. Call UNO!")
    page.locator("#uno").tap(force=True)
    after(page, 3)
    expect(page.locator("#narrator")).to_contain_text("4 cards")
    tap(page, last)
    expect(page.get_by_role("region", name="Solved!")).to_be_focused()
    expect(page.locator("#solution li")).to_have_count(3)
    expect(page.get_by_role("link", name="Next puzzle")).to_be_in_viewport(ratio=1)

    page.get_by_role("link", name="Next puzzle").tap()
    after(page, 0)
    assert puzzle.id not in page.url
    page.goto("/puzzles/")
    sign_up(page, "Solver")
    expect(page.get_by_role("region", name="Endless run").locator("dd").last).to_have_text("1")


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_wrong_move_is_explained_and_going_again_does_not_count(solver, size):
    puzzle = with_an_honest_wild()
    page = solver(puzzle, size)
    audit(page)
    tap(page, puzzle.solution.moves[1])
    expect(page.get_by_role("region", name="Not this time")).to_contain_text("That is a bluff")
    expect(page.locator("#standing")).to_contain_text("Your level is now 1.")
    expect(page.get_by_role("link", name="Try again")).to_be_in_viewport(ratio=1)
    audit(page)
    page.get_by_role("link", name="Try again").tap()
    after(page, 0)
    button(page, "Draw").tap()
    expect(page.locator("#verdict")).to_contain_text("does not count")


def test_a_best_move_is_made_by_keyboard_after_a_refusal_and_a_lost_connection(solver):
    def has_a_misfit(puzzle):
        playable = {getattr(choice.move, "card", None) for choice in puzzle.solution.others}
        best = puzzle.solution.moves[0]
        is_plain = isinstance(best, Play) and best == Play(best.card) and not puzzle.rules.multi_play
        return is_plain and set(puzzle.start.hand_of(puzzle.position.turn)) - playable - {best.card}

    puzzle = first_puzzle("best_move", has_a_misfit)
    page, [best] = solver(puzzle, DESKTOP), puzzle.solution.moves
    card(page, min(has_a_misfit(puzzle))).press("Enter")
    expect(page.locator("#toast")).to_contain_text("matches neither")
    page.route("**/answer/", lambda route: route.abort(), times=1)
    card(page, best.card).press("Enter")
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    card(page, best.card).press("Enter")
    expect(page.get_by_role("region", name="Solved!")).to_be_focused()
    expect(page.locator("#explanation")).to_contain_text("The best move is to play")
    audit(page)


def test_a_row_is_matched_and_its_bonus_placed(solver):
    def is_short(puzzle):
        return (
            len(puzzle.solution.moves) == 3 and len(set(getattr(puzzle.solution.moves[0], "cards", ()))) == 2
        )

    puzzle = first_puzzle("go_out", is_short, edition="dos")
    page, (match, _, place) = solver(puzzle), puzzle.solution.moves
    for each in match.cards:
        play(page, each)
    in_row(page, match.card).click()
    after(page, 1)
    button(page, "Done").click()
    after(page, 2)
    play(page, place.card)
    expect(page.get_by_role("region", name="Solved!")).to_be_visible()


def test_the_daily_puzzle_starts_a_streak(visitor):
    page = visitor("/puzzles/", PHONE)
    page.get_by_role("link", name="Play today").click()
    after(page, 0)
    expect(page.get_by_role("heading", level=1)).to_have_text("Daily puzzle")

    # It may be of any edition, so whatever is tapped, its solution is sent.
    solution = msgspec.json.encode({"moves": shipped.puzzles()[page.url.split("/")[-2]].solution.moves})
    page.route("**/answer/", lambda route: route.continue_(post_data=solution))
    page.locator(".deck").click()
    expect(page.locator("#standing")).to_have_text("Your streak is 1 day.")
    page.locator("#verdict").get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("region", name="Daily puzzle")).to_contain_text("You have solved today")
