"""Why the coach prefers a move, in words. Each sentence follows the name of that move."""

from django.utils.translation import gettext, gettext_noop

from games.bots.coach import Reason
from games.engine.options import Rules

_SENTENCES = {
    Reason.ONLY_MOVE: gettext_noop("There is nothing else to do."),
    Reason.JUMP_IN: gettext_noop("It is the twin of the top card, so it can be played out of turn."),
    Reason.LAST_CARD: gettext_noop("It empties the hand, and wins the round."),
    Reason.GO_OUT: gettext_noop("It starts a run that can empty the hand before anyone else plays."),
    Reason.LIKELY_BLUFF: gettext_noop("That wild may well be a bluff."),
    Reason.LIKELY_HONEST: gettext_noop("That wild looks honest, and a wrong challenge costs two more cards."),
    Reason.PASS_PENALTY_ON: gettext_noop("It passes the penalty on."),
    Reason.SPARE_PARTNER: gettext_noop("It spares a partner from drawing."),
    Reason.TAKE_SMALLER_HAND: gettext_noop("It trades for a smaller hand."),
    Reason.KEEP_YOUR_HAND: gettext_noop("It avoids trading for a bigger hand."),
    Reason.SMALLEST_TRADE: gettext_noop("No other trade brings fewer cards."),
    Reason.HINDER_SHORT_HAND: gettext_noop("It holds up a player who is about to go out."),
    Reason.RISKY_BLUFF: gettext_noop("It avoids a bluff that a challenge would catch."),
    Reason.KEEP_WILD: gettext_noop("It keeps a wild for when nothing else fits."),
    Reason.PLAY_A_CARD: gettext_noop("Here it is better to get rid of a card than to hold back."),
    Reason.GO_AGAIN: gettext_noop("It keeps the turn, with a card to follow."),
    Reason.COLOR_THEY_LACK: gettext_noop("It leaves a color that the next player drew on earlier."),
    Reason.SHED_POINTS: gettext_noop("It gets rid of more points, in case the round is lost."),
    Reason.KEEP_ACTION_CARD: gettext_noop("It saves an action card for when it counts."),
    Reason.STRONG_COLOR: gettext_noop("It leaves a color that the hand has more of."),
    Reason.TAKE_A_PLACE: gettext_noop("It empties the hand, and takes the next place."),
    Reason.KNOCK_OUT: gettext_noop("It puts a rival out of the round, unless they can answer it."),
    Reason.SEND_TO_LAUNCHER: gettext_noop("It sends a player who is about to go out to the launcher."),
    Reason.PLAY_TOGETHER: gettext_noop("Another card of the same number can follow it in this turn."),
    Reason.SHED_MORE_CARDS: gettext_noop("It gets rid of more cards at once."),
    Reason.COLOR_BONUS: gettext_noop("It matches the color too, which earns a card to lay in the row."),
    Reason.FLIP_TO_WEAK_SIDE: gettext_noop("The backs of the rivals' cards show no wild and no penalty."),
    Reason.KEEP_THIS_SIDE: gettext_noop("It avoids a Flip that would give a rival a wild or a penalty card."),
    Reason.LIGHTEST_HAND: gettext_noop("Time is up, and it leaves fewer points in the hand."),
    Reason.BETTER_ODDS: gettext_noop("Its chances look better, though no one thing sets it apart."),
}
_WITH_SUITS = {
    Reason.PLAY_TOGETHER: gettext_noop("Another card of the same rank can follow it in this turn."),
    Reason.KEEP_WILD: gettext_noop("It keeps a card that goes on any suit, for when nothing else fits."),
    Reason.COLOR_THEY_LACK: gettext_noop("It leaves a suit that the next player drew on earlier."),
    Reason.STRONG_COLOR: gettext_noop("It leaves a suit that the hand has more of."),
}
_WITH_A_LAUNCHER = {
    Reason.SPARE_PARTNER: gettext_noop("It spares a partner from the launcher."),
    Reason.COLOR_THEY_LACK: gettext_noop("It leaves a color on which the next player pressed the launcher."),
}
_AT_A_ROW = {
    Reason.GO_OUT: gettext_noop("With it, this turn can empty the hand."),
    Reason.KEEP_WILD: gettext_noop("It keeps a card that can match in more ways."),
}


def explain(reason: Reason, rules: Rules) -> str:
    box = rules.box
    sentences = (
        _SENTENCES
        | (_WITH_SUITS if box.has_suits else {})
        | (_WITH_A_LAUNCHER if box.launcher else {})
        | (_AT_A_ROW if box.layout == "row" else {})
    )
    return gettext(sentences[reason])
