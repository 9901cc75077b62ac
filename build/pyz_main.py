"""The first code that blackjack.pyz runs. Every Python must be able to read it, even Python 2."""

import os
import sys
import zipimport

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("blackjack: needs Python 3.10 or later, and this is Python {}.{}".format(*sys.version_info))


class QuickImporter(zipimport.zipimporter):
    """The standard importer loads each module twice, the first time only to learn its file's name."""

    def get_filename(self, fullname):
        path = os.path.join(self.archive, self.prefix, fullname.rpartition(".")[2])
        return os.path.join(path, "__init__.py") if self.is_package(fullname) else path + ".py"


if __name__ == "__main__":
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()

    from blackjack.cli.main import main

    sys.exit(main())
