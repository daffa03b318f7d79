"""A Monte-Carlo balance analyser for card-game designers."""

from simcli import _native, _version

__version__ = _version.VERSION
COMPILED = _native.select_engines()
