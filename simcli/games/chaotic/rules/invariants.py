"""What must be true of every state."""

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import NONE, PLACING, STRIKING
from simcli.kernel.outcomes import RUNNING


def broken(state: Position) -> list[str]:
    rules = state.rules
    alive = {creature.index for side in state.sides for creature in side.army}
    by_creature = {(index, space) for index, space in enumerate(state.spaces) if space != NONE}
    by_space = {(index, space) for space, index in enumerate(state.occupants) if index != NONE}
    on_board = {index for index, _space in by_creature}
    checks = {
        "the board and the creatures disagree about who stands where": by_creature == by_space,
        "a defeated creature is on the board": on_board <= alive,
        "a living creature is off the board": state.phase == PLACING or alive <= on_board,
    }
    for seat, side in enumerate(state.sides):
        attacks = sorted(side.deck + side.hand + side.discards)
        may_hold = rules.attack_hand + (state.phase == STRIKING and state.seat == seat)
        held = sum(1 << space for index, space in by_space if rules.creatures[index].seat == seat)
        checks |= {
            f"seat {seat} is wrong about the spaces that it holds": side.held == held,
            f"seat {seat}'s attacks are not those of its deck": attacks == sorted(rules.attacks[seat]),
            f"seat {seat}'s locations are not those of its deck": (
                sorted(side.locations) == sorted(rules.locations[seat])
            ),
            f"seat {seat} holds too many attacks": len(side.hand) <= may_hold,
            f"seat {seat} has no creatures and plays on": bool(side.army) or state.winner != RUNNING,
        }
    if state.phase == STRIKING:
        striker, target = state.striker, state.target
        checks |= {
            "a combat is not between two living enemies": (
                {striker.index, target.index} <= alive and striker.seat != target.seat
            ),
            "a fighter's energy is out of range": (
                0 < state.striker_energy <= striker.energy and 0 < state.target_energy <= target.energy
            ),
        }
    return [fault for fault, holds in checks.items() if not holds]
