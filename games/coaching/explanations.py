"""Why the coach prefers a move, in words. Each sentence follows the name of that move."""

from django.utils.translation import gettext, gettext_noop

from games.bots.coach import Reason

_SENTENCES = {
    Reason.ONLY_MOVE: gettext_noop("There is nothing else to do."),
    Reason.JUMP_IN: gettext_noop("It is the twin of the top card, so it can be played out of turn."),
    Reason.LAST_CARD: gettext_noop("It is the last card, and wins the round."),
    Reason.GO_OUT: gettext_noop("It starts a run that can empty the hand before anyone else plays."),
    Reason.LIKELY_BLUFF: gettext_noop("That Wild Draw Four may well be a bluff."),
    Reason.LIKELY_HONEST: gettext_noop(
        "That Wild Draw Four looks honest, and a wrong challenge costs two more cards."
    ),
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
    Reason.BETTER_ODDS: gettext_noop("Its chances look better, though no one thing sets it apart."),
}


def explain(reason: Reason) -> str:
    return gettext(_SENTENCES[reason])
