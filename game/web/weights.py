"""In the worker: fetches the fair player's weights, which the page never needs."""

import asyncio

import js

from game.fair import read_weights_with

FETCH_SECONDS = 15


class _Download:
    """The fair player reads without waiting, and a request that blocks can miss the offline copy.
    So the file is fetched ahead, and again in the background whenever it was not there."""

    def __init__(self) -> None:
        self._content: bytes | None = None
        self._fault = ""
        self.task = asyncio.ensure_future(self._fetch())

    def take(self) -> bytes:
        content, self._content = self._content, None
        if content is not None:
            return content
        if self.task.done():
            self.task = asyncio.ensure_future(self._fetch())
        raise OSError(self._fault or "they have not arrived")

    async def _fetch(self) -> None:
        options = js.Object.new()
        options.cache = "no-cache"  # an error page may have been cached under this address
        options.signal = js.AbortSignal.timeout(1000 * FETCH_SECONDS)
        try:
            response = await js.fetch(js.weightsAddress, options)
            if not response.ok:
                raise OSError(f"status {response.status}")
            self._content, self._fault = (await response.arrayBuffer()).to_bytes(), ""
        except Exception as error:
            self._fault = str(error)


async def fetch_weights() -> None:
    """Never fails: without the weights the solver still works."""
    download = _Download()
    read_weights_with(download.take)
    await download.task
