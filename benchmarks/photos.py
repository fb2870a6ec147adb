"""Peak memory and time to read one large picture from a family's folder. Linux only.

Each is read in a new process, whose whole peak (`VmHWM`) and CPU time are given. The pictures are
enlarged noise.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PICTURES = {
    "A small PNG, for comparison": ((64, 64), "png", {}),
    "12 MP JPEG": ((4000, 3000), "jpg", {}),
    "12 MP progressive JPEG": ((4000, 3000), "jpg", {"progressive": True}),
    "48 MP JPEG": ((8000, 6000), "jpg", {}),
    "48 MP progressive JPEG": ((8000, 6000), "jpg", {"progressive": True}),
    "The same, in 4:4:4": ((8000, 6000), "jpg", {"progressive": True, "subsampling": 0}),
    "200 MP JPEG": ((16320, 12240), "jpg", {}),
    "16 MP PNG": ((4600, 3450), "png", {"compress_level": 1}),
    "48 MP PNG": ((8000, 6000), "png", {"compress_level": 1}),
}

# Not `getrusage`, which would count the parent's peak too.
_READ = """
import sys, time
from pi_app.content.gallery import Gallery
began = time.process_time()
Gallery(sys.argv[1]).colour("own_photo")
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(int(peak) / 1024, time.process_time() - began)
"""


def cost_of(folder: Path) -> tuple[float, float]:
    """MiB resident at the peak, and CPU seconds, for a new process to show the folder's `photo`."""
    command = [sys.executable, "-c", _READ, str(folder)]
    peak, seconds = subprocess.check_output(command, stderr=subprocess.DEVNULL).split()
    return float(peak), float(seconds)


def main() -> None:
    grain = Image.merge("RGB", [Image.effect_noise((1000, 750), 60) for _ in "RGB"])
    for name, (size, suffix, options) in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"photo.{suffix}")
            grain.resize(size, Image.Resampling.BILINEAR).save(path, quality=90, **options)
            try:
                cost = "{:.0f} MiB, {:.1f} s".format(*cost_of(path.parent))
            except subprocess.CalledProcessError:
                cost = "refused"
            print(f"{name} ({path.stat().st_size / 1e6:.0f} MB): {cost}", flush=True)


if __name__ == "__main__":
    main()
