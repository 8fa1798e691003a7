import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.programs import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
OURS = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]


def test_every_package_that_the_source_imports_is_declared():
    source = "\n".join(path.read_text() for package in OURS for path in (ROOT / package).rglob("*.py"))
    imported = {
        *re.findall(r"^ *from (\w+)\S* import ", source, re.M),
        *re.findall(r"^ *import (\w+)", source, re.M),
    }
    imported -= {*sys.stdlib_module_names, *(Path(package).name for package in OURS)}
    lists = [PROJECT["project"]["dependencies"]]
    lists += [extra for name, extra in PROJECT["project"]["optional-dependencies"].items() if name != "dev"]
    declared = {canonicalize_name(Requirement(line).name) for lines in lists for line in lines}
    providers = packages_distributions()
    assert "django" in imported
    assert {
        name for name in imported if declared.isdisjoint(map(canonicalize_name, providers.get(name, [name])))
    } == set()


def test_psycopg_binary_is_installed_only_where_it_has_a_wheel():
    pins = (ROOT / "requirements/run.txt").read_text()
    marker = Requirement(re.search(r"^psycopg-binary.*", pins, re.M)[0]).marker

    def is_installed(system, machine, python="3.13.0"):
        return marker.evaluate(
            {"sys_platform": system, "platform_machine": machine, "python_full_version": python}
        )

    assert all(
        is_installed(*host)
        for host in [("linux", "x86_64"), ("linux", "aarch64"), ("win32", "AMD64"), ("darwin", "arm64")]
    )
    assert not any(
        is_installed(*host)
        for host in [("win32", "ARM64"), ("linux", "armv7l"), ("linux", "x86_64", "3.16.0")]
    )
