from games.engine.options import Rules
from games.engine.positions import Position
from games.puzzles.bank import shipped


def position(hand, top, rival="Y1 Y2 Y3", **fields):
    return Position((tuple(hand.split()), tuple(rival.split())), (top,), ("Y9",) * 30, **fields)


def state_of(hand, top, **options):
    return position(hand, top).set_up(Rules(target=0, **options))


def first_puzzle(kind, such_that=lambda puzzle: True, edition="classic"):
    """Tests describe the shipped puzzle that they need, so that a new set does not break them."""
    fitting = (puzzle for puzzle in shipped.puzzles().values() if puzzle.rules.edition == edition)
    return next(puzzle for puzzle in fitting if puzzle.solution.kind == kind and such_that(puzzle))


def with_an_honest_wild():
    """Three moves: a card that keeps the turn, a Draw Four with the call, and the last card."""
    points = ["keeps_turn", "is_honest", "goes_out"]

    def fits(puzzle):
        line, state = puzzle.solution.line, puzzle.start
        is_plain = (
            state.faces[line[-1].move.card].numbers and state.faces[line[0].move.card].color == state.color
        )
        return [step.point for step in line] == points and is_plain and not puzzle.rules.jump_in

    return first_puzzle("go_out", fits)
