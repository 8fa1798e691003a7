import asyncio

from wildcall.serving.kept_files import KeptFiles


def test_only_a_whole_immutable_file_is_kept_and_once_for_each_encoding():
    asked = []

    async def application(scope, receive, send):
        asked.append(scope["path"])
        lifetime = b"immutable" if "current" in scope["path"] else b"max-age=60"
        await send({"status": 200, "headers": [(b"Cache-Control", lifetime)]})
        await send({"body": b"%d" % len(asked)})

    async def body_of(path, *headers):
        sent = asyncio.Queue()
        await kept({"path": path, "method": "GET", "headers": headers}, None, sent.put)
        return [sent.get_nowait() for _ in range(2)][1]["body"]

    async def scene():
        file, gzip = "/static/current/a.js", (b"accept-encoding", b"gzip, br")
        assert [await body_of(file), await body_of(file, gzip), await body_of(file)] == [b"1", b"2", b"1"]
        assert await body_of(file, (b"range", b"bytes=0-1")) == b"3"
        assert [await body_of("/static/older/a.js") for _ in range(2)] == [b"4", b"5"]

    kept = KeptFiles(application)
    asyncio.run(scene())


def test_a_kept_answer_is_asked_for_in_the_encoding_that_it_is_kept_under():
    asked = []

    async def application(scope, receive, send):
        asked.append([value for _name, value in scope["headers"]])

    for values in ([b"gzip", b"identity"], [b"br, gzip"]):
        headers = [(b"accept-encoding", value) for value in values]
        scope = {"path": "/static/current/a.js", "method": "GET", "headers": headers}
        asyncio.run(KeptFiles(application)(scope, None, None))
    assert asked == [[b"identity"], [b"gzip"]]
