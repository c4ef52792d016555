"""Two hosts for tests of what crosses a network. Both are network namespaces that the test makes."""

import contextlib
import subprocess
import sys

import pytest

HERE, THERE = "10.77.0.1", "10.77.0.2"


@contextlib.contextmanager
def started(arguments):
    with subprocess.Popen(
        arguments, stdin=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def two_hosts():
    """Command prefixes for two hosts that are joined by a wire, and to nothing else."""
    if subprocess.run("unshare -Urn ip link add type veth", shell=True, capture_output=True).returncode:
        pytest.skip("this machine lets no ordinary user make a network namespace")
    with contextlib.ExitStack() as stack:

        def make_host(*unshare):
            holder = stack.enter_context(started([*unshare, "sh", "-c", "echo >&2; exec sleep 900"]))
            holder.stderr.readline()
            return holder.pid, ["nsenter", f"--target={holder.pid}", "-U", "-n", "--preserve-credentials"]

        _, here = make_host("unshare", "-Urn")
        pid, there = make_host(*here, "unshare", "-n")
        subprocess.check_call([*here, *f"ip link add name wire type veth peer name wire netns {pid}".split()])
        for host, address in ((here, HERE), (there, THERE)):
            script = f"ip address add {address}/24 dev wire && ip link set wire up && ip link set lo up"
            subprocess.check_call([*host, "sh", "-c", script])
        yield here, there


def reaches(host, address, port):
    program = f"import socket; socket.create_connection(({address!r}, {port}), 5)"
    return subprocess.run([*host, sys.executable, "-c", program], capture_output=True).returncode == 0
