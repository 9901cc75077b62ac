"""A process and all that it starts, ended together, even if we are killed first."""

from __future__ import annotations

import sys

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
    _LIMIT_FLAGS = 4  # the place of LimitFlags in that structure, in 32-bit words
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x101

    class ProcessGroup:
        """A job object, whose processes Windows ends when its last handle closes."""

        def __init__(self, pid: int) -> None:
            self._system = system = ctypes.WinDLL("kernel32")
            system.CreateJobObjectW.restype = system.OpenProcess.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
            limits = (ctypes.c_uint32 * (36 if sys.maxsize > 1 << 32 else 28))()
            limits[_LIMIT_FLAGS] = _KILL_ON_JOB_CLOSE
            system.SetInformationJobObject(self._job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
            process = ctypes.c_void_p(system.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            system.AssignProcessToJobObject(self._job, process)
            system.CloseHandle(process)

        def kill(self) -> None:
            self._system.CloseHandle(self._job)

else:
    import os
    import signal
    import subprocess
    from contextlib import suppress

    class ProcessGroup:
        """The group that ``pid`` leads. A shell kills it when the shell's input closes, as it does if we die."""

        def __init__(self, pid: int) -> None:
            self._group, self._shell = pid, None
            with suppress(OSError):  # a bare chroot has no shell
                command = ["/bin/sh", "-c", f"exec >&- 2>&-; read _; kill -s KILL -- -{pid}"]
                self._shell = subprocess.Popen(command, stdin=subprocess.PIPE, env={}, start_new_session=True)

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self._group, signal.SIGKILL)
            if self._shell:
                self._shell.kill()
                self._shell.communicate()
