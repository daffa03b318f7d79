"""What a target is called, in the log and in a list of moves."""

from simcli.games.chaotic.model import targets
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import index_of, kind_of
from simcli.games.chaotic.model.terms import NONE


def of_piece(piece: Piece) -> str:
    return piece.card.name if piece.space == NONE else f"{piece.card.name} (space {piece.space})"


def of_target(state: Battle, target: int, viewer: int) -> str:
    """It gives away no face-down battlegear of the viewer's opponent."""
    kind, index = kind_of(target), index_of(target)
    whose = "own" if target & 1 == viewer else "opposing"
    if kind == targets.CREATURE:
        piece = state.pieces[index]
        # The two creatures of a combat share a space, and may share a name.
        return f"{whose} {of_piece(piece)}"
    if kind == targets.GEAR:
        piece = state.pieces[index]
        is_known = piece.is_equipped() and (piece.gear_was_seen or piece.seat == viewer)
        return f"{piece.gear.name if is_known else 'the battlegear'} on {whose} {of_piece(piece)}"
    if kind == targets.PLAYER:
        return "its own player" if target & 1 == viewer else "the opponent"
    if kind == targets.ATTACK:
        return f"the attack {state.attack.card.name}"
    if kind == targets.ON_BURST:
        name = state.cards[state.burst[index].script.card].name if index < len(state.burst) else "a card"
        return f"{name} (number {index + 1} on the burst)"
    if kind == targets.LOCATION:
        return (state.mirage if index else state.location).name
    return f"{whose} {state.cards[index].name}" if kind == targets.CARD else f"space {index}"
