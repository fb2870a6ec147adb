"""The emulated daemon's process. It takes a `Job` as JSON, and prints the result as JSON."""

import sys
from pkgutil import resolve_name

from msgspec import json

from benchmarks.arm.job import Job

job = json.decode(sys.argv[1], type=Job)
print(json.encode(resolve_name(job.measure)(job)).decode())
