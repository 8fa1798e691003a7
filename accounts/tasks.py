from celery import shared_task

from accounts import bans, letters


@shared_task
def lift_expired_bans() -> None:
    bans.lift_expired()


@shared_task
def sweep_letters() -> None:
    for letter_id in letters.due():
        send_letter.delay(letter_id)


# The next sweep sends it again.
@shared_task(queue="outbound", expires=30)
def send_letter(letter_id: int) -> None:
    letters.try_again(letter_id)
