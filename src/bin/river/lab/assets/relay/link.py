"""The sockets to Jupyter and to the kernel. What is not about running a cell passes unchanged.

jupyter_client could sign these messages, but importing it takes more memory than the whole relay.
"""

import contextlib
import hmac
import json
import socket
import uuid
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

import zmq

Json = dict[str, Any]
Socket = zmq.Socket[bytes]

DELIMITER = b"<IDS|MSG>"
CHANNELS = ["shell", "control", "stdin", "iopub", "hb"]
BATCH = 500
SESSION = uuid.uuid4().hex


@dataclass
class Message:
    header: Json
    parent: Json = field(default_factory=dict)
    metadata: Json = field(default_factory=dict)
    content: Json = field(default_factory=dict)
    route: list[bytes] = field(default_factory=list)
    buffers: list[bytes] = field(default_factory=list)

    @staticmethod
    def new(kind: str, content: Json, parent: "Message | None" = None) -> "Message":
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "date": datetime.now(UTC)}
        header |= {"session": SESSION, "username": "kernel", "version": "5.3"}
        return Message(header, parent.header if parent else {}, content=content)

    @property
    def kind(self) -> str:
        return str(self.header.get("msg_type"))

    def answers(self, request: "Message") -> bool:
        return self.parent.get("msg_id") == request.header.get("msg_id")


def on_other_ports(connection: Json) -> Json:
    """A connection for the kernel. It keeps the address, which a hub's firewall guards."""
    with contextlib.ExitStack() as held:
        taken = {connection[f"{name}_port"] for name in CHANNELS}
        ports: list[int] = []
        while len(ports) < len(CHANNELS):
            probe = held.enter_context(socket.create_server((connection["ip"], 0)))
            ports += {probe.getsockname()[1]} - taken
        return connection | {f"{n}_port": port for n, port in zip(CHANNELS, ports, strict=True)}


def waiting(source: Socket) -> Iterator[list[bytes]]:
    """The frames of some messages that have arrived, at a third of `recv_multipart`'s cost."""
    with contextlib.suppress(zmq.Again):
        for _ in range(BATCH):
            frames = [source.recv(zmq.NOBLOCK, copy=False)]
            while frames[-1].more:
                frames.append(source.recv(copy=False))
            yield [frame.bytes for frame in frames]


class Link:
    def __init__(self, outer: Json, inner: Json) -> None:
        self.key: bytes = outer["key"].encode()
        # What Jupyter has asked on the shell channel, and the kernel has not yet been given.
        self.requests: deque[Message] = deque()
        self.is_stop_pressed = False
        self.kernel_has_spoken = False
        self.jupyter: dict[str, Socket] = {}
        self.kernel: dict[str, Socket] = {}
        self.poller, context = zmq.Poller(), zmq.Context()
        # Without a limit, a message for a kernel that has died would keep this process from ending.
        context.setsockopt(zmq.LINGER, 100)
        for name in CHANNELS:
            self.jupyter[name] = context.socket(zmq.PUB if name == "iopub" else zmq.ROUTER)
            self.jupyter[name].bind(f"tcp://{outer['ip']}:{outer[f'{name}_port']}")
            self.poller.register(self.jupyter[name], zmq.POLLIN)
        for name in CHANNELS[:-1]:
            self.kernel[name] = context.socket(zmq.SUB if name == "iopub" else zmq.DEALER)
            # The kernel asks for input by the name that it knows from the shell channel.
            self.kernel[name].identity = SESSION.encode()
            self.kernel[name].connect(f"tcp://{inner['ip']}:{inner[f'{name}_port']}")
            self.poller.register(self.kernel[name], zmq.POLLIN)
        self.kernel["iopub"].subscribe(b"")

    def ask(self, request: Message) -> None:
        self.send(self.kernel["shell"], request)

    def publish(self, request: Message, kind: str, **content: object) -> None:
        self.send(self.jupyter["iopub"], Message.new(kind, content, request))

    def reply(self, request: Message, channel: str, /, **content: object) -> None:
        reply = Message.new(request.kind.replace("_request", "_reply"), content, request)
        reply.route = request.route
        self.send(self.jupyter[channel], reply)

    def listen(self, seconds: float) -> Iterator[Message]:
        """Waits so long for messages, and gives those in which the kernel speaks of a cell."""
        ready = dict(self.poller.poll(round(seconds * 1000)))
        for name, jupyter in self.jupyter.items():
            if jupyter in ready and name == "hb":
                jupyter.send_multipart(jupyter.recv_multipart())
            elif jupyter in ready and (message := self.read(jupyter.recv_multipart())):
                self.take(name, message)
        for name, kernel in self.kernel.items():
            for frames in waiting(kernel) if kernel in ready else []:
                self.kernel_has_spoken |= name == "iopub"
                # Each printed line is a message, so in a flood no more of it is read than need be.
                if name == "iopub" and b'"msg_type":"stream"' in frames[-4]:
                    yield Message({"msg_type": "stream"}, content=json.loads(frames[-1].decode()))
                elif not (message := self.read(frames)):
                    continue
                elif message.parent.get("msg_type") == "execute_request" and name != "stdin":
                    yield message
                elif message.route or name == "iopub":
                    self.jupyter[name].send_multipart(frames)

    def take(self, channel: str, message: Message) -> None:
        if message.kind == "shutdown_request":
            self.reply(message, channel, status="ok", restart=message.content.get("restart"))
            self.jupyter[channel].context.destroy()
            raise SystemExit(0)
        if message.kind == "interrupt_request":
            self.is_stop_pressed = True
            self.reply(message, channel, status="ok")
        elif channel == "shell":
            self.requests.append(message)
        else:
            self.send(self.kernel[channel], message)

    def signature(self, parts: list[bytes]) -> bytes:
        return hmac.new(self.key, b"".join(parts), "sha256").hexdigest().encode()

    def send(self, to: Socket, message: Message) -> None:
        fields = [message.header, message.parent, message.metadata, message.content]
        parts = [json.dumps(part, default=datetime.isoformat).encode() for part in fields]
        signature = self.signature(parts) if self.key else b""
        to.send_multipart([*message.route, DELIMITER, signature, *parts, *message.buffers])

    def read(self, frames: list[bytes]) -> Message | None:
        """The message, unless it is malformed or was not signed with the key."""
        with contextlib.suppress(ValueError):
            at = frames.index(DELIMITER)
            signature, *parts = frames[at + 1 : at + 6]
            if not self.key or hmac.compare_digest(signature, self.signature(parts)):
                header, parent, metadata, content = map(json.loads, parts)
                return Message(header, parent, metadata, content, frames[:at], frames[at + 6 :])
        return None
