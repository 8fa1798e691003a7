"""The features of a move at a pile."""

from collections.abc import Sequence
from math import log

from games.bots.general.position import Features, Position
from games.bots.general.roles import ROLES, is_joker, seats_passed, strength
from games.engine.cards import Color, Effect, Face, other_side
from games.engine.commands import Challenge, ChooseColor, Play, TurnMove
from games.engine.shedding import effects
from games.engine.state import State

# The search for a chain grows with every order of the cards.
_LONGEST_CHAIN = 6
_USUAL_POINTS = 20
_USUAL_STRENGTH = 0.2  # of a card


def described(position: Position, moves: Sequence[TurnMove]) -> dict[TurnMove, Features]:
    return {move: _of_move(position, move) for move in moves}


def _of_move(position: Position, move: TurnMove) -> Features:
    state = position.state
    match move:
        case Play():
            return _of_play(position, move)
        case ChooseColor(color) if is_under_roulette(state):
            return {"roulette_color_held": position.colors[color]}
        case ChooseColor(color):
            return _of_color(position, color, position.hand, state.after(position.seat))
        case Challenge():
            suspect = state.after(position.seat, -1)
            size = position.sizes[suspect]
            could_match = size * position.memory.share_of(position.memory.color_before, suspect, size)
            return position.in_context("challenge") | {"suspicion": 1 - 0.75**could_match}
        case _ if state.penalty:
            return position.in_context("accept") | {"accepted": log(state.penalty.count)}
        case _:
            return position.in_context("pass" if state.drawn else "draw")


def is_under_roulette(state: State) -> bool:
    """Whether the color that is to be named is one to draw for."""
    return state.faces[state.discard[-1]].effect == Effect.ROULETTE and not state.progress.has_flipped


def _of_play(position: Position, play: Play) -> Features:
    state, face = position.state, position.faces[play.card]
    rest = position.hand[:]
    rest.remove(face)
    twins = [each for each in rest if each.symbol == face.symbol]
    if play.more:
        # A run is judged by where it would best end.
        last = max(twins, key=lambda twin: position.colors[twin.color])
        rest = [each for each in rest if each not in twins]
        return _of_card(position, last, Play(last.card), rest) | {"run": 1, f"run_of_{ROLES[face.effect]}": 1}
    if face.effect == Effect.DISCARD_ALL:
        rest = [each for each in rest if each.color != face.color]
    return _of_card(position, face, play, rest) | {"twin_kept": bool(twins) and bool(state.colors)}


def _of_card(position: Position, face: Face, play: Play, rest: list[Face]) -> Features:
    """``rest`` is what the turn leaves in the hand."""
    if not rest:
        return {"goes_out": 1}
    state, seat = position.state, position.seat
    effect = effects.effect_if_played(state, seat, face)
    color = play.color or face.color
    mover = state.after(seat, seats_passed(face, position.seats_in))
    found = position.in_context(ROLES[effect]) | _of_effect(position, face, effect, play, rest)
    found["extra_cards"] = len(position.hand) - 1 - len(rest)
    found["gives_turn"] = position.nearness(mover)
    found |= position.in_context("points", face.points / _USUAL_POINTS)
    if is_joker(face):
        found |= position.in_context("joker") | {"last_joker": not any(map(is_joker, rest))}
    if face.limited and position.colors[state.color] and state.rules.draw_four == "challenge":
        found |= position.in_context("bluff")
    if ROLES[effect] not in ("trade", "flip"):
        found |= _of_rest(position, face, color, rest, goes_again=mover == seat)
        found |= _of_color(position, color, rest, mover) if color else {}
    return found


def _of_color(position: Position, color: Color, rest: list[Face], mover: int) -> Features:
    in_color = [face for face in rest if face.color == color and not face.wild]
    found: Features = {
        "in_color": min(len(in_color), 4),
        "actions_in_color": min(sum(face.effect != Effect.NONE for face in in_color), 2),
    }
    if not in_color:
        found |= position.in_context("leaves_own_gap")
    rival = mover if mover != position.seat else position.state.after(mover)
    if rival in position.rivals:
        lack = 1 - position.memory.share_of(color, rival, position.sizes[rival])
        found |= position.in_context("their_gap", lack)
        found |= position.in_context("new_color", color != position.state.color)
    return found


def _of_rest(
    position: Position, face: Face, color: Color | None, rest: list[Face], *, goes_again: bool
) -> Features:
    seats_in = position.seats_in
    stops = [each for each in rest if seats_passed(each, seats_in)]
    found: Features = {
        "colors_kept": len({each.color for each in rest if not each.wild}),
        "only_wilds_kept": all(each.wild for each in rest),
        "one_stop_kept": len(stops) == 1,
        "no_stop_kept": not stops,
        "no_number_kept": position.state.rules.number_finish and not any(each.numbers for each in rest),
    }
    if goes_again:
        follow_ups = [each for each in rest if _follows(each, face, color)]
        found["goes_again" if follow_ups else "goes_again_to_draw"] = 1
        found["only_joker_follows"] = bool(follow_ups) and all(map(is_joker, follow_ups))
        if len(stops) <= 1 and len(rest) <= _LONGEST_CHAIN:
            found["chains_out"] = _chains_out(position, face, color, rest)
    return found


def _follows(face: Face, top: Face, color: Color | None) -> bool:
    return face.wild or color is None or face.color == color or face.symbol == top.symbol


def _chains_out(position: Position, top: Face, color: Color | None, hand: list[Face]) -> bool:
    """Whether each card can follow the one before, all but the last keeping the turn."""
    if len(hand) == 1:
        return _follows(hand[0], top, color) and bool(
            hand[0].numbers or not position.state.rules.number_finish
        )
    return any(
        _chains_out(position, face, None if face.wild else face.color, hand[:place] + hand[place + 1 :])
        for place, face in enumerate(hand)
        if _follows(face, top, color) and not seats_passed(face, position.seats_in)
    )


def _of_effect(position: Position, face: Face, effect: Effect, play: Play, rest: list[Face]) -> Features:
    state, seat = position.state, position.seat
    match ROLES[effect]:
        case "trade":
            return _of_trade(position, effect, play, rest)
        case "flip":
            return _of_flip(position, rest)
        case "attack":
            return {"hits": position.threat if play.target is None else position.nearness(play.target)}
        case "backlash" if position.seats_in == 2:
            return _of_penalty(position, face, seat, rest)
        case "backlash":
            return _of_penalty(position, face, state.after(seat, -1), rest)
        case "penalty" | "shield" | "roulette":
            return _of_penalty(position, face, state.after(seat), rest)
        case _:
            return {}


def _of_penalty(position: Position, face: Face, victim: int, rest: list[Face]) -> Features:
    state = position.state
    owed, limit = face.amount + (state.penalty.count if state.penalty else 0), state.rules.box.hand_limit
    has_answer = any(each.penalty_kind and each.amount >= face.amount for each in rest)
    if victim == position.seat:
        return {"backfires_with_answer" if has_answer else "backfires": 1}
    return position.in_context("amount", log(1 + face.amount)) | {
        "hits": position.nearness(victim),
        "answer_kept": has_answer,
        "knocks_out": limit is not None and position.sizes[victim] + owed >= limit,
    }


def _of_trade(position: Position, effect: Effect, play: Play, rest: list[Face]) -> Features:
    if effect == Effect.SHUFFLE_HANDS:
        received = sum(position.sizes) / position.seats_in
    else:
        received = position.sizes[
            position.state.after(position.seat, -1) if play.target is None else play.target
        ]
    return {
        "trade_gain": log(len(rest) / received),
        "trades_down": received < len(rest),
        "trades_up": received > len(rest),
        "strength_traded": sum(map(strength, rest)) / len(rest),
    }


def _of_flip(position: Position, rest: list[Face]) -> Features:
    """The backs of the other hands are in plain sight."""
    state = position.state
    backs = state.rules.box.faces[other_side(state.side)]
    theirs = [
        sum(strength(backs[card]) - _USUAL_STRENGTH for card in state.hands[each]) for each in position.rivals
    ]
    return {
        "flips_them_strength": sum(theirs) / len(theirs),
        "flips_away_strength": sum(strength(face) - _USUAL_STRENGTH for face in rest),
    }
