"""A mock SSD1306, SSD1309 or SH1106 with a 128x64 panel, which decodes what it is sent."""

import random
from typing import TYPE_CHECKING

from hardware.loop import Loop
from hardware.mock_chips.changes import Watched

if TYPE_CHECKING:
    from PIL.Image import Image

_GLASS = (128, 64)
_PAGES = 8
_ONE_BYTE_FOLLOWS = 0x80  # the control byte's Co bit
_IS_DATA = 0x40
_HORIZONTAL, _VERTICAL, _BY_PAGE = range(3)

# How many parameter bytes a command takes. A chip reads an unknown command's as commands.
_SHARED = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306 = {**_SHARED, 0x20: 1, 0x21: 2, 0x22: 2, 0x26: 6, 0x27: 6, 0x29: 5, 0x2A: 5, 0x8D: 1}
_SSD1309 = {**_SHARED, 0x20: 1, 0x21: 2, 0x22: 2, 0x26: 7, 0x27: 7, 0xFD: 1}  # no charge pump
_SH1106 = {**_SHARED, 0xAD: 1}
_PARAMETERS = {"ssd1306": _SSD1306, "ssd1309": _SSD1309, "sh1106": _SH1106}
_SHORTEST_RESET_US = 3


class MockPanel(Watched):
    """A mock OLED controller that decodes what it is sent, as `MockI2c.panel`.

    It keeps the real chips' traps. Each has noise in its memory at power-up. An SSD1306 is dark
    without its charge pump, and each of its addressing modes is deaf to the others' commands. An
    SSD1309 has no pump. An SH1106 has 132 columns and page addressing only, and takes an SSD1306
    command's parameters for commands. Scrolling is left out.
    """

    def __init__(self, loop: Loop, chip: str) -> None:
        super().__init__(loop)
        self.is_readable = True  #: Clear it for a module that refuses reads.
        #: Set it for a module that always gives this status byte.
        self.fixed_status: int | None = None
        self.is_upside_down = False  #: Set it to mount the panel upside down.
        #: Set it for a module that answers, but obeys nothing until RES is pulsed.
        self.needs_reset = False
        self.resets = 0
        self._reset_from_us: int | None = None  # while RES is low
        self._is_sh1106 = chip == "sh1106"
        self._parameters = _PARAMETERS[chip]
        self._width = 132 if self._is_sh1106 else 128
        self.lose_power()

    @property
    def is_on(self) -> bool:
        """Whether it shows a picture."""
        return self._is_switched_on and self._has_pump and self._is_running

    @property
    def _is_running(self) -> bool:
        return self._reset_from_us is None and (self._was_reset or not self.needs_reset)

    def image(self) -> "Image":
        """What a player sees, in mode "1". It is black while the panel is off."""
        from PIL import Image, ImageChops

        if not self.is_on or self._is_all_lit:
            return Image.new("1", _GLASS, 255 * self.is_on)
        ram = bytes(self._ram)
        columns = b"".join(ram[column :: self._width] for column in range(self._width))
        seen = Image.frombytes("1", (64, self._width), columns, "raw", "1;R")
        seen = seen.transpose(Image.Transpose.TRANSPOSE)
        if shift := (self._start_line + self._offset) % 64:
            seen = ImageChops.offset(seen, 0, -shift)
        if self._rows < 64:
            seen.paste(0, (0, self._rows, self._width, 64))
        # Modules are mounted so that a picture is upright with both remaps set.
        if not self._is_column_remapped:
            seen = seen.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if not self._is_row_remapped:
            seen = seen.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        margin = (self._width - _GLASS[0]) // 2
        seen = seen.crop((margin, 0, margin + _GLASS[0], _GLASS[1]))
        if self.is_upside_down:
            seen = seen.transpose(Image.Transpose.ROTATE_180)
        return ImageChops.invert(seen) if self._is_inverted else seen

    def drive_reset(self, is_high: bool) -> None:
        """Set the level on RES. A low one undoes the chip's set-up."""
        if not is_high:
            self._reset_from_us = self._loop.now_us()
            self.lose_power()
        elif self._reset_from_us is not None:
            self._was_reset = self._loop.now_us() - self._reset_from_us >= _SHORTEST_RESET_US
            self._reset_from_us = None
            self.resets += 1

    def lose_power(self) -> None:
        """Cut its power for an instant, so that it forgets its set-up and its picture."""
        self._was_reset = False
        #: The contrast that it was last given, from 0 to 255.
        self.contrast = 0x80 if self._is_sh1106 else 0x7F
        self._ram = bytearray(random.Random(0).randbytes(self._width * _PAGES))
        self._is_switched_on = self._is_all_lit = self._is_inverted = False
        self._is_column_remapped = self._is_row_remapped = False
        # An SSD1306 stays dark until its pump is started. An SSD1309's module makes that voltage.
        self._has_pump = 0x8D not in self._parameters
        self._mode = _BY_PAGE
        self._page = self._column = self._start_line = self._offset = 0
        self._rows = 64
        self._column_range = (0, 127)
        self._page_range = (0, 7)
        self._command: list[int] = []  # unfinished, it carries over into the next message
        self._note_change()

    def read(self) -> int | None:
        """The status byte. Its low bits are as reported from real modules."""
        if not self.is_readable:
            return None
        if self.fixed_status is not None:
            return self.fixed_status
        return (0 if self._is_switched_on else 0x40) | (0x08 if self._is_sh1106 else 0x06)

    def write(self, message: bytes) -> None:
        while len(message) > 1 and self._is_running:
            control = message[0]
            end = 2 if control & _ONE_BYTE_FOLLOWS else len(message)
            if control & _IS_DATA:
                self._store(message[1:end])
            else:
                for byte in message[1:end]:
                    self._hear(byte)
            message = message[end:]
            self._note_change()

    def _store(self, data: bytes) -> None:
        if self._mode == _BY_PAGE and self._column + len(data) < self._width:
            start = self._page * self._width + self._column
            self._ram[start : start + len(data)] = data
            self._column += len(data)
            return
        for byte in data:
            if self._column < self._width:
                self._ram[self._page * self._width + self._column] = byte
                self._move_on()

    def _move_on(self) -> None:
        if self._is_sh1106:
            self._column += 1  # it never wraps
        elif self._mode == _BY_PAGE:
            self._column = (self._column + 1) % self._width
        elif self._mode == _HORIZONTAL:
            self._column = _next_in(self._column_range, self._column)
            if self._column == self._column_range[0]:
                self._page = _next_in(self._page_range, self._page)
        else:
            self._page = _next_in(self._page_range, self._page)
            if self._page == self._page_range[0]:
                self._column = _next_in(self._column_range, self._column)

    def _hear(self, byte: int) -> None:
        command = self._command
        command.append(byte)
        if len(command) > self._parameters.get(command[0], 0):
            self._command = []
            if len(command) > 1:
                self._set(*command)
            elif byte < 0x20 or 0xB0 <= byte <= 0xB7:
                self._move_cursor(byte)
            else:
                self._switch(byte)

    def _move_cursor(self, code: int) -> None:
        if self._mode != _BY_PAGE:
            return  # the SSD1306's data sheet gives these for page addressing only
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = (self._column & 0x0F | code << 4) & (0xFF if self._is_sh1106 else 0x7F)
        else:
            self._page = code & 7

    def _switch(self, code: int) -> None:
        is_set = bool(code & 1)
        if 0x40 <= code < 0x80:
            self._start_line = code & 0x3F
        elif code in (0xA0, 0xA1):
            self._is_column_remapped = is_set
        elif code in (0xA4, 0xA5):
            self._is_all_lit = is_set
        elif code in (0xA6, 0xA7):
            self._is_inverted = is_set
        elif code in (0xAE, 0xAF):
            self._is_switched_on = is_set
        elif code & 0xF0 == 0xC0:
            self._is_row_remapped = bool(code & 8)

    def _set(self, code: int, value: int, *more: int) -> None:
        if code == 0x81:
            self.contrast = value
        elif code in (0x8D, 0xAD):
            self._has_pump = bool(value & (0x04 if code == 0x8D else 0x01))
        elif code == 0xA8:
            self._rows = (value & 0x3F) + 1
        elif code == 0xD3:
            self._offset = value & 0x3F
        elif code == 0x20:
            self._mode = value & 3
        elif code == 0x21 and self._mode != _BY_PAGE:
            self._column_range = (value & 0x7F, more[0] & 0x7F)
            self._column = self._column_range[0]
        elif code == 0x22 and self._mode != _BY_PAGE:
            self._page_range = (value & 7, more[0] & 7)
            self._page = self._page_range[0]


def _next_in(bounds: tuple[int, int], value: int) -> int:
    return bounds[0] if value >= bounds[1] else value + 1
