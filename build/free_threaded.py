"""Leave windows-curses out of an install on free-threaded Python and on MSYS2's, where it has no wheel.

No environment marker can tell such a Python from the rest, so setup.cfg names this command in place of the usual one.
"""

import sysconfig

from setuptools.command.egg_info import egg_info


class EggInfo(egg_info):
    def run(self) -> None:
        if sysconfig.get_config_var("Py_GIL_DISABLED") or sysconfig.get_platform().startswith("mingw"):
            self.distribution.install_requires.clear()
            self.distribution.metadata.install_requires = []
        super().run()
        self.filelist.append("build/free_threaded.py")  # a build from the sdist needs this file too
