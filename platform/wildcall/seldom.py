"""Warning of a fault that every request would otherwise report again."""

import logging

from cachetools.func import ttl_cache


@ttl_cache(ttl=60)
def warn_seldom(logger: logging.Logger, message: str) -> None:
    """Each message once a minute at most."""
    logger.warning(message)
