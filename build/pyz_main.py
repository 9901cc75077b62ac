"""The first code that blackjack.pyz runs. Every Python must be able to read it, even Python 2."""

import io
import os
import sys
import types
import zipimport

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("blackjack: needs Python 3.10 or later, and this is Python {}.{}".format(*sys.version_info))


class QuickImporter(zipimport.zipimporter):
    """The standard importer loads each module twice, the first time only to learn its file's name."""

    def __init__(self, path):
        """The standard importer would look for the file on the disk, where it may no longer be."""
        if not (path + os.sep).startswith(ARCHIVE + os.sep):
            raise ImportError(path)
        vars(self).update(vars(__loader__))
        self.prefix = os.path.join(path, "")[len(ARCHIVE + os.sep) :]

    def get_filename(self, fullname):
        path = os.path.join(self.archive, self.prefix, fullname.rpartition(".")[2])
        return os.path.join(path, "__init__.py") if self.is_package(fullname) else path + ".py"


def keep_in_memory():
    """Modules are loaded as they are needed, and by then an upgrade may have replaced the file."""
    with io.open_code(ARCHIVE) as file:
        contents = file.read()

    def open_code(path):
        return io.BytesIO(contents) if path == ARCHIVE else io.open_code(path)

    zipimport._io = types.SimpleNamespace(**dict(vars(io), open_code=open_code))


if __name__ == "__main__":
    ARCHIVE = __loader__.archive
    keep_in_memory()
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()

    from blackjack.cli.main import main

    sys.exit(main())
