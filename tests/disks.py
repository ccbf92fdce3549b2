"""A real file system that is too small."""

import os
import shutil
import subprocess
import sys

import pytest

FILL = 'cat /dev/zero > "$DISK/.filler" 2> /dev/null'


def on_a_small_disk(folder, kilobytes, script, **variables):
    """Runs a shell script in `folder`, with a private file system of that size at $DISK.

    `$PYTHON` is this interpreter, and `namedis` the command.
    """
    (folder / "disk").mkdir()
    shell = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = f'mount -t tmpfs -o size={kilobytes}k none "$DISK"'
    names = os.environ | {"DISK": str(folder / "disk"), "PYTHON": sys.executable} | variables
    if not shutil.which("unshare") or subprocess.run([*shell, mount], env=names).returncode:
        pytest.skip("Needs Linux with user namespaces, to mount a small disk.")
    command = 'namedis() { "$PYTHON" -c "from namedis_plugin.cli import main; main()" "$@"; }'
    return subprocess.run(
        [*shell, f"{mount}; {command}; {script}"],
        env=names,
        cwd=folder,
        input="",
        capture_output=True,
        text=True,
    )
