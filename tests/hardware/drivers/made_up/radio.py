"""Wireless buzzers, whose receiver is a mock of their own rather than the header."""

from hardware.driver_kinds import BuzzerDriver
from hardware.inputs.events import BUZZERS, Edge
from wiring.drivers.facts import Claim, Key
from wiring.problems import Problem
from wiring.reading import values

IRQ = Key("buzzers.irq", values.pin, 4)
CHANNEL = Key("buzzers.channel", values.whole_number(1, 16), 1)


class MockHandset:
    edges_to_lose = 0

    def __init__(self, input, receiver):
        self.input, self.receiver = input, receiver

    def ground(self, is_grounded, time_us):
        self.receiver.when_heard(Edge(time_us, self.input, is_grounded))


class MockReceiver:
    def __init__(self, loop, config):
        self.when_heard = lambda edge: None
        self.handsets = {each: MockHandset(each, self) for each in BUZZERS[: config.buzzers.count]}


class RadioSwitches:
    def __init__(self, receiver):
        self.receiver = receiver

    def start(self, listener):
        self.receiver.when_heard = listener.on_edge

    def close(self):
        self.receiver.when_heard = lambda edge: None


class RadioBuzzers(BuzzerDriver):
    own_keys = (IRQ, CHANNEL)

    def problems(self, config):
        if CHANNEL.of(config) == 13 and config.buzzers.count > 2:
            yield Problem(CHANNEL.name, "channel 13 has room for only two handsets.")

    def claims(self, config):
        yield Claim(IRQ.of(config), "the receiver's interrupt", IRQ.name)

    def summary(self, config):
        return f"{config.buzzers.count}, on radio channel {CHANNEL.of(config)}"

    def wire(self, config, buzzer):
        return f"handset {buzzer}"

    def guide(self, config):
        from wiring.guide.terminals import gpio
        from wiring.guide_data.circuit import Part, Subsystem
        from wiring.guide_data.facts import BuildStep, GuideFacts, Item, Load

        sheet = Subsystem("buzzers")
        sheet.join(gpio(IRQ.of(config)), Part("Receiver").at("IRQ"), "yellow", "radio interrupt")
        return GuideFacts(
            steps=[BuildStep("Wire the receiver", "One wire.", "It blinks.", subsystem=sheet)],
            parts=[Item(config.buzzers.count, "Radio handset")],
            loads=[Load("Receiver, listening", 1, 12, "Made up")],
        )

    def open(self, ports):
        return RadioSwitches(ports.mock.get(MockReceiver))

    def mock_contacts(self, config, mock):
        return mock.get(MockReceiver).handsets
