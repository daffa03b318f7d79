"""The rules that a scenario can change, and the rulings that it cannot."""

from collections.abc import Iterator

from simcli.kernel.fields import Parameter, Problem, Rules

# fmt: off
PARAMETERS = (
    Parameter("creatures", 6, "Creatures a side, which sets the board's size.", 1, choices=(1, 3, 6, 10)),
    Parameter("attack_deck", 20, "Cards in the attack deck.", 1, low=1, trials=(1, 4, 30)),
    Parameter("location_deck", 10, "Cards in the location deck.", 1, low=1, trials=(1, 3, 12)),
    Parameter("tournament_limits", False, "Whether a deck beyond the limits is an error, not a warning.",
              2),
    Parameter("placement", "player", "Whether creatures are placed by their player, as listed, or at random.",
              4, ruling=True, choices=("player", "listed", "random")),
    Parameter("attack_hand", 2, "Attacks in hand between strikes.", 5, high=100, trials=(0, 1, 5)),
    Parameter("stalemate_strikes", 20, "Strikes in a row without damage, by each player, that defeat both.",
              14, low=1, trials=(1, 3)),
    Parameter("showdown", True, "Whether a third turn in a row without combat ends with a forced one.", 15),
    Parameter("level", "beginner", "Advanced adds text and battlegear; masters, all the rest.",
              18, choices=("beginner", "advanced", "masters")),
    Parameter("first_response", "striker", "Whose player may answer an attack first.",
              32, ruling=True, choices=("striker", "opponent")),
    Parameter("max_turns", 200, "Turns, each one player's, after which a game is unfinished.", 0,
              ruling=True, low=1, high=10_000, trials=(5, 40)),
)

RULINGS = (
    (3, "Two spaces touch when they are side by side, or in neighbouring rows and at most a space across."),
    (4, "Players know each other's deck lists, and place their creatures before they learn who starts."),
    (7, "A turn with no legal move passes, which only card text can bring about."),
    (10, "An initiative that names nothing known is a tie, and a deck that uses it gets a warning."),
    (15, "Showdown picks are open, the active player's first, and a showdown counts as that turn's combat."),
    (19, "Of more creatures than it fields a deck's player chooses; under listed placement the first play."),
    (20, "A M'arrillian that is just marked Loyal also admits Minions, as the printed ones do."),
    (21, "Battlegear is assigned unseen after placing, or in deck order under listed placement."),
    (28, "A creature that has lost its abilities gains none until that effect ends."),
    (28, "A creature that cannot gain energy still has what battlegear and passives give it."),
    (30, "A player's simultaneous triggers resolve in a fixed order, and pick their targets as they do."),
    (32, "Recklessness and Exhaust resolve after all answers to their attack, and before it lands."),
)
# fmt: on


def check_rules(rules: Rules) -> Iterator[Problem]:
    if int(rules["attack_hand"]) > int(rules["attack_deck"]):
        yield Problem(
            f"attack_hand {rules['attack_hand']} is more than attack_deck {rules['attack_deck']}, "
            "so players start with their whole attack deck",
            field="attack_hand",
            warning=True,
        )
