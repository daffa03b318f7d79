from collections import Counter

from scipy.stats import chisquare

from simcli.kernel.rng import EFFECTS, SHUFFLES, Rng, Streams


def test_the_generator_is_multiply_with_carry_in_unbounded_arithmetic():
    state = (999_999_000 << 32) | 0xFFFFFFFF
    rng = Rng(state)
    for _ in range(1000):
        carry, low = divmod(state, 2**32)
        state = 999_999_339 * low + carry
        assert rng.below(2**31 - 1) == state % 2**32 * (2**31 - 1) // 2**32


def test_the_first_shuffle_of_consecutive_games_is_uniform():
    orders = Counter()
    for game in range(1, 6001):
        cards = [0, 1, 2, 3]
        Streams(7, game).open(0, SHUFFLES).shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 24
    assert chisquare(list(orders.values())).pvalue > 0.001


def test_seats_uses_keys_and_games_have_independent_streams():
    def draws(game):
        streams = [(7, game, 0, SHUFFLES), (7, game, 1, SHUFFLES), (7, game, 0, EFFECTS)]
        streams += [(8, game, 0, SHUFFLES), (7 + 2**32, game, 0, SHUFFLES), (7, game + 10**6, 0, SHUFFLES)]
        return tuple(Streams(key, number).open(seat, use).below(2) for key, number, seat, use in streams)

    joint = Counter(draws(game) for game in range(1, 5001))
    assert len(joint) == 64
    assert chisquare(list(joint.values())).pvalue > 0.001


def test_a_clone_repeats_the_stream_and_leaves_it_alone():
    rng = Streams(1, 1).open(0, EFFECTS)
    twin = rng.clone()
    assert [twin.below(1000) for _ in range(5)] == [rng.below(1000) for _ in range(5)]
