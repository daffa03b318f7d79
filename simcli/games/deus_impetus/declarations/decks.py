"""What makes a Deus Impetus deck legal (rule 1)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from random import Random

from simcli.games.deus_impetus.declarations.cards import GEAR, MAIN_TYPES, folded, gear_of
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import Problem, Rules, Zone

ZONES = (
    Zone("champion", ("champions", "hero", "campione")),
    Zone("specialisations", ("specialisation", "specializations", "specializzazioni")),
    Zone("equipment", ("gear", "equipaggiamento")),
    Zone("environments", ("environment", "ambiente", "ambienti", "mazzo ambiente")),
    Zone("main", ("deck", "main deck", "cards", "mazzo", "carte combattimento")),
)
SPECIALISATIONS = 2
RANDOM_DECK_TRIES = 200
# Provided cards enter play in this order, so that limits and immunities are there before what they govern.
SETTING_OUT = ("equipment", "permanent", "condition")


def trainings_of(card: Card) -> frozenset[str]:
    return folded(card.values("training"))


def is_synergy(card: Card) -> bool:
    return len(trainings_of(card)) > 1


def starting_cards(deck: Deck, pool: Pool) -> list[Card]:
    """Rule 3: the champion, specialisations and equipment, and then what they provide."""
    own = [pool[name] for zone in ("champion", "specialisations", "equipment") for name in deck.zones[zone]]
    provided = [pool[name] for card in own for name in card.values("provides")]
    return own + sorted(provided, key=lambda card: SETTING_OUT.index(card.type))


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    yield from size_problems(deck, "champion", 1)
    yield from size_problems(deck, "specialisations", SPECIALISATIONS)
    yield from size_problems(deck, "main", int(rules["deck_size"]), "deck_size")
    yield from copy_problems(deck, "main", pool, lambda card: _most_copies(card, rules))
    for name in dict.fromkeys(deck.zones["main"]):
        if pool[name].flag("token"):
            yield Problem(
                f"'{name}' is a token, which no deck may hold: remove it, or clear token", card=name
            )
    yield from _training_problems(deck, pool, int(rules["max_trainings"]))
    yield from _equipment_problems(deck, pool)


def _most_copies(card: Card, rules: Rules) -> int:
    return 1 if is_synergy(card) else int(rules["max_copies"])


def _training_problems(deck: Deck, pool: Pool, most: int) -> Iterator[Problem]:
    main = [pool[name] for name in dict.fromkeys(deck.zones["main"])]
    used = {name.casefold(): name for card in main for name in card.values("training")}
    listed = ", ".join(sorted(used.values()))
    if len(used) > most:
        rarest = min(used, key=lambda training: sum(training in trainings_of(card) for card in main))
        yield Problem(
            f"the main deck uses {len(used)} trainings ({listed}), and the limit is {most}: "
            f"remove the {used[rarest]} cards, or change rules.max_trainings",
            card=next(card.name for card in main if rarest in trainings_of(card)),
        )
    synergies = [card.name for card in main if is_synergy(card)]
    if len(synergies) > 1:
        message = f"{len(synergies)} synergy cards ({', '.join(synergies)}), and the limit is 1: keep one"
        yield Problem(message, card=synergies[-1])
    for name in deck.zones["specialisations"]:
        if not trainings_of(pool[name]) <= set(used):
            yield Problem(
                f"'{name}' is a specialisation of {pool[name].values('training')[0]}, which the main deck "
                f"does not use: choose one of its trainings ({listed or 'it has none'})",
                card=name,
            )


def _equipment_problems(deck: Deck, pool: Pool) -> Iterator[Problem]:
    in_play = starting_cards(deck, pool)
    for champion in deck.zones["champion"][:1]:
        for card in in_play:
            if not _can_use(pool[champion], card):
                yield Problem(
                    f"'{card.name}' needs the proficiency {card.text('proficiency')}, which '{champion}' "
                    "lacks: change the one or the other",
                    card=card.name,
                )
    for slot in GEAR:
        names = [card.name for card in in_play if card.text("slot") == slot]
        if len(names) > 1:
            message = f"{len(names)} cards fill the {slot} slot ({', '.join(names)}): keep one"
            yield Problem(message, card=names[-1])
    gear = gear_of(in_play)
    held = [pool[name] for name in dict.fromkeys(deck.zones["main"])]
    anyway = "and starts in play all the same: add the equipment, or do not provide it"
    for cards, outcome in ((held, "so it can only be spent as a movement"), (in_play, anyway)):
        for card in cards:
            if lacking := folded(card.values("requires")) - gear:
                missing = " and ".join(sorted(lacking))
                message = f"'{card.name}' requires {missing}, which the deck's equipment lacks, {outcome}"
                yield Problem(message, card=card.name, warning=True)


def _can_use(champion: Card, card: Card) -> bool:
    return card.text("proficiency").casefold() in {"", *folded(champion.values("proficiencies"))}


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    """Tries sets of trainings in a random order, the largest first, until one makes a legal deck."""
    known = sorted({name for card in pool.values() if card.type in MAIN_TYPES for name in trainings_of(card)})
    choices = list(combinations(known, min(len(known), int(rules["max_trainings"]))))
    chance.shuffle(choices)
    for attempt in range(max(RANDOM_DECK_TRIES, len(choices))):
        deck = _deck_of(set(choices[attempt % len(choices)]), pool, rules, chance)
        if all(problem.warning for problem in check_deck(deck, pool, rules)):
            break
    return deck


def _deck_of(trainings: set[str], pool: Pool, rules: Rules, chance: Random) -> Deck:
    allowed = [card for card in pool.values() if trainings_of(card) <= trainings and not card.flag("token")]

    def of_type(*types: str) -> list[Card]:
        return [card for card in allowed if card.type in types]

    def some(cards: list[Card], count: int) -> list[Card]:
        return chance.sample(cards, min(count, len(cards)))

    champion = some(of_type("champion"), 1)
    on_offer = of_type("specialisation")
    specialisations = (some(on_offer, SPECIALISATIONS) * SPECIALISATIONS)[:SPECIALISATIONS]
    usable = [card for card in of_type("equipment") if champion and _can_use(champion[0], card)]
    filled = {pool[name].text("slot") for card in specialisations for name in card.values("provides")}
    equipment = [
        card
        for slot in (*GEAR, "other")
        if slot not in filled and chance.random() < 0.9
        for card in some([card for card in usable if card.text("slot") == slot], 1)
    ]
    cards = [card for card in of_type(*MAIN_TYPES) if not is_synergy(card)]
    cards += some([card for card in of_type(*MAIN_TYPES) if is_synergy(card)], 1)
    picked = {
        "champion": champion,
        "specialisations": specialisations,
        "equipment": equipment,
        "environments": some(of_type("environment"), 1),
    }
    zones = {zone: tuple(card.name for card in listed) for zone, listed in picked.items()}
    zones["main"] = random_zone(
        cards, int(rules["deck_size"]), lambda card: _most_copies(card, rules), chance
    )
    return Deck("random", zones)
