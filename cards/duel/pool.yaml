# Starter cards for Duel, invented for this project. Each faction has a deck, and any deck may hire the rest.
cards:
  # Ember races: cheap attackers, and fire for whatever they cannot reach.
  - {name: Warden Ash, type: hero, faction: Ember, abilities: "activate (cost 2): damage 1 to opponent"}
  - {name: Cinder Pup, type: minion, faction: Ember, cost: 1, attack: 2, health: 1}
  - {name: Powder Monkey, type: minion, faction: Ember, cost: 2, attack: 2, health: 2, abilities: "on death: damage 2 to opponent"}
  - {name: Torch Runner, type: minion, faction: Ember, cost: 2, attack: 2, health: 2, abilities: Charge}
  - {name: Spark Slinger, type: minion, faction: Ember, cost: 3, attack: 3, health: 2, abilities: "on play: damage 1 to chosen enemy character"}
  - {name: Furnace Boar, type: minion, faction: Ember, cost: 4, attack: 5, health: 3, abilities: Breakthrough}
  - {name: Kiln Drake, type: minion, faction: Ember, cost: 5, attack: 3, health: 4, abilities: [Flying, Charge]}
  - {name: Scorch, type: spell, faction: Ember, cost: 3, abilities: "on play: damage 3 to chosen enemy character"}
  - {name: Wildfire, type: spell, faction: Ember, cost: 4, abilities: "on play: either damage 2 to enemy minions or damage 5 to opponent"}

  # Grove goes wide: saplings, and whatever makes them all larger.
  - {name: Mother Alder, type: hero, faction: Grove, abilities: 'activate (cost 3): summon "Sapling"'}
  - {name: Sapling, type: minion, faction: Grove, cost: 0, attack: 1, health: 1, token: true}
  - {name: Acorn Keeper, type: minion, faction: Grove, cost: 1, attack: 1, health: 1, abilities: 'on death: summon "Sapling"'}
  - {name: Hedge Sower, type: minion, faction: Grove, cost: 3, attack: 2, health: 3, abilities: 'on play: summon "Sapling"'}
  - {name: Ring Elder, type: minion, faction: Grove, cost: 4, attack: 3, health: 4, abilities: "passive: give other allied minions +1 attack"}
  - {name: Moss Eater, type: minion, faction: Grove, cost: 3, attack: 2, health: 4, abilities: "on death of other allied minion: give self +1 attack"}
  - {name: Walking Oak, type: minion, faction: Grove, cost: 6, attack: 5, health: 7, abilities: Guard}
  - {name: Spring Tide, type: spell, faction: Grove, cost: 3, abilities: "on play: give allied minions +1/+1"}
  - {name: Bramble Snare, type: spell, faction: Grove, cost: 2, abilities: "on play: damage 2 + count allied minions to chosen enemy minion"}
  - {name: Seed Vault, type: permanent, faction: Grove, cost: 3, abilities: 'on turn end: summon "Sapling"'}

  # Frost stalls and draws, and ends the game late.
  - {name: Seer Isolde, type: hero, faction: Frost, abilities: "activate (cost 3): damage 1 to chosen enemy minion"}
  - {name: Rime Wisp, type: minion, faction: Frost, cost: 2, attack: 2, health: 2, abilities: "on play: freeze chosen enemy minion"}
  - {name: Drift Scholar, type: minion, faction: Frost, cost: 3, attack: 2, health: 2, abilities: "on play: draw 1"}
  - {name: Glacier Sentinel, type: minion, faction: Frost, cost: 4, attack: 3, health: 7, abilities: Guard}
  - {name: Aurora Wyrm, type: minion, faction: Frost, cost: 8, attack: 6, health: 6, abilities: Flying}
  - {name: Icicle, type: spell, faction: Frost, cost: 1, abilities: "on play: damage 2 to chosen enemy minion, freeze it"}
  - {name: Whiteout, type: spell, faction: Frost, cost: 5, abilities: "on play: damage 2 to enemy minions, freeze enemy minions"}
  - {name: Shatter, type: spell, faction: Frost, cost: 5, abilities: "on play: destroy chosen enemy minion"}
  - {name: Clear Sight, type: spell, faction: Frost, cost: 3, abilities: "on play: draw 2"}

  # Dawn wins fights: shields, first blows and healing.
  - {name: Marshal Orin, type: hero, faction: Dawn, abilities: "activate (cost 2): heal chosen allied character by 2"}
  - {name: Shield Page, type: minion, faction: Dawn, cost: 2, attack: 1, health: 1, abilities: Ward}
  - {name: Gate Lancer, type: minion, faction: Dawn, cost: 2, attack: 2, health: 2, abilities: First strike}
  - {name: Lantern Friar, type: minion, faction: Dawn, cost: 3, attack: 3, health: 3, abilities: Drain}
  - {name: Banner Knight, type: minion, faction: Dawn, cost: 4, attack: 4, health: 4, abilities: "on play: give chosen other allied minion +1/+1"}
  - {name: Sun Paladin, type: minion, faction: Dawn, cost: 6, attack: 4, health: 6, abilities: [Guard, Ward]}
  - {name: Blessed Plate, type: spell, faction: Dawn, cost: 3, abilities: "on play: give chosen allied minion +2/+2, grant Ward to it"}
  - {name: Judgement, type: spell, faction: Dawn, cost: 4, abilities: "on play: destroy strongest enemy minion"}
  - {name: Morning Bell, type: permanent, faction: Dawn, cost: 2, abilities: "on entry of allied minion once a turn: give it +1 health"}

  - {name: Alley Rat, type: minion, cost: 1, attack: 1, health: 2}
  - {name: Road Guard, type: minion, cost: 2, attack: 2, health: 2, abilities: Guard}
  - {name: Sellsword, type: minion, cost: 2, attack: 3, health: 2}
  - {name: Marsh Adder, type: minion, cost: 3, attack: 1, health: 3, abilities: Lethal}
  - {name: Night Courier, type: minion, cost: 3, attack: 4, health: 2, abilities: Stealth}
  - {name: Hill Ox, type: minion, cost: 4, attack: 4, health: 5}
  - {name: Field Surgeon, type: minion, cost: 5, attack: 4, health: 5, abilities: "on play: heal you by 4"}
  - {name: Quarry Giant, type: minion, cost: 7, attack: 7, health: 7}
