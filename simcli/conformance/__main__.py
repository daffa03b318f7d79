"""`python -m simcli.conformance GAME`: the conformance suite, or with large numbers a soak."""

import click

from simcli.conformance.suite import check_game
from simcli.kernel.registry import game_names


@click.command()
@click.argument("game", type=click.Choice(game_names()))
@click.option("--setups", default=100, show_default=True, help="Random pools, rules and decks to try.")
@click.option("--games", default=10, show_default=True, help="Games for each setup.")
@click.option("--seed", default=1, show_default=True)
def main(game: str, setups: int, games: int, seed: int) -> None:
    """Checks that a game keeps the kernel's contract."""
    endings = check_game(game, setups=setups, games=games, seed=seed)
    click.echo(f"{game} conforms over {setups:,} setups and {endings.total():,} games, which ended:")
    for ending, count in endings.most_common():
        click.echo(f"{count:>12,}  {ending}")


if __name__ == "__main__":
    main()
