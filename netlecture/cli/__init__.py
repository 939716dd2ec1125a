"""The netlecture command. Each subcommand imports what it needs, so that all start quickly."""

import os
import sys

import click

from netlecture.cli.keeping import keep
from netlecture.cli.lessons import check, copy, list_lessons, new, script
from netlecture.cli.networks import explain, inspect
from netlecture.cli.quiz import quiz
from netlecture.cli.rendering import clean, render
from netlecture.cli.sharing import export, pack
from netlecture.cli.watching import watch
from netlecture.errors import InputError, TaskError, describe_os_error
from netlecture.system import compute_on_one_thread, print_any_character

__all__ = ["main"]


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="netlecture")
def _netlecture() -> None:
    """Narrated lecture videos on ReLU networks, with slides, a handout and a course page.

    Exit status: 0 done, 1 a lesson or a check failed, 2 bad input.
    """


for _command in (
    list_lessons,
    render,
    check,
    watch,
    script,
    keep,
    inspect,
    explain,
    export,
    pack,
    quiz,
    new,
    copy,
    clean,
):
    _netlecture.add_command(_command)


def main() -> None:
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        # Python fixes the encoding of file names as it starts.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    print_any_character()
    compute_on_one_thread()
    try:
        sys.exit(_netlecture(prog_name="netlecture", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        _stop("interrupted; finished files are kept, and the next run does the rest", 130)
    except InputError as error:
        _stop(str(error), 2)
    except TaskError as error:
        _stop(str(error), 1)
    except OSError as error:
        _stop(describe_os_error(error), 1)


def _stop(message: str, status: int) -> None:
    click.echo(f"error: {message}", err=True)
    sys.exit(status)
