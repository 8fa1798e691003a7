import asyncio

import redis

from games.matches.live.publisher import Parcel
from tests.support.server import wait_for
from tests.support.services import redis_server
from wildcall.serving.redis_layer import RedisChannelLayer


def test_parcels_arrive_in_order_and_a_group_that_was_left_leaves_nothing_behind():
    async def scene(layer, subscriptions):
        channel = await layer.new_channel()
        await layer.group_add("table", channel)
        wait_for(lambda: len(subscriptions()) == 2)
        await layer.group_send_all([Parcel(group, {"number": number}) for number, group in enumerate(groups)])
        assert [await layer.receive(channel) for _ in range(2)] == [{"number": 0}, {"number": 2}]
        await layer.group_discard("table", channel)
        wait_for(lambda: len(subscriptions()) == 1)
        assert layer.groups == {}

    groups = ["table", "another", "table"]
    with redis_server() as service:
        asyncio.run(scene(RedisChannelLayer(service.url), redis.from_url(service.url).pubsub_channels))
