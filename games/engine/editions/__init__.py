"""The editions, one to a module, in the order that they are offered."""

from games.engine.edition import Edition
from games.engine.editions.all_wild import ALL_WILD
from games.engine.editions.classic import CLASSIC
from games.engine.editions.dos import DOS
from games.engine.editions.extreme import EXTREME
from games.engine.editions.flip import FLIP
from games.engine.editions.last_card import LAST_CARD
from games.engine.editions.no_mercy import NO_MERCY

EDITIONS: dict[str, Edition] = {
    edition.slug: edition for edition in (CLASSIC, FLIP, ALL_WILD, EXTREME, NO_MERCY, LAST_CARD, DOS)
}
