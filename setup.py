"""Builds the Python package, whose extension modules come from CMake."""

import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup  # type: ignore[import]
from setuptools.command.build_ext import build_ext  # type: ignore[import]

ROOT = Path(__file__).resolve().parent


def cmake_flags() -> "list[str]":
    flags = [
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_UNITY_BUILD=ON",
        "-DCMAKE_MODULE_LINKER_FLAGS=-s",
        "-DYOMIKIRI_PROGRAM=OFF",
        "-DYOMIKIRI_PYTHON=ON",
        f"-DPython_EXECUTABLE={sys.executable}",
    ]
    if platform.machine() == "x86_64":
        flags += ["-DYOMIKIRI_ARCH=x86-64", "-DYOMIKIRI_PYTHON_TIERS=ON"]
    elif platform.machine() == "aarch64":
        flags += ["-DYOMIKIRI_ARCH=armv8-a"]
    pybind11 = importlib.util.find_spec("pybind11")  # Otherwise CMake looks for the system's.
    if pybind11 and pybind11.origin:
        flags += [f"-DCMAKE_PREFIX_PATH={Path(pybind11.origin).parent}"]
    return flags


class BuildWithCMake(build_ext):  # type: ignore[misc]
    def run(self) -> None:
        if not shutil.which("cmake"):
            sys.exit("Missing dependency: cmake. On Debian, scripts/setup.sh python installs all.")
        folder = ROOT / self.build_temp
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        environment = {"CCACHE_BASEDIR": str(ROOT), **os.environ}  # pip clones to a new folder.
        for arguments in (
            ["-S", str(ROOT), "-B", str(folder), *cmake_flags()],
            ["--build", str(folder), "--target", "python", "--parallel", jobs],
        ):
            subprocess.run(["cmake", *arguments], check=True, env=environment)
        in_place = self.inplace or getattr(self, "editable_mode", False)
        target = ROOT / ("bindings/python" if in_place else self.build_lib) / "yomikiri"
        shutil.copytree(folder / "python/yomikiri", target, dirs_exist_ok=True)


setup(
    version=re.findall(r"yomikiri VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text())[0],
    packages=["yomikiri"],
    package_dir={"": "bindings/python"},
    package_data={"yomikiri": ["py.typed", "*.pyi"]},
    ext_modules=[Extension("yomikiri._native", [])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build-python"}},
)
