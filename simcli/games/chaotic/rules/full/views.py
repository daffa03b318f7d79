"""What a seat sees of a game with text, as plain data. It has all the keys of a beginner's view."""

from simcli.games.chaotic.model import stats, terms
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Camp, Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.rules.full.narration import traits
from simcli.games.chaotic.rules.full.targeting import NEGATED
from simcli.games.chaotic.rules.views import card_shown


def view(state: Course, seat: int) -> dict[str, object]:
    own, is_playing = state.camps[seat], state.turn > 0
    held: dict[str, object] = {
        "hand": [_card(state.cards[card]) for card in own.hand],
        "mugic": [_card(state.cards[card]) for card in own.mugic],
        "looking_at": _names(state, own.seen + state.camps[1 - seat].seen) if state.seat == seat else [],
    }
    mirage = None if state.mirage is NO_TEXT else _card(state.mirage) | {"space": int(state.mirage_space)}
    attack = [state.attack.card.name] if state.attack.is_pending else []
    burst = [frame.script for frame in state.burst if frame.script.trigger != NEGATED]
    return {
        "turn": state.turn,
        "phase": terms.PHASE_NAMES[state.phase],
        "my_turn": is_playing and state.active == seat,
        "location": None if state.location is NO_TEXT else _card(state.location),
        "mirage": mirage,
        "hive": state.hive,
        "fought_this_turn": state.fought,
        "turns_without_combat": state.quiet_turns,
        "neighbours": [list(spaces) for spaces in state.board.neighbours[0]],
        "me": _side(state, own, True) | held,
        "opponent": _side(state, state.camps[1 - seat], False),
        "combat": _combat(state, seat),
        "burst": attack + [f"{state.cards[script.card].name}: {script.text}" for script in burst],
    }


def _card(card: Definition) -> dict[str, object]:
    return card_shown(card.card) | {"abilities": [ability.text for ability in card.card.abilities]}


def _names(state: Course, cards: list[int]) -> list[str]:
    return [state.cards[card].name for card in cards]


def _side(state: Course, camp: Camp, is_own: bool) -> dict[str, object]:
    if state.turn == 0 and not is_own:
        listed = [piece for piece in state.pieces if piece.seat == camp.seat]
        creatures = [_card(piece.card) | {"space": None, "moved": False} for piece in listed]
    else:
        creatures = [_creature(state, piece, is_own) for piece in camp.army]
    return {
        "creatures": creatures,
        "hand_size": len(camp.hand),
        "mugic_size": len(camp.mugic),
        "deck_size": len(camp.deck),
        "discards": _names(state, camp.discards),
        "general_discards": [piece.card.name for piece in camp.fallen] + _names(state, camp.spent),
        "locations_seen": _names(state, camp.locations[: camp.known_locations][::-1]),
    }


def _creature(state: Course, piece: Piece, is_own: bool) -> dict[str, object]:
    gear = None
    if piece.is_equipped():
        name = piece.gear.name if is_own or piece.gear_was_seen else None
        gear = {"name": name, "face_up": piece.gear_is_up}
    return _card(piece.card) | {
        "space": int(piece.space),
        "moved": bool(state.moved >> piece.index & 1),
        "now": {stats.NAMES[stat].lower(): int(piece.value(stat)) for stat in range(stats.ENERGY + 1)},
        "has": traits(state, piece),
        "damage": int(piece.damage),
        "counters": int(piece.counters),
        "battlegear": gear,
    }


def _combat(state: Course, seat: int) -> dict[str, object] | None:
    """In a showdown that waits for its second pick, only the first is there."""
    fighters: list[Piece] = []
    if state.in_combat or state.phase == terms.INTERCEPTING:
        fighters = [state.mover, state.defender]
    elif state.phase == terms.PICKING and state.seat != state.active:
        fighters = [state.defender]
    if not fighters:
        return None
    shown: dict[str, object] = {"harmless_strikes": int(state.harmless_strikes) if state.in_combat else 0}
    for piece in fighters:
        shown["mine" if piece.seat == seat else "theirs"] = {
            "name": piece.card.name,
            "space": int(piece.space) if piece.in_play else None,
            "energy_left": int(piece.energy_left()) if piece.in_play else 0,
        }
    return shown
