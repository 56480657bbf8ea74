"""The `dutypack` command, which loads only the subcommand that was asked for."""

import importlib
import pkgutil

import click

from app import __version__
from app.cli import commands, support
from app.core.messages import Code, Refusal, msg


class _Root(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if module := self._modules().get(cmd_name):
            command: click.Command = importlib.import_module(f"{commands.__name__}.{module}").command
            return command
        return None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            support.report_refusal(refusal)
        except BrokenPipeError:
            raise  # click ends quietly, as `dutypack cat … | head` expects.
        except OSError as error:
            cause = error.strerror or str(error)
            message = msg("{file}: {cause}.", file=error.filename or "dutypack", cause=cause)
            support.report_refusal(Refusal(Code.FAILED, message))
        raise click.exceptions.Exit(1)

    @staticmethod
    def _modules() -> dict[str, str]:
        return {module.name.rstrip("_"): module.name for module in pkgutil.iter_modules(commands.__path__)}


@click.group(
    cls=_Root,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="dutypack %(version)s")
@click.pass_context
def root(ctx: click.Context) -> None:
    """Write, check and search the Knowledge Packs that on-call AI agents read.

    With no command, opens the window. SCOPE is `shared` or a team's name (`team:NAME` where that is
    ambiguous). DUTYPACK_HOME names the library folder.

    With --json after a command, standard output is one JSON value. Exit status: 0 done, 1 refused or
    problems found, 2 wrong usage.
    """
    if ctx.invoked_subcommand is None:
        support.open_window(None)
