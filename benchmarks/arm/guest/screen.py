"""The big screen's real process, on a 720p display that is only memory."""

from pi_app.display.big import monitor

import pygame  # isort: skip  # after pi_app.display, which silences its greeting

SIZE = (1280, 720)


def main() -> None:
    set_mode = pygame.display.set_mode
    pygame.display.set_mode = lambda *_: set_mode(SIZE)  # SDL's dummy desktop is 1024 x 768
    monitor.main()


if __name__ == "__main__":
    main()
