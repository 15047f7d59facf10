"""The main job runs from an installed copy, away from the checkout."""

import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from conftest import program

ROOT = Path(__file__).parents[1]
SOURCE = ("generator", "templates", "problem_banks")
INSTALLED_AS = {
    "generator": "statsheets",
    "templates": "statsheets/templates",
    "problem_banks": "statsheets/problem_banks",
}


def call(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def copy(tmp_path):
    for name in SOURCE:
        shutil.copytree(ROOT / name, tmp_path / "copy" / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path / "copy")
    return tmp_path / "copy"


def runs_from(requirement, folder):
    """Dependencies come from this environment, but its editable statsheets is kept out of sight by -S."""
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder / "site", requirement)
    paths = [str(folder / "site"), sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    script = f"import sys; sys.path += {paths}; import statsheets.cli as cli; print(cli.__file__); cli.main()"
    printed = call(
        sys.executable, "-S", "-c", script, "build", "regression", "--versions", 2, "--out", "out", cwd=folder
    )
    assert printed.startswith(str(folder / "site"))
    assert (folder / "out/worksheets/worksheets.pdf").read_bytes().startswith(b"%PDF")


def test_a_wheel_holds_every_file_and_runs(copy, tmp_path):
    expected = {
        f"{INSTALLED_AS[name]}/{path.relative_to(copy / name).as_posix()}"
        for name in SOURCE
        for path in (copy / name).rglob("*")
        if path.is_file()
    }
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, copy)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()
    runs_from(wheel, tmp_path)


def test_a_git_url_installs_and_runs(copy, tmp_path):
    git = [
        program("git"),
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "Copy"]):
        call(*git, *step, cwd=copy)
    runs_from(f"git+{copy.as_uri()}", tmp_path)
