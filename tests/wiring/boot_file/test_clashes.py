import pytest

from tests.wiring.cabinets import CABINETS, cabinet
from wiring.boot import boot_settings
from wiring.boot_file.block import BEGIN, with_block
from wiring.boot_file.clashes import judge_boot_file
from wiring.errors import Refusal

SHUTDOWN = "dtoverlay=gpio-shutdown,gpio_pin=16"
SPI = [7, 8, 9, 10, 11]
STOCK = """\
#dtparam=spi=on
dtparam=audio=on
camera_auto_detect=1
dtoverlay=vc4-kms-v3d
[cm4]
otg_mode=1
[cm5]
dtoverlay=dwc2,dr_mode=host
[all]
"""


@pytest.fixture
def judge(tmp_path):
    def judge(text, config="", **options):
        path = tmp_path / "config.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return judge_boot_file(cabinet(config), path, **options)

    return judge


def taken(report):
    return sorted({pin for clash in report.clashes for pin in clash.pins})


def test_a_clash_names_the_line_the_overlay_the_pin_the_part_and_a_free_pin(judge, tmp_path):
    [clash] = judge(f"dtoverlay=w1-gpio\n\n{SHUTDOWN}\n").clashes
    assert clash.message == (
        f"{tmp_path / 'config.txt'}: line 3: {SHUTDOWN} takes GPIO16 (pin 36) from buzzer 3 "
        "(buzzers.pins). Remove that line and restart, or move buzzer 3 to GPIO12 (pin 32), "
        "which is free."
    )


@pytest.mark.parametrize(
    ("text", "pins"),
    [
        ("dtoverlay=gpio-shutdown", [3]),
        ("dtoverlay=gpio-shutdown,gpio_pin=4", []),
        ("dtoverlay=gpio-shutdown:gpio_pin=0x10", [16]),
        ("dtoverlay=gpio-shutdown,gpio_pin=²", [3]),
        ("dtoverlay=gpio-poweroff", [26]),
        ("dtoverlay=piscreen,rotate=90", [*SPI, 17, 22, 24, 25]),
        ("dtoverlay=ads7846,penirq=4\ndtoverlay=\ndtparam=spi=off", SPI),
        ("dtoverlay=mipi-dbi-spi,spi0-0\ndtparam=dc-gpio=27", [*SPI, 27]),
        ("dtoverlay=mipi-dbi-spi,spi1-0", []),
        ("dtparam=spi=on\ndtoverlay=spi0-1cs,no_miso,cs0_pin=4", [10, 11]),
        ("dtoverlay=spi1-3cs", [16, 17]),
        ("dtoverlay=i2c4,pins_6_7", [6, 7]),
        ("dtoverlay=uart3,ctsrts", [5, 6, 7]),
        ("dtoverlay=uart3,ctsrts=off", [5]),
        ("dtoverlay=i2c-rtc,ds3231", []),
        ("dtoverlay=i2c-gpio,i2c_gpio_sda=2,i2c_gpio_scl=3", [2, 3]),
        ("dtparam=spi=on", SPI),
        ("dtparam=audio=on,spi", SPI),
        ("dtparam=spi=on\ndtparam=spi=off", []),
        ("dtparam=act_led_gpio=27", [27]),
        # A dtparam is first tried on the overlay above.
        ("dtoverlay=w1-gpio\ndtparam=gpiopin=17", [17]),
        ("dtoverlay=gpio-poweroff\ndtparam=gpiopin=4", []),
        ("dtoverlay=w1-gpio\ndtoverlay=\ndtparam=gpiopin=17", []),
        ("dtoverlay=w1-gpio\ndtoverlay=mine\ndtparam=gpiopin=17", []),
        ("dtoverlay=w1-gpio\n[pi5]\ndtoverlay=mine\n[all]\ndtparam=gpiopin=17", [17]),
        ("dtoverlay=w1-gpio\ndtparam=spi=on", SPI),
        ("gpio=4-6,17=op,dh", [5, 6, 17]),
        ("gpio=5=ip,pu\ngpio=6=pd", []),
        ("gpio=5=op\ngpio=5=ip", []),
        ("gpio=x,5,6-y=op", [5]),
        ("gpio=9=op,dl\ngpio=10=op\ngpio=11=op,dh", [11]),
        ("gpio=2,3,22=a0", [22]),
        ("gpio=27-99999999999999=a2", [27]),
        (f"#{SHUTDOWN}", []),
        (f"  {SHUTDOWN}  # the red button", [16]),
        (f"dtoverlay=gpio-key,gpio=4,label={'x' * 66},gpio=16", []),  # past the 98th character
    ],
)
def test_what_a_line_takes_from_the_default_cabinet(judge, text, pins):
    assert taken(judge(text)) == pins


@pytest.mark.parametrize(
    ("config", "text", "pins"),
    [
        ("knob.a = 14", "enable_uart=1", [14]),
        ("knob.a = 14", "enable_uart=1\nenable_uart=0", []),
        ("knob.a = 14", "dtoverlay=disable-bt", [14]),
        ("knob.a = 14", "enable_uart=0\ndtoverlay=disable-bt", []),
        ("knob.a = 14", "dtparam=uart0=on", []),
        ("pi = 5\nknob.a = 14", "dtparam=uart0=on", [14]),
        ("pi = 5", "dtoverlay=uart3", [8, 9]),
        ("pi = 3", "dtoverlay=uart3", []),
        ("knob.a = 18", "dtoverlay=hifiberry-dac", [18]),
        ("sound.output = 'i2s'", "dtparam=i2s=on\ndtoverlay=hifiberry-dac", []),
        ("sound.output = 'i2s'", "dtoverlay=gpio-ir", [18]),
        ("sound.output = 'i2s'", "dtoverlay=googlevoicehat-soundcard", [16]),
        ("sound.output = 'i2s'\nknob.a = 4", "dtoverlay=max98357a", [4]),
        ("sound.output = 'i2s'\nknob.a = 4", "dtoverlay=max98357a,no-sdmode", []),
        (CABINETS["pi5-pwm"], "dtoverlay=gpio-fan", [12]),
        (CABINETS["bare"] + "\nknob.a = 2", "dtoverlay=i2c-rtc,ds3231", [2]),
        (CABINETS["bare"] + "\nknob.a = 2", "dtoverlay=i2c-rtc,ds3231,i2c0", []),
        (CABINETS["bare"] + "\nknob.a = 2", "dtoverlay=rpi-poe\ndtparam=i2c=on", []),
        (CABINETS["no-pi"], SHUTDOWN, []),
    ],
)
def test_what_a_line_takes_depends_on_the_config(judge, config, text, pins):
    assert taken(judge(text, config)) == pins


@pytest.mark.parametrize("name", CABINETS)
def test_a_stock_file_with_the_configs_own_settings_is_clear(judge, tmp_path, name):
    text = with_block(STOCK, boot_settings(cabinet(CABINETS[name])), tmp_path)
    report = judge(text, CABINETS[name])
    assert (report.clashes, report.doubts, report.unknown) == ([], [], [])


@pytest.mark.parametrize(
    ("pi", "filters", "verdict"),
    [
        ("4", "[pi4]", "clash"),
        ("4", "[PI4] # mine", "clash"),
        ("4", "[pi5]", "clear"),
        ("4", "[cm4]", "clear"),
        ("4", "[cm4] [all]", "clash"),
        ("4", "[pi5] [pi4]", "clash"),
        ("4", "[pi4] [pi5]", "clear"),
        ("4", "[none] [pi4]", "clear"),
        ("4", "[none] [all]", "clash"),
        ("4", "[board-type=0x11]", "clash"),
        ("4", "[board-type=0x14]", "clear"),
        ("4", "[gpio4=1] [pi4]", "doubt"),
        ("4", "[pi5] [EDID=DEL-DELL_U2422H]", "clear"),
        ("4", "[0x12345678] [all]", "clash"),
        ("zero2", "[pi0]", "clash"),
        ("zero2", "[pi0w]", "clash"),
        ("zero2", "[pi3]", "clear"),
        ("3", "[pi3+]", "doubt"),
        ("5", "[pi5]", "clash"),
    ],
)
def test_filters(judge, pi, filters, verdict):
    report = judge(filters.replace("] [", "]\n[") + f"\n{SHUTDOWN}", f"pi = '{pi}'")
    assert (len(report.clashes), len(report.doubts)) == (verdict == "clash", verdict == "doubt")


def test_a_clash_that_a_doubtful_section_may_undo_is_a_doubt(judge):
    report = judge("dtparam=spi=on\n[gpio4=1]\ndtparam=spi=off")
    assert not report.clashes
    assert "line 1: dtparam=spi=on may" in report.doubts[0]


def test_the_dtparam_that_moves_an_overlay_is_named_too(judge):
    [clash] = judge("dtoverlay=w1-gpio\ndtparam=gpiopin=17").clashes
    assert "line 1: dtoverlay=w1-gpio, with dtparam=gpiopin=17 (line 2), takes" in clash.message


def test_an_include_is_as_if_pasted_in(judge, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more/Extra.txt").write_text("include /last.txt\n[pi5]\n")
    (tmp_path / "last.txt").write_text(f"\n{SHUTDOWN}")
    [clash] = judge("include more/extra.txt\ndtoverlay=gpio-poweroff").clashes
    assert clash.message.startswith(f"{tmp_path / 'last.txt'}: line 2: {SHUTDOWN}")
    assert not judge("[pi5]\ninclude last.txt").clashes


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("absent.txt", "no such file"),
        ("", "no such file"),
        ("config.txt/x", "no such file"),
        ("loop.txt", "includes itself"),
        ("binary", "not the plain text"),
    ],
)
def test_an_include_that_cant_be_read_is_named_and_the_rest_is_judged(judge, tmp_path, name, words):
    (tmp_path / "loop.txt").write_text("include ./CONFIG.txt")
    (tmp_path / "binary").write_bytes(b"\0\1")
    report = judge(f"include {name}\n{SHUTDOWN}")
    assert len(report.clashes) == 1
    [doubt] = report.doubts
    assert ": line 1: include" in doubt
    assert words in doubt


def test_includes_that_multiply_are_refused(judge, tmp_path):
    for number in range(8):
        (tmp_path / f"{number}").write_text(f"include {number + 1}\n" * 2)
    with pytest.raises(Refusal, match="more than 64 includes"):
        judge("include 0")


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf[pi4]\r\n\r\n%s\r\n",
        b"[pi4]\r\r%s\r",
        b"# caf\xe9 \x81\x0c\n\n%s\n\0\0",
    ],
)
def test_however_it_is_saved_the_line_has_its_number(judge, data):
    assert f"line 3: {SHUTDOWN} takes" in judge(data % SHUTDOWN.encode()).clashes[0].message


def test_utf16_is_refused(judge):
    with pytest.raises(Refusal, match="not UTF-16"):
        judge(SHUTDOWN.encode("utf-16"))


def test_an_unknown_overlay_is_no_alarm_but_is_owned_up_to(judge):
    report = judge("dtoverlay=my\x1bhat,gpio_pin=16")
    assert (report.clashes, report.doubts) == ([], [])
    assert report.all_clear.endswith("not known: my\\x1bhat")


def test_what_the_installer_mends_has_that_remedy_and_does_not_stop_it(judge):
    assert "Run the installer" in judge("dtparam=spi=on").clashes[0].message
    assert not judge("dtparam=spi=on", once_installed=True).clashes


def test_a_line_below_our_block_outlasts_it_and_keeps_its_number(judge, tmp_path):
    text = with_block("", ["gpio=5=op,dl"], tmp_path) + "dtparam=spi=on\n"
    [clash] = judge(text, once_installed=True).clashes
    assert "line 5: dtparam=spi=on takes" in clash.message
    assert "Remove that line" in clash.message


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("dtoverlay=gpio-shutdown", "Remove that line or give it other pins, and restart."),
        ("gpio=5,6=op", "or move those parts to other pins or to the bridge."),
        (f"dtparam=spi=on\n{BEGIN}", "or move those parts to other pins or to the bridge."),
    ],
    ids=["a bus can't move", "several parts", "the installer would refuse the file"],
)
def test_the_remedy_is_one_that_would_work(judge, text, remedy):
    [clash] = judge(text).clashes
    assert clash.message.endswith(remedy)
