import json

import pytest
from click.testing import CliRunner

from pi_app.commands import main


@pytest.fixture
def trace(tmp_path):
    """Runs `trace` for a cabinet with two buzzers."""

    def trace(rows, *options):
        edges, config = tmp_path / "edges.csv", tmp_path / "cabinet.toml"
        edges.write_text("\n".join(["time_us,input,level", *rows]))
        config.write_text("[buzzers]\ncount = 2\n")
        return CliRunner().invoke(main, ["trace", str(edges), "--config", str(config), *options])

    return trace


@pytest.mark.parametrize("row", ["900,buzzer3,1", "900,buzzer3,0", "0,buzzer3,1"])
def test_a_buzzer_that_the_config_lacks_is_refused(trace, row):
    result = trace(["1000,buzzer2,1", row], "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "edges.csv, line 3: the cabinet has no buzzer3" in result.stderr


def test_the_doctors_starting_levels_for_all_six_are_not(trace):
    result = trace([*(f"0,buzzer{n},0" for n in range(1, 7)), "1000,buzzer2,1"], "--json")
    assert json.loads(result.stdout)["winner"] == "buzzer2"


def test_hum_is_named_and_not_as_stuck(trace):
    rows = [f"{t + 3000 * (1 - on)},buzzer1,{on}" for t in range(0, 10**6, 20_000) for on in (1, 0)]
    assert trace(rows).stdout.splitlines() == [
        "No buzzer was pressed.",
        "buzzer1 is noisy: it was set aside for mains hum.",
    ]
