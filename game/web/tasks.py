"""Work that goes on once a promise of the browser's is settled."""

import asyncio
from collections.abc import Coroutine

_tasks: set["asyncio.Future[None]"] = set()


def start(work: Coroutine[None, None, None]) -> None:
    task = asyncio.ensure_future(work)
    _tasks.add(task)  # the loop holds a task only weakly
    task.add_done_callback(_tasks.discard)
