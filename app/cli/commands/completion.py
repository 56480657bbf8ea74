import click


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def command(shell: str) -> None:
    """Print the script that completes commands, scopes and paths in a shell.

    \b
    bash: add  eval "$(dutypack completion bash)"  to ~/.bashrc
    zsh:  add  eval "$(dutypack completion zsh)"   to ~/.zshrc
    fish: dutypack completion fish > ~/.config/fish/completions/dutypack.fish
    """
    from click.shell_completion import shell_complete

    root = click.get_current_context().find_root().command
    shell_complete(root, {}, "dutypack", "_DUTYPACK_COMPLETE", f"{shell}_source")
