"""`buzztower run`: the daemon."""

import logging
import os
import signal
from pathlib import Path

import click

from pi_app.commands.options import config_in, config_path_option, data_option, language_option
from pi_app.commands.output import PrintableLog


@click.command()
@config_path_option
@data_option
@language_option
@click.option("--mock", is_flag=True, help="Use mock pins and buses, and open no window.")
def run(config_path: Path | None, data: Path, language: str | None, mock: bool) -> None:
    """Run the cabinet until it is stopped."""
    from hardware.loop import Loop
    from pi_app.cabinet.stop_signals import stop_signals
    from pi_app.daemon import gc_tuning, service

    loop = Loop()
    handler = logging.StreamHandler()
    handler.setFormatter(PrintableLog("%(levelname)s: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.INFO)
    with gc_tuning.starting_up(loop):
        config = config_in(config_path)  # here, since it imports the drivers
        for stop_signal in stop_signals():
            signal.signal(stop_signal, lambda *_: loop.stop())
        from pi_app.daemon.daemon import Daemon

        mock_cabinet = None
        if mock:
            from hardware.mock.cabinet import MockCabinet

            mock_cabinet = MockCabinet(loop, config)
        daemon = Daemon(
            loop, config, data=data, mock=mock_cabinet, config_path=config_path, language=language
        )
    try:
        service.announce_ready(loop)
        logging.getLogger(__name__).info("Ready%s.", ", on mock pins" if mock else "")
        loop.run()
    finally:
        service.announce_stopping()
        daemon.close()
    if loop.has_live_workers:
        # Python's own exit can hang on a thread that is still inside SDL.
        os._exit(0)
