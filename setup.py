"""Compiles the engines with mypyc where that works, and leaves them plain Python where it does not."""

import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from setuptools import Distribution, Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

NATIVE = runpy.run_path("simcli/_native.py")
DATA = {"simcli._data.cards": "cards", "simcli._data.scenarios": "scenarios"}
# In mypyc's C: what runs on import, the wrappers through which plain Python reaches compiled code, and the
# modules that only check or narrate.
SELDOM_RUN = re.compile(
    r"(?m)^(?=char CPyDef_\w+___top_level__\(void\) \{|(?:static )?int CPyExec_.*\)$|PyObject \*CPyPy_.*\{$"
    r"|static (?:PyObject \*|int)\n\w+_[gs]et_\w+\(.*closure\)\n\{"
    r"|[\w ]+ \*?CPyDef_(?:\w+___)?(?:narration|invariants|lexicon|checking)___\w+\(.*\{$)"
)
# The calls of mypyc's own runtime that engines make most often. gcc finds them too long to inline unasked.
OFTEN_CALLED = (
    *(f"CPyList_GetItem{index}{how}" for index in ("", "Short", "Int64") for how in ("", "Borrow")),
    *("CPyList_SetItem", "CPyList_SetItemInt64", "CPyInt64_Divide", "CPyInt64_Remainder"),
)
# Those that only an error or a number beyond 62 bits leads to. gcc then keeps such paths out of the way.
SELDOM_CALLED = (
    *("CPy_AddTraceback", "CPy_AttributeError", "CPy_TypeError", "CPy_TypeErrorTraceback"),
    *(f"CPyTagged_{name}" for name in ("IncRef", "DecRef", "IsEq_", "IsLt_", "Add_", "Subtract_", "Negate_")),
    *("CPyTagged_BitwiseLongOp_", "CPyTagged_Invert_", "CPyLong_AsInt64_", "PyErr_SetString"),
)
# mypyc's error handling makes a one-line function look long to gcc, and its errors look frequent.
GCC_FLAGS = (
    "-flto=auto",
    "--param=max-inline-insns-auto=80",
    "--param=inline-unit-growth=60",
    "--param=builtin-expect-probability=99",
)
# Where a number beyond 62 bits is narrowed to `i64`. The call's quick half is of no use there.
NARROWING = re.compile(r"(\(void \*\)\w+;\s+\w+ = CPyLong_AsInt64)\(")


def compiler_is_modern_gcc() -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))
    macros = subprocess.run([*compiler, "-dM", "-E", "-x", "c", os.devnull], capture_output=True, text=True)
    return "__clang__" not in macros.stdout and bool(re.search(r"__GNUC__ \d\d", macros.stdout))


def guide_gcc(library: Extension) -> None:
    """The engines are one huge C file. This optimises it on every core, except what seldom runs."""
    library.extra_compile_args += ["-fno-plt", *GCC_FLAGS]
    library.extra_link_args = [*library.extra_link_args, "-O2", "-w", *GCC_FLAGS]
    hints = "#include <Python.h>\n#include <CPy.h>\n"
    for name in OFTEN_CALLED:
        hints += f"extern inline __attribute__((always_inline)) __typeof__({name}) {name};\n"
    for name in SELDOM_CALLED:
        hints += f"__attribute__((cold, noinline)) __typeof__({name}) {name};\n"
    for source in map(Path, library.sources):
        code = SELDOM_RUN.sub('__attribute__((cold, optimize("O0"))) ', source.read_text())
        source.write_text(hints + NARROWING.sub(r"\1_(", code))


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
            # A newer compiler's warning is no reason to fall back to plain Python, and on a file this
            # long gcc spends minutes on the indentation check alone.
            flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
            flags += ["-w", "-Wno-misleading-indentation"]
            # Fused multiply-adds would round differently from the plain engine.
            extension.extra_compile_args = [*flags, "-ffp-contract=off"]
        if compiler_is_modern_gcc():
            guide_gcc(extensions[0])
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
        "": ["weights.toml"],
        "simcli.report": ["templates/*"],
        **{package: ["**/*.yaml", "**/*.txt", "**/*.csv"] for package in DATA},
    },
    include_package_data=False,
    # An extension with no sources makes build_ext run and gives the wheel a platform tag.
    ext_modules=[Extension("simcli._placeholder", [])],
    cmdclass={"build_ext": CompileIfPossible},
)
