"""The headers and keys that mean the same in every game, in English, Italian, Polish and Portuguese."""

from __future__ import annotations

from simcli.inputs.names import labels, squash, words

NAMES = labels(
    "name, card name, names, full name, name & subname, name and subname, name & subtitle, "
    "name and subtitle, nome, nome carta, nome della carta, nome da carta, nazwa, nazwa karty, imię"
)
WEAK_NAMES = labels("card, cards, title, card title, carta, titolo, karta, tytuł, título")
SUBTITLES = labels("subtitle, subname, epithet, second name, sottotitolo, podtytuł, przydomek, subtítulo")
SETS = labels(
    "set, set code, set id, expansion, edition, espansione, edizione, zestaw, dodatek, edycja, coleção, "
    "expansão, edição"
)
IDS = labels("id, card id, uuid, guid, code, card code, slug, key, serial, codice, kod, código")
DECKS = labels("deck, deck name, deck title, mazzo, talia, baralho")
TYPES = labels("type, card type, type line, tipo, tipo carta, tipo di carta, tipo de carta, typ, typ karty")
WEAK_TYPES = labels("kind, category, supertype, tipologia, categoria, rodzaj, kategoria")
TEXTS = labels(
    "text, card text, rules text, printed text, ability text, effect text, testo, tekst, texto, treść"
)
WEAK_TEXTS = labels(
    "rules, effect, effects, description, effetto, effetti, descrizione, efekt, opis, działanie, efeito, "
    "descrição, what it does, cosa fa, co robi, o que faz"
)
ABILITIES = labels(
    "abilities, ability, abilità, zdolności, zdolność, umiejętności, umiejętność, habilidades, habilidade"
)
KEYWORDS = labels("keywords, keyword, parole chiave, słowa kluczowe, palavras-chave")
# These hold keywords in some sheets, tags in others, and often both.
TRAITS = labels("traits, trait, tratti, cechy, traços")
COSTS = labels("cost, costo, koszt, custo")
# Words in the name of a sheet that seldom holds cards.
ASIDES = labels(
    "notes, note, glossary, legend, keywords, rules, log, changelog, history, todo, readme, instructions, "
    "appunti, glossario, regole, notatki, słownik, zasady, notas, regras"
)
SUMS = labels("total, totals, sum, average, totale, media, razem, suma, średnia")
LANGUAGES = labels("en, eng, it, ita, pl, pol, pt, br, ptbr, es, de, fr, ru, ja, jp, zh, cn, ko")
SHORT_FORMS = {
    "atk": "attack",
    "att": "attack",
    "pow": "power",
    "pwr": "power",
    "spd": "speed",
    "wis": "wisdom",
}
# Words around a field's name that add nothing to it.
FILLER = labels(
    "card, carta, karta, karty, stat, stats, attribute, attributes, attr, data, field, fields, gsx, base, "
    "value, values, points, pts, is, has, of, di, de, da, do, element, elements, elemental, discipline, "
    "damage, dmg, danno, dano, valore, valor, en, t, del, della"
)
COPIES = labels(
    "quantity, qty, qnt, qnty, quant, count, cnt, copies, amount, quantità, qtà, copie, ilość, liczba, "
    "kopie, kopii, sztuk, szt, quantidade, qtd, qtde, cópias, cantidad, anzahl"
)
AROUND_COPIES = labels(
    "in, the, per, of, no, num, number, card, cards, deck, main, numero, nel, di, carte, mazzo, w, kart, "
    "talii, de, cartas, baralho"
)
_NEVER_RULES = labels(
    "artist, art, artwork, illustrator, illustration, flavour, flavor, lore, quote, rarity, image, img, "
    "picture, url, link, author, designer, set, artista, illustratore, rarità, immagine, artysta, rzadkość, "
    "raridade, imagem"
)
_DECORATIVE = _NEVER_RULES | labels(
    "notes, note, comment, comments, id, uuid, code, number, no, nr, lp, serial, index, status, version, "
    "collector, codice, kod, código, uwagi, notatki, notas"
)


def is_quantity(header: str) -> bool:
    """Such as "Qty" and "Copies in deck", but not "Max copies"."""
    rest = [word for word in words(header[:100]) if word not in AROUND_COPIES]
    return COPIES.issuperset(rest) if rest else squash(header[:100]).endswith(("indeck", "ofcards"))


def is_named_for_decks(sheet: str) -> bool:
    return squash(sheet).removesuffix("s") in DECKS


def is_decorative(header: str) -> bool:
    key = squash(header)
    return not key or key in SETS or is_quantity(header) or not _DECORATIVE.isdisjoint(words(header))


def may_hold_rules(header: str) -> bool:
    """Sentences under "Notes" may be what a card does. Under "Flavour" they are not."""
    return squash(header) not in SETS and _NEVER_RULES.isdisjoint(words(header))
