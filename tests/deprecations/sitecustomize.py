"""Notes each deprecation warning of our own code in a file. Every Python of a test run loads this.

It does not raise them, since a server or a thread could swallow the exception.
"""

import os
import re
import warnings

LOG_VARIABLE = "POLYANA_TEST_DEPRECATIONS"
ROOT = os.path.abspath(f"{__file__}/../../..")  # noqa: PTH100 (pathlib would slow every start)


def is_ours(filename):
    """In this checkout, in a copy of it, or installed from one."""
    path = filename.replace(os.sep, "/")
    if "-packages/" in path:
        return path.rpartition("-packages/")[2].startswith("polyana/")
    copied = re.search(r"/(src/polyana/|tooling/|(dev|hatch_build)\.py$)", path)
    return bool(copied) or filename.startswith(ROOT + os.sep)


def watch():
    show = warnings._showwarnmsg  # `showwarning` is replaced by pytest and by our own logging

    def note_and_show(warning):
        # By name, since some libraries derive theirs from UserWarning.
        kinds = " ".join(kind.__name__ for kind in warning.category.__mro__)
        if re.search("Deprecat|FutureWarning", kinds) and is_ours(warning.filename):
            with open(os.environ[LOG_VARIABLE], "a", encoding="utf-8") as log:  # noqa: PTH123
                print(f"{warning.filename}:{warning.lineno}: {warning.message}", file=log)
        show(warning)

    warnings._showwarnmsg = note_and_show
    modules = r"(polyana|tooling|tests|benchmarks|__main__|__mp_main__)\b"
    for hidden in (DeprecationWarning, PendingDeprecationWarning):
        warnings.filterwarnings("default", category=hidden, module=modules)


if __name__ == "sitecustomize":
    watch()
