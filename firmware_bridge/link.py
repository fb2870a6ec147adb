"""Connects to the bridge, and reconnects after any failure."""

from functools import partial

from firmware_bridge import protocol, troubles
from firmware_bridge.chatter import ChatterWatch
from firmware_bridge.clock import OutOfStep
from firmware_bridge.framing import Deframer
from firmware_bridge.handshake import PATIENCE_SECONDS, Handshake
from firmware_bridge.outputs import BridgeLamps, BridgeServos
from firmware_bridge.protocol import Greeting, Message, Report
from firmware_bridge.serial_worker import SerialWorker
from firmware_bridge.session import Session
from firmware_bridge.stream import SampleStream
from firmware_bridge.switches import BridgeSwitches
from firmware_bridge.troubles import Trouble
from hardware.faults import Faults
from hardware.loop import Job, Loop, Timer

_PART = "bridge"
_REOPEN_SECONDS = 1.0


class Link:
    """The connection's state machine: no port, a `Handshake` on an open port, then a `Session`."""

    def __init__(
        self, loop: Loop, port_setting: str, faults: Faults, switches: BridgeSwitches
    ) -> None:
        self.lamps = BridgeLamps(self._send_outputs)
        self.servos = BridgeServos(self._send_outputs)
        self._loop = loop
        self._faults = faults
        self._switches = switches
        self._chatter = ChatterWatch(faults)
        self._deframer = Deframer()
        self._port_name = port_setting
        self._handshake: Handshake | None = None
        self._session: Session | None = None
        self._timer = Timer()
        self._serial = SerialWorker(loop, port_setting, self)
        self._serial.open(try_another=False)

    def close(self) -> None:
        self._timer.cancel()
        self._end_session()
        self._serial.close()

    def on_open(self, port_name: str) -> None:
        self._port_name = port_name
        self._deframer = Deframer()
        self._begin_handshake()

    def on_bytes(self, data: bytes, arrived_us: int) -> None:
        if self._handshake is not None:
            self._handshake.bytes_heard += len(data)
        try:
            for message in self._deframer.feed(data):
                self._hear(protocol.parse(message), arrived_us)
        except Trouble as trouble:
            self.on_trouble(trouble)

    def on_trouble(self, trouble: Trouble) -> None:
        was_working = self._session is not None
        self._handshake = None
        self._end_session()
        self._serial.hang_up()
        self._wait(_REOPEN_SECONDS, partial(self._serial.open, try_another=not was_working))
        self._faults.report(_PART, trouble.brief, str(trouble))

    def _hear(self, message: Message | None, arrived_us: int) -> None:
        if self._session is not None:
            self._hear_in_session(self._session, message, arrived_us)
        if self._handshake is not None:
            greeting = self._handshake.hear(message, self._loop.now_us())
            if greeting is not None:
                self._begin_session(greeting, arrived_us)

    def _hear_in_session(self, session: Session, message: Message | None, arrived_us: int) -> None:
        if isinstance(message, Greeting) and message.session != session.id:
            self._start_afresh(troubles.restarted(self._port_name))
        elif isinstance(message, Report) and message.session == session.id:
            try:
                session.take(message, arrived_us)
            except OutOfStep as error:
                self._start_afresh(troubles.out_of_step(self._port_name, str(error)))
            else:
                self._chatter.note(message.throttled, arrived_us)

    def _begin_handshake(self) -> None:
        watched = protocol.mask_of(self._switches.inputs)
        self._handshake = handshake = Handshake(self._port_name, watched, self._serial.write)
        self._wait(PATIENCE_SECONDS, lambda: self.on_trouble(handshake.why_no_answer()))

    def _begin_session(self, greeting: Greeting, arrived_us: int) -> None:
        self._timer.cancel()
        self._handshake = None
        self._session = Session(
            self._loop,
            greeting.session,
            SampleStream(greeting, arrived_us, self._switches),
            self.lamps,
            self.servos,
            write=self._serial.write,
            when_silent=lambda: self._start_afresh(troubles.fell_silent(self._port_name)),
        )
        self.servos.is_present = True
        self._faults.clear(_PART)

    def _start_afresh(self, trouble: Trouble) -> None:
        """Keep the port open: reopening it would cost a reset."""
        self._end_session()
        self._begin_handshake()
        self._faults.report(_PART, trouble.brief, str(trouble))

    def _end_session(self) -> None:
        if self._session is not None:
            self._session.close()
            self._session = None
            self.servos.is_present = False
            self._switches.disconnect()

    def _send_outputs(self) -> None:
        if self._session is not None:
            self._session.send_outputs()

    def _wait(self, seconds: float, then: Job) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, then)
