format: 1
game: apocalith
cards: [pool.yaml]
decks: [decks/foxes.txt, decks/sentries.txt]
rules: {deck_size: 6, max_copies: 3, extractor_levels: from_lowest, valley: 50, start_reserve: 8, second_player_bonus: 0,
  start_hand: 4, first_turn_draws: false, first_turn_extracts: false, alert_threshold: 5, at_threshold: keep,
  spent_goes: valley, recharge_from: valley, technologies_per_turn: 1, upgrade_cost: 2, max_in_play: 6,
  limit_counts: all, build_amount: range, build_from: reserve, inactive_recharges: turn_start, extractor_returns: at_once,
  companion_scope: own, max_turns: 12}
player: {default: heuristic, foxes: 'practised:100'}
games: 4
seed: 1
first: rules
targets:
  deck_win_rate: [0.45, 0.55]
  matchup_win_rate: [0.35, 0.65]
  first_player: [0.47, 0.53]
  length: null
  draws: null
  unfinished: 0.01
