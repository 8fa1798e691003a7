"""The channel layer of a cluster: Redis pub/sub, with many messages to a round trip."""

from collections.abc import Sequence
from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis.asyncio import Redis

from games.matches.live.publisher import Parcel


class RedisChannelLayer(RedisPubSubChannelLayer):
    def __init__(self, url: str, **timeouts: Any) -> None:
        super().__init__(hosts=[{"address": url, **timeouts}])
        self._redis = Redis.from_url(url, **timeouts)

    async def group_send_all(self, parcels: Sequence[Parcel]) -> None:
        async with self._redis.pipeline(transaction=False) as pipeline:
            for group, message in parcels:
                pipeline.publish(self._get_group_channel_name(group), self.serialize(message))
            await pipeline.execute()
