"""The rules that a scenario can change, and the rulings that it cannot."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.kernel.fields import Parameter, Problem, Rules

# fmt: off
PARAMETERS = (
    Parameter("deck_size", 60, "Cards in the main deck.", 1, low=1, trials=(8, 20, 40)),
    Parameter("max_copies", 3, "Copies of one card that a main deck may hold.", 1, low=1, trials=(2, 4, 10)),
    Parameter("max_trainings", 2, "Trainings that a main deck may use.", 1, low=1, trials=(1, 3, 4)),
    Parameter("extra_environments", 3, "Environments from the rest of the pool that join the draw.", 2,
              trials=(0, 1, 10)),
    Parameter("start_distance", "distant", "The champions' position as a duel starts.", 3,
              ruling=True, choices=("distant", "adjacent")),
    Parameter("hand_size", 6, "Cards in the opening hand, and after reorganising.", 4,
              low=1, high=100, trials=(1, 4, 8)),
    Parameter("duels", 1, "An odd number of duels, of which a game is the best.", 5,
              ruling=True, low=1, high=99, trials=(3, 5)),
    Parameter("bonuses_per_play", 1, "Bonus cards that a player may play in one play.", 9, trials=(0, 2, 5)),
    Parameter("max_turns", 200, "Assaults, over all its duels, after which a game is unfinished.", 22,
              ruling=True, low=1, high=10_000, trials=(3, 20)),
)

RULINGS = (
    (1, "A deck has at most one weapon and one armour, and a card with no training fits any deck."),
    (2, "The extra environments come at random from the rest of the pool, and each duel draws anew."),
    (3, "There are two positions, adjacent and distant, and one movement switches them for both players."),
    (5, "A tie of specialisation values is settled by chance."),
    (5, "A drawn duel counts as one of the match, and the player who did not start it starts the next."),
    (8, "Both players' fatigue refills when any assault ends, and every attack that wounds is refunded."),
    (8, "Powers of equipment, specialisations, champions and environments work as those of permanents."),
    (9, "Movements, permanents, bonuses and powers come in any order, before the attack or the defences."),
    (10, "Any card in hand can be a movement, and retreating does not undo an attack already played."),
    (11, "Where several permanents of a kind may stay, a new one discards the oldest."),
    (12, "A bonus or penalty for the attacker's play lasts until that play's attack has resolved."),
    (13, "An attack's own reach overrides the weapon's; with neither, a physical attack needs adjacency."),
    (14, "An interrupt stops fast and powerful attacks, and not undodgeable or unparryable ones."),
    (14, "Only unanswered hits land, a double defence answers one hit, and an interrupt ends no assault."),
    (14, "A defence can be played only against an attack that it helps to stop or reduce."),
    (15, "Each hit that lands is a wound of its own, and an attack's effects apply once, however many land."),
    (16, "Vulnerability is one step, worn armour is one step, and steps are summed and then capped."),
    (16, "Steps up also give a wound to an attack that has none."),
    (16, "A reduce defence is one step, works against every kind of attack and covers every hit."),
    (17, "Healing lowers the wound total, not below 0, and comes too late for a defeated champion."),
    (18, "A condition is a card whose abilities apply to its bearer, and it does not stack."),
    (18, "A condition or permanent that leaves play loses the abilities that still wait to resolve."),
    (19, "The play that ends an assault has its reorganising too, and discards are face up."),
    (20, "A movement counts as a card played, a power does not, and the discard is due with an empty deck."),
    (21, "Two champions defeated by the abilities and wounds of one card, attack or moment draw."),
    (22, "There is no reshuffle, and the duel goes to wounds when an assault ends with no card left."),
)
# fmt: on


def check_rules(rules: Rules) -> Iterator[Problem]:
    duels = int(rules["duels"])
    if duels % 2 == 0:
        message = (
            f"duels is {duels}, and a match is the best of an odd number: use {duels - 1} or {duels + 1}"
        )
        yield Problem(message, field="duels")
