"""Looking one word ahead changes no reading and no hint."""

from itertools import product

import pytest
from lark import Lark, Token, UnexpectedInput

from simcli.kernel.parsing import TokenParser

# Ambiguous, recursive on both sides, and with a part that may be empty.
RULES = """
start: sum | marks sum marks
sum: sum P sum | N | N marks
marks: M*
"""


def outcome(parse, text):
    try:
        return parse(text)
    except UnexpectedInput as error:
        return sorted(set(map(str, error.expected)))


@pytest.mark.parametrize("length", range(6))
def test_every_short_text_is_read_as_plain_lark_reads_it(length):
    plain = Lark(RULES + 'P: "P"\nN: "N"\nM: "M"', parser="earley", lexer="basic")
    quick = TokenParser(RULES + "%declare P N M", "start")
    for letters in product("PNM", repeat=length):
        tokens = [Token(letter, letter) for letter in letters]
        assert outcome(quick.parse, tokens) == outcome(plain.parse, "".join(letters)), letters
