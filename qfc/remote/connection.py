"""The connection to one phone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from qfc.remote.guard import TokenBucket
from qfc.remote.inbound import Inbound, decode_inbound
from qfc.remote.routing import Caller, Dismissal
from qfc.wording.refusals import phones as refusals

MESSAGE_BYTES = 1024  # room for a new hero's name and their player's, in any script
TAP_LIMIT = (20, 5)  # at once, and then each second
HEARTBEAT_SECONDS = 3.0
_HEARTBEAT = b"{}"  # a page cannot see pings, so it watches for these to stop


class PhoneConnection:
    """One phone's WebSocket. Only the newest message is queued, so a slow phone delays nobody."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.socket = web.WebSocketResponse(
            heartbeat=2 * HEARTBEAT_SECONDS, max_msg_size=MESSAGE_BYTES, compress=False, timeout=1
        )
        self._newest = b""
        self.dismissal: Dismissal | None = None
        self._changed = asyncio.Event()

    def show(self, message: bytes) -> None:
        """Queues the message, unless it repeats the last: that would tell of a hidden step."""
        if message != self._newest:
            self._newest = message
            self._changed.set()

    def close(self, dismissal: Dismissal) -> None:
        """Asks `send_until_closed` to close the socket, for the first reason that it is given."""
        self.dismissal = self.dismissal or dismissal
        self._changed.set()

    async def send_until_closed(self) -> None:
        """Sends each new message, and a heartbeat whenever there has been none for a while."""
        with suppress(ConnectionError):
            while self.dismissal is None:
                message = self._newest if self._changed.is_set() else _HEARTBEAT
                self._changed.clear()
                await self.socket.send_frame(message, WSMsgType.TEXT)
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await self._changed.wait()
            code, words = self.dismissal
            await self.socket.close(code=code, message=words.encode())

    async def messages(self) -> AsyncIterator[Inbound]:
        """Yields the phone's messages. One that is malformed or too many closes the socket."""
        bucket = TokenBucket(*TAP_LIMIT)
        async for message in self.socket:
            if not bucket.spend():
                await self._refuse(refusals.TOO_MANY_MESSAGES)
            elif message.type is not WSMsgType.TEXT:
                await self._refuse(refusals.NOT_A_TAP)
            else:
                try:
                    yield decode_inbound(message.data)
                except msgspec.DecodeError:
                    await self._refuse(refusals.NOT_A_TAP)

    async def _refuse(self, reason: str) -> None:
        await self.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=reason.encode())
