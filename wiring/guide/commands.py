"""How the guide runs a command, on a Pi or on another computer."""

from wiring.config import Config

_STOP_SERVICE = "sudo systemctl stop buzztower"
_INSTALLED_CONFIG = "/etc/buzztower/cabinet.toml"
PI_LOGIN = "maker@buzztower.local"
LOG_IN = f"ssh {PI_LOGIN}"


def stop_commands(config: Config) -> list[str]:
    return [] if config.pi == "none" else [_STOP_SERVICE]


def run_commands(config: Config, command: str) -> list[str]:
    if config.pi == "none":
        return [f"buzztower {command} --config cabinet.toml"]
    return [_STOP_SERVICE, f"sudo -u buzztower buzztower {command} --config {_INSTALLED_CONFIG}"]
