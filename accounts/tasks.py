from celery import shared_task

from accounts import bans


@shared_task
def lift_expired_bans() -> None:
    bans.lift_expired()
