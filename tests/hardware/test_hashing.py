import hashlib
import runpy
import sys

import pytest

from hardware import hashing


@pytest.mark.parametrize("has_private_module", [True, False])
def test_it_is_blake2b_with_or_without_the_private_module(monkeypatch, has_private_module):
    expected = int(hashlib.blake2b("7/é#1".encode(), digest_size=8).hexdigest(), 16)
    if not has_private_module:
        monkeypatch.setitem(sys.modules, "_blake2", None)
    assert runpy.run_path(hashing.__file__)["hash64"]("7/é#1") == expected
