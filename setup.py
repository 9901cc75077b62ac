"""The one thing that setup.cfg cannot say, because no environment marker tells free-threaded Python from the rest."""

import sysconfig

from setuptools import setup

if sysconfig.get_config_var("Py_GIL_DISABLED"):
    # windows-curses has no free-threaded wheel, so the game installs without it and plays in line mode. This marker
    # is false on every free-threaded Python. An empty list would not do: setuptools would fall back on setup.cfg's.
    setup(install_requires=['windows-curses; sys_platform == "win32" and python_version < "3.13"'])
else:
    setup()
