# How to say things in Chaotic, at the levels with text. The cards are invented for this project, and each is tested in a
# position. Each text is read as just these abilities, so a card needs only one of the two.
cards:
  # Attacks
  - {name: Shoulder Charge, type: attack, base: 5,
     text: "Challenge Power 20: Deal 15 damage.",
     abilities: "on play if challenge power 20: deal 15"}
  - {name: Scalding Mist, type: attack, base: 5,
     text: "Fire: The opposing engaged Creature loses 15 Speed and Water.",
     abilities: "on play if using fire: give foe -15 speed, strip water from foe"}
  - {name: Second Wind, type: attack, base: 5,
     text: "Stat Check Wisdom 60: Deal 20 damage. Otherwise, gain 10 Wisdom.",
     abilities: "on play: if check wisdom 60: deal 20, otherwise give self +10 wisdom"}
  - {name: Pile On, type: attack, base: 5,
     text: "Deal 5 damage for each other Creature you control.",
     abilities: "on play: deal 5 * (count other allied creatures)"}
  - {name: Damp Squib, type: attack, base: 5,
     text: "If the opposing engaged Creature has Water, this attack deals no damage.",
     abilities: "on play if foe has water: set damage to 0"}
  - {name: Borrowed Breath, type: attack, base: 5,
     text: "You may remove a Mugic counter from your engaged Creature. If you do, deal 20 damage.",
     abilities: "on play: may remove 1 mugic counter from fighter, if you do: deal 20"}
  # Standing text
  - {name: Ash Walker, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: 'Fire 10. While you control a Scout, Ash Walker has "Swift 2".',
     abilities: 'Fire 10; Swift 2 if any allied creatures tagged "Scout"'}
  - {name: Drill Captain, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "Other Creatures you control have an additional 15 Courage.",
     abilities: "passive: give other allied creatures +15 courage"}
  - {name: Slate Back, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "The first attack against Slate Back each combat deals 5 less damage.",
     abilities: "before attack damage to self if first attack: reduce damage by 5"}
  - {name: Comb Tender, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "MC: Activate Hive. Hive: Comb Tender has an additional 20 Energy.",
     abilities: "activate (cost 1): activate hive; passive if hive: give self +20 energy"}
  - {name: Turned Envoy, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2, types: Minion,
     text: "Support: Speed 5. Brainwashed: Strike 20.",
     abilities: "Support Speed 5; Strike 20 if brainwashed"}
  - {name: Old Bones, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "While Old Bones is in your discard pile, your Creatures have Earth.",
     abilities: "passive if discarded: imbue allied creatures with earth"}
  # Triggers
  - {name: Thorn Hide, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "When Thorn Hide is dealt attack damage, deal 10 damage to the opposing engaged Creature.",
     abilities: "on attack damage taken: damage 10 to foe"}
  - {name: Grave Singer, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "When another Creature you control is defeated, Grave Singer gains 2 Mugic counters.",
     abilities: "on defeat of other allied creature: add 2 mugic counters to self"}
  - {name: Spore Bearer, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "When Spore Bearer deals attack damage to a Creature, Infect that Creature.",
     abilities: "on attack damage dealt: infect victim"}
  - {name: Trophy Taker, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "When Trophy Taker wins combat, it gains 10 Power for the rest of the game.",
     abilities: "on win: give self +10 power until end of game"}
  # Costs
  - {name: Ember Eater, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "Expend Fire: Ember Eater gains 25 Energy.",
     abilities: "activate (cost: expend fire): give self +25 energy"}
  - {name: Bone Caller, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "MC, Sacrifice another Creature: Deal 30 damage to target Creature. Use this ability only once per turn.",
     abilities: "activate (cost 1, sacrifice chosen other allied creature) once a turn: damage 30 to target creature"}
  - {name: Hush Warden, type: creature, tribe: OverWorld, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 50, elements: fire, mugic: 2,
     text: "MC MC: Negate target Mugic.",
     abilities: "activate (cost 2): negate target mugic"}
  # Battlegear
  - {name: Tin Greaves, type: battlegear,
     text: 'Equipped Creature has an additional 20 Speed and "Range". This Battlegear begins the game face-up.',
     abilities: "passive: give self +20 speed, grant self (Range); Face-up"}
  - {name: Flash Powder, type: battlegear,
     text: "Sacrifice Flash Powder: Target attack deals 0 damage.",
     abilities: "activate (cost: sacrifice own battlegear): set damage of target attack to 0"}
  - {name: Rust Hook, type: battlegear,
     text: "When equipped Creature becomes engaged, destroy the opposing engaged Creature's Battlegear.",
     abilities: "on engagement: destroy enemy engaged battlegear"}
  # Mugic
  - {name: Sour Note, type: mugic, cost: 1,
     text: "Deal 10 damage to target Creature. If it has Water, deal 25 damage to it instead.",
     abilities: "on play: pick target creature, if it has water: damage 25 to it, otherwise damage 10 to it"}
  - {name: Forked Tune, type: mugic, cost: 1,
     text: "Choose one: Destroy target Battlegear. Target Creature gains 15 Energy.",
     abilities: "on play: either destroy target battlegear or give target creature +15 energy"}
  - {name: Scholar's Scale, type: mugic, cost: 1,
     text: "Target Creature gains 35 in a Discipline of your choice.",
     abilities: "on play: pick target creature, choose a discipline, give it +35 that discipline"}
  - {name: Waking Bell, type: mugic, cost: 1,
     text: "Return target Creature from your discard pile to play in an open space.",
     abilities: "on play: revive target allied discarded creature"}
  - {name: Long Crescendo, type: mugic, cost: X,
     text: "Deal 10 damage to target Creature for each Mugic counter spent to play Long Crescendo.",
     abilities: "on play: damage 10 * (counters spent) to target creature"}
  - {name: Drum Roll, type: mugic, cost: 1,
     text: "Target Creature deals an additional 15 damage with its next attack.",
     abilities: "on play: pick target creature, grant it (before attack damage by self: deal 15) as an effect until next attack"}
  # Locations
  - {name: Cinder Flats, type: location, initiative: active player,
     text: "Fire attacks deal an additional 10 damage.",
     abilities: "before attack damage if fire attack: deal 10"}
  - {name: Toll Bridge, type: location, initiative: active player,
     text: "When this becomes the active Location, each player removes a Mugic counter from a Creature they control.",
     abilities: "on reveal: have each player (remove 1 mugic counter from chosen allied creature)"}
  - {name: Bully's Yard, type: location, initiative: active player,
     text: "At the beginning of combat, the engaged Creature with the lowest Power loses 15 Energy.",
     abilities: "on combat start: give engaged creatures where (power of it < power of its rival) -15 energy"}
  - {name: Glass Dunes, type: location, initiative: active player,
     text: "Mirage: Creatures in this space have 20 less Speed.",
     abilities: "passive if mirage: give local creatures -20 speed"}
