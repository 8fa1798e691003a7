"""The position in which a bot was asked, as a case for ``wildcall referee``."""

from collections import Counter
from itertools import cycle, islice
from random import Random
from typing import Any, TypeAlias

import msgspec

from games.engine.cards import Card, Cards, other_side, shown
from games.engine.options import Rules
from games.engine.positions import Penalty, Position
from games.engine.state import State
from games.engine.views import View

Json: TypeAlias = dict[str, Any]


def must_move(view: Json) -> bool:
    """Otherwise it only has a chance: to jump in, to call or to catch."""
    is_window_only = all(move["type"] in ("call_uno", "catch") for move in view["legal"])
    return view["turn"] == view["seat"] and not is_window_only


def case_of(seen: Json, events: list[Json]) -> Json:
    """Whatever the seat cannot see is made up. No ruling on a move depends on that."""
    # A later site may have options that this release has not.
    options = {name: value for name, value in seen["rules"].items() if name in Rules.__struct_fields__}
    view = msgspec.convert(seen | {"rules": options}, View)
    assert view.turn is not None
    cards = _MadeUpCards(view)
    hands = tuple(cards.hand(seat) for seat in range(len(view.hand_sizes)))
    raised = [event for event in events if event["type"] == "penalty_raised"]
    position = Position(
        hands=hands,
        discard=(cards.whole(view.top),) if view.top else (),
        draw=tuple(map(cards.whole, cards.unseen(view.draw_count))),
        color=view.color,
        turn=view.turn,
        direction=view.direction,
        dealer=view.dealer,
        scores=view.scores,
        side=cards.side,
        row=view.row,
        round=view.round,
        drawn=cards.drawn(hands[view.turn]),
        progress=view.progress,
        penalty=Penalty(view.penalty, view.penalty_kind, raised[-1]["suspect"])
        if view.penalty_kind
        else None,
        # The referee's pace is live, where a window would hold up the moves that it does not over days.
        uno_window=None if must_move(seen) else view.uno_window,
        out=view.out,
        last_turns=view.last_turns,
    )
    return {"rules": _changed(view.rules), "start": _plain(position), "steps": []}


def with_secrets(case: Json, state: State) -> Json:
    """With the true cards in place of those that were made up."""
    start = case["start"] | {"hands": state.hands, "discard": state.discard, "draw": state.draw_pile}
    if state.drawn:
        start["drawn"] = state.drawn
    if state.penalty:
        start["penalty"] = start["penalty"] | {"bluff": state.penalty.bluff}
    return case | {"start": _plain(start)}


class _MadeUpCards:
    def __init__(self, view: View) -> None:
        self._view, self.side = view, view.side or "light"
        seen = [*view.hand, *view.row, *filter(None, [view.top])]
        unseen = list((Counter(view.rules.box.decks[self.side]) - Counter(seen)).elements())
        Random(0).shuffle(unseen)
        self._unseen = cycle(unseen)

    def unseen(self, count: int) -> Cards:
        return tuple(islice(self._unseen, count))

    def hand(self, seat: int) -> Cards:
        view = self._view
        faces = view.hand if seat == view.seat else self.unseen(view.hand_sizes[seat])
        backs = view.backs[seat] if view.backs else ()
        return tuple(map(self.whole, faces, backs)) if backs else tuple(map(self.whole, faces))

    def drawn(self, hand_on_turn: Cards) -> Card | None:
        view = self._view
        if view.seat != view.turn:
            return hand_on_turn[-1] if view.progress.has_drawn else None
        return next((card for card in hand_on_turn if shown(card, self.side) == view.drawn), None)

    def whole(self, face: Card, back: Card | None = None) -> Card:
        box = self._view.rules.box
        if not box.is_two_sided:
            return face
        back = back or box.decks[other_side(self.side)][0]
        return f"{face}/{back}" if self.side == "light" else f"{back}/{face}"


def _changed(rules: Rules) -> Json:
    official = _plain(Rules(edition=rules.edition))
    changed = {name: value for name, value in _plain(rules).items() if value != official[name]}
    return {"edition": rules.edition} | changed


def _plain(value: object) -> Json:
    plain: Json = msgspec.json.decode(msgspec.json.encode(value))
    return plain
