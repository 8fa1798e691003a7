"""Changing, at random, whatever one viewer cannot see."""

from msgspec.structs import replace

from games.engine import events as ev
from games.engine.cards import other_side, shown


class Forger:
    def __init__(self, state, viewer, rng):
        self.viewer, self.rng, self.faces = viewer, rng, state.rules.box.sides
        self.front, self.back = state.side, other_side(state.side)

    def card(self, card, seen=None):
        """Any card that looks the same from the side that is ``seen``."""
        sides = self.faces.items()
        return "/".join(shown(card, s) if s == seen else self.rng.choice(faces).card for s, faces in sides)

    def cards(self, cards, seen=None):
        return tuple(self.card(card, seen) for card in cards)

    def hand(self, cards, seen=None):
        """Its order is secret too, or one side's list would give away the pairing with the other's."""
        return self.cards(self.rng.sample(cards, len(cards)), seen)

    def hands(self, hands, seen_of_others=None):
        return tuple(
            self.hand(hand, self.front if seat == self.viewer else seen_of_others)
            for seat, hand in enumerate(hands)
        )

    def state(self, state):
        pile, is_on_turn = state.draw_pile, self.viewer == state.turn
        return replace(
            state,
            seed=state.seed if state.is_over else "ff" * 32,
            hands=self.hands(state.hands, None if self.viewer is None else self.back),
            draw_pile=self.cards(pile[:1], self.back) + self.cards(pile[1:]),
            discard=self.cards(state.discard[:-1]) + self.cards(state.discard[-1:], self.front),
            drawn=state.drawn and self.card(state.drawn, self.front if is_on_turn else None),
            penalty=state.penalty and self.event(state.penalty),
            round_result=state.round_result and self.event(state.round_result),
        )

    def event(self, event):
        if_own = self.front if getattr(event, "seat", None) == self.viewer else None
        match event:
            case ev.MatchStarted():
                return replace(event, seed="ff" * 32)
            case ev.RoundDealt():
                return replace(event, hands=self.hands(event.hands), draw_pile=self.cards(event.draw_pile))
            case ev.PileShuffled():
                return replace(event, draw_pile=self.cards(event.draw_pile))
            case ev.HandsMoved():
                return replace(event, hands=self.hands(event.hands))
            case ev.TableFlipped():
                return replace(event, hands=self.hands(event.hands), top=self.card(event.top, self.front))
            case ev.PenaltyRaised():
                return replace(event, bluff=not event.bluff, suspect_hand=self.hand(event.suspect_hand))
            case ev.CardsDrawn():
                return replace(
                    event, cards=self.cards(event.cards, self.front if event.reason == "roulette" else if_own)
                )
            case ev.CardsDiscarded():
                return replace(event, cards=self.hand(event.cards, if_own))
            case ev.Challenged():
                return replace(event, hand=self.hand(event.hand, if_own))
        return self._face_up(event)

    def _face_up(self, event):
        match event:
            case ev.RoundEnded():
                return replace(event, hands=self.hands(event.hands, self.front))
            case ev.CardPlayed() | ev.CardTurnedUp():
                return replace(event, card=self.card(event.card, self.front))
        assert isinstance(event, ev.PublicEvent), f"Say here what is secret in {event}."
        return event
