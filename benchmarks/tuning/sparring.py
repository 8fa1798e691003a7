"""The tables and the opponents that tuning plays at."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias, get_args

from games.bots.classic.judgement import policy
from games.bots.classic.model.moves import CHALLENGE, COLOR_OF, NO_COLOR, Move
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import NUMBERS, Rulebook
from games.bots.classic.model.tells import Tells
from games.engine.editions.classic import WILD_DRAW_FOUR
from games.engine.options import CustomCard, CustomEffect, Rules, conflicts

Opponent: TypeAlias = Callable[[Round, list[Move], Random], Move]

_HOUSE_RULE_SETS = 200
_OFFICIAL_SHARE = 0.75


def rulebooks(rng: Random, *, duel: bool, target: int) -> list[Rulebook]:
    """Tables to choose from evenly: most of them official, the rest under a few house rules."""
    sizes = [2] if duel else [3, 4, 4, 4, 4, 6]
    house: list[Rulebook] = []
    while len(house) < _HOUSE_RULE_SETS:
        rules, seats = _house_rules(rng, target), rng.choice(sizes)
        if not conflicts(rules, seats):
            house.append(Rulebook(rules, seats))
    official = [Rulebook(Rules(target=target), seats) for seats in sizes]
    return house + rng.choices(official, k=round(len(house) * _OFFICIAL_SHARE / (1 - _OFFICIAL_SHARE)))


def _house_rules(rng: Random, target: int) -> Rules:
    def one_in(times: int) -> bool:
        return rng.randrange(times) == 0

    return Rules(
        target=target,
        scoring="lowest_wins" if one_in(4) else "winner_takes",
        shuffle_hands=one_in(4),
        custom_cards=tuple(CustomCard(rng.choice(get_args(CustomEffect))) for _ in range(3 * one_in(4))),
        teams=one_in(2),
        play_drawn=not one_in(8),
        draw_until_playable=one_in(8),
        force_play=one_in(8),
        draw_four=rng.choice(["challenge", "challenge", "strict", "free"]),
        stacking=rng.choice(["off", "off", "same", "any"]),
        seven_zero=one_in(4),
    )


def deal(book: Rulebook, rng: Random) -> Round:
    """A round that opens on a number, with any seat to move."""
    deck, size = list(book.deck), book.rules.hand_size
    rng.shuffle(deck)
    hands = [[deck.pop() for _ in range(size)] for _ in range(book.seats)]
    top = next(card for card in deck if card in NUMBERS)
    deck.remove(top)
    table = Round(book, hands, [top], Tells(book.seats), rng)
    table.pile, table.color, table.turn = deck, COLOR_OF[top], rng.randrange(book.seats)
    return table


def suspicious(weights: list[float]) -> Opponent:
    """Plays by ``weights``, but challenges two times in three, which keeps bluffing honest."""

    def choose(table: Round, moves: list[Move], rng: Random) -> Move:
        if CHALLENGE in moves and rng.random() < 2 / 3:
            return CHALLENGE
        return policy.best(table, table.turn, moves, weights)

    return choose


def careless(table: Round, moves: list[Move], rng: Random) -> Move:
    """Like the ``random`` level: puts down any card that fits, and neither bluffs nor challenges."""
    cards = list(dict.fromkeys(move[0] for move in moves if move[0] in COLOR_OF))
    if table.book.rules.draw_four == "challenge" and table.holds_color(table.turn, table.color):
        cards = [card for card in cards if card != WILD_DRAW_FOUR]
    if not cards:
        holding = [move for move in moves if move[0] not in COLOR_OF and move is not CHALLENGE]
        # Forced play can leave nothing but a bluff.
        return rng.choice(holding or moves)
    card = rng.choice(cards)
    return rng.choice([move for move in moves if move[0] == card])


def eager(table: Round, moves: list[Move], rng: Random) -> Move:
    """Like most people: plays whenever it can, in its longest color, and a wild only when it must."""
    held = [COLOR_OF[card] for card in table.hands[table.turn]]
    plays = [move for move in moves if move[0] in COLOR_OF]
    if not plays:
        return CHALLENGE if CHALLENGE in moves and rng.random() < 0.25 else careless(table, moves, rng)
    return max(plays, key=lambda move: (COLOR_OF[move[0]] != NO_COLOR, held.count(move[1]), rng.random()))
