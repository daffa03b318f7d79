"""Compiles the engines with mypyc where that works, and leaves them plain Python where it does not."""

import os
import runpy
import shutil
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

NATIVE = runpy.run_path("simcli/_native.py")
DATA = {"simcli._data.cards": "cards", "simcli._data.scenarios": "scenarios"}


def compile_engines(scratch: str) -> str:
    """Builds every binary under `scratch` and returns the folder that holds them."""
    from mypyc.build import mypycify

    sources = [os.path.relpath(path) for path in NATIVE["compiled_sources"]()]
    extensions = mypycify(
        ["--config-file=", "--follow-imports=silent", f"--cache-dir={scratch}/mypy", *sources],
        group_name=f"simcli.{NATIVE['library_name']()}",
        target_dir=f"{scratch}/c",
        opt_level="2",
        debug_level="0",
    )
    if sys.platform != "win32":
        for extension in extensions:
            # Fused multiply-adds would round differently from the plain engine.
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    command = build_ext(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp = f"{scratch}/lib", f"{scratch}/objects"
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()
    return command.build_lib


class CompileIfPossible(build_ext):
    """Installs all of the binaries or none of them."""

    def run(self) -> None:
        destination = Path("." if self.editable_mode or self.inplace else self.build_lib)
        for stale in list((destination / "simcli").rglob("*" + EXTENSION_SUFFIXES[0])):
            stale.unlink()
        if NATIVE["wants_plain"]():
            return
        with tempfile.TemporaryDirectory() as scratch:
            try:
                binaries = compile_engines(scratch)
            except (Exception, SystemExit) as error:
                if os.environ.get("SIMCLI_REQUIRE_COMPILED"):
                    raise
                print(f"simcli: the engines stay plain Python ({error})", file=sys.stderr)
                return
            shutil.copytree(binaries, destination, dirs_exist_ok=True)

    def get_outputs(self) -> list[str]:
        return []

    def get_output_mapping(self) -> dict[str, str]:
        return {}


setup(
    packages=[*find_packages(include=["simcli", "simcli.*"]), *DATA],
    package_dir={"simcli": "simcli", **DATA},
    package_data={
        "simcli": ["py.typed"],
        "simcli.report": ["templates/*"],
        **{package: ["**/*.yaml", "**/*.txt"] for package in DATA},
    },
    include_package_data=False,
    # An extension with no sources makes build_ext run and gives the wheel a platform tag.
    ext_modules=[Extension("simcli._placeholder", [])],
    cmdclass={"build_ext": CompileIfPossible},
)
