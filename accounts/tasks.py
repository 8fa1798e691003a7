from celery import shared_task

from accounts import bans, letters


@shared_task(queue="chores")
def lift_expired_bans() -> None:
    bans.lift_expired()


@shared_task(queue="outbound")
def sweep_letters() -> None:
    while letters.try_next_again():
        pass
