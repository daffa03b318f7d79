# Starter cards for Chaotic's full game, invented for this project. None is a published card.
cards:
  # Cinderkin hit hardest, hurt themselves, and finish with burning mugic.
  - {name: Varn Who Stokes, type: creature, tribe: Cinderkin, courage: 80, power: 90, wisdom: 30, speed: 45, energy: 55, elements: [fire], types: [Chieftain], mugic: 1, unique: true, loyal: yes,
     abilities: ["Intimidate Power 10", "Fire 5", "Recklessness 5"]}
  - {name: Clinker Boar, type: creature, tribe: Cinderkin, courage: 70, power: 80, wisdom: 15, speed: 55, energy: 55, elements: [fire], types: [Beast],
     abilities: ["Strike 5", "Recklessness 5"]}
  - {name: Tong Bearer, type: creature, tribe: Cinderkin, courage: 60, power: 75, wisdom: 50, speed: 35, energy: 45, elements: [fire], types: [Warrior], mugic: 1,
     abilities: ["Outperform Power 5"]}
  - {name: Flue Imp, type: creature, tribe: Cinderkin, courage: 45, power: 40, wisdom: 45, speed: 80, energy: 40, elements: [fire, air], types: [Scout], mugic: 1,
     abilities: ["Swift 1", "on defeat: damage 10 to foe"]}
  - {name: Ash Psalmist, type: creature, tribe: Cinderkin, courage: 40, power: 45, wisdom: 75, speed: 40, energy: 35, elements: [fire], types: [Muge], mugic: 2,
     abilities: ["activate (cost 1): damage 10 to target creature"]}
  - {name: Quench Master, type: creature, tribe: Cinderkin, courage: 55, power: 70, wisdom: 55, speed: 45, energy: 50, elements: [fire, water], types: [Warrior], mugic: 1,
     abilities: ["Waterproof 10", "Defender"]}

  # Mossbacks stand together, guard each other and heal.
  - {name: Old Mother Tor, type: creature, tribe: Mossback, courage: 75, power: 60, wisdom: 80, speed: 35, energy: 55, elements: [earth], types: [Chieftain], mugic: 1, unique: true,
     abilities: ["Support Courage 5", "on win: add 1 mugic counter to self"]}
  - {name: Dolmen Guard, type: creature, tribe: Mossback, courage: 80, power: 55, wisdom: 30, speed: 50, energy: 60, elements: [earth], types: [Guardian],
     abilities: ["Defender"]}
  - {name: Fen Wader, type: creature, tribe: Mossback, courage: 60, power: 50, wisdom: 35, speed: 65, energy: 45, elements: [earth, water], types: [Scout], mugic: 1,
     abilities: ["Support Courage 5"]}
  - {name: Bracken Bear, type: creature, tribe: Mossback, courage: 70, power: 70, wisdom: 25, speed: 60, energy: 40, elements: [earth], types: [Beast],
     abilities: ["Support Energy 5"]}
  - {name: Sap Mender, type: creature, tribe: Mossback, courage: 40, power: 25, wisdom: 85, speed: 50, energy: 35, elements: [earth], types: [Muge], mugic: 2,
     abilities: ["activate (cost 1): heal target creature by 15"]}
  - {name: Flint Elder, type: creature, tribe: Mossback, courage: 60, power: 45, wisdom: 55, speed: 50, energy: 45, elements: [earth], types: [Guardian], mugic: 1,
     abilities: ["before attack damage to self if first attack: reduce damage by 10"]}

  # Skirls are quick and unseen, and win by the first strike.
  - {name: Admiral Wheeling, type: creature, tribe: Skirl, courage: 65, power: 70, wisdom: 60, speed: 90, energy: 45, elements: [air], types: [Chieftain], mugic: 1, unique: true,
     abilities: ["Air 5", "Range", "Swift 1"]}
  - {name: Cirrus Thief, type: creature, tribe: Skirl, courage: 40, power: 30, wisdom: 65, speed: 80, energy: 40, elements: [air], types: [Scout], mugic: 1,
     abilities: ["Invisibility: Disarm", "Invisibility: Strike 10"]}
  - {name: Stoop Falcon, type: creature, tribe: Skirl, courage: 60, power: 65, wisdom: 30, speed: 90, energy: 45, elements: [air], types: [Beast],
     abilities: ["Surprise", "Strike 10", "Defender"]}
  - {name: Pennant Duellist, type: creature, tribe: Skirl, courage: 75, power: 70, wisdom: 45, speed: 70, energy: 50, elements: [air], types: [Warrior],
     abilities: ["Defender", "Outperform Speed 5", "Exhaust Speed 5"]}
  - {name: Reed Whistler, type: creature, tribe: Skirl, courage: 35, power: 30, wisdom: 80, speed: 85, energy: 40, elements: [air, water], types: [Muge], mugic: 2,
     abilities: ["activate (cost 1): give target creature -25 speed"]}
  - {name: Gull Lookout, type: creature, tribe: Skirl, courage: 50, power: 40, wisdom: 55, speed: 85, energy: 45, elements: [air], types: [Scout], mugic: 1,
     abilities: ["Defender", "on engagement: sift 2 attacks"]}

  # Tidewrights gather counters from water, and spend them all game.
  - {name: Nessa of the Weirs, type: creature, tribe: Tidewright, courage: 50, power: 50, wisdom: 95, speed: 50, energy: 50, elements: [water, earth], types: [Chieftain], mugic: 1, unique: true,
     abilities: ["Water 5"]}
  - {name: Brine Cantor, type: creature, tribe: Tidewright, courage: 35, power: 35, wisdom: 80, speed: 45, energy: 30, elements: [water], types: [Muge],
     abilities: ["Fluidmorph", "activate (cost 3): damage 5 to target creature"]}
  - {name: Sluice Keeper, type: creature, tribe: Tidewright, courage: 65, power: 65, wisdom: 60, speed: 35, energy: 50, elements: [water], types: [Guardian], mugic: 1,
     abilities: ["Fireproof 5", "Defender"]}
  - {name: Eel Rider, type: creature, tribe: Tidewright, courage: 55, power: 60, wisdom: 60, speed: 75, energy: 50, elements: [water], types: [Scout], mugic: 1,
     abilities: ["Intimidate Wisdom 10"]}
  - {name: Drowned Bellman, type: creature, tribe: Tidewright, courage: 60, power: 70, wisdom: 50, speed: 30, energy: 50, elements: [water], types: [Minion],
     abilities: ["Recklessness 5", "Water 5 if brainwashed"]}
  - {name: Kettle Adept, type: creature, tribe: Tidewright, courage: 50, power: 60, wisdom: 70, speed: 60, energy: 45, elements: [water, fire], types: [Elementalist], mugic: 1,
     abilities: ["activate (cost: expend fire): heal self by 10"]}

  # Wanderers belong to no deck.
  - {name: Tinker Crow, type: creature, tribe: Wanderer, courage: 45, power: 40, wisdom: 70, speed: 65, energy: 40, elements: [air], types: [Scout], mugic: 1,
     abilities: ["activate (cost 1): destroy target battlegear"]}
  - {name: Swarm Shepherd, type: creature, tribe: Wanderer, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 45, elements: [earth], types: [Muge], mugic: 2,
     abilities: ["activate (cost 1): activate hive", "passive if hive: give allied creatures +10 energy"]}
  - {name: Rust Pilgrim, type: creature, tribe: Wanderer, courage: 60, power: 60, wisdom: 60, speed: 40, energy: 50, types: [Warrior], mugic: 1,
     abilities: ["on attack damage dealt: infect victim", "before attack damage by self to infected creatures: deal 5"]}
  - {name: Pale Ferryman, type: creature, tribe: Wanderer, courage: 30, power: 30, wisdom: 90, speed: 30, energy: 30, elements: [water], types: [Muge], mugic: 3,
     abilities: ["passive: allow self to cast any mugic"]}

  # Attacks with tests.
  - {name: Stare Down, type: attack, bp: 0, base: 0, abilities: ["on play if challenge courage 15: deal 10"]}
  - {name: Overbear, type: attack, bp: 0, base: 0, abilities: ["on play if challenge power 15: deal 10"]}
  - {name: Outwit, type: attack, bp: 0, base: 0, abilities: ["on play if challenge wisdom 15: deal 10"]}
  - {name: Outpace, type: attack, bp: 0, base: 0, abilities: ["on play if challenge speed 15: deal 10"]}
  - {name: Hold the Line, type: attack, bp: 0, base: 0, abilities: ["on play if check courage 50: deal 5"]}
  - {name: Heave, type: attack, bp: 0, base: 0, abilities: ["on play if check power 50: deal 5"]}
  - {name: Read the Ground, type: attack, bp: 0, base: 0, abilities: ["on play if check wisdom 50: deal 5"]}
  - {name: Dart In, type: attack, bp: 0, base: 0, abilities: ["on play if check speed 50: deal 5"]}
  - {name: Plain Cuff, type: attack, bp: 0, base: 5}
  - {name: Pick on the Slow, type: attack, bp: 1, base: 5, abilities: ["on play if fail speed 50: deal 5"]}
  - {name: Second Thoughts, type: attack, bp: 1, base: 5, abilities: ["on play: draw 1, discard 1"]}
  - {name: Buckle Cutter, type: attack, bp: 2, base: 5, abilities: ["on play if challenge speed 25: destroy rival battlegear"]}

  # Elemental attacks.
  - {name: Ember Spit, type: attack, bp: 1, base: 5, fire: 5}
  - {name: Hammer and Heat, type: attack, bp: 1, base: 0, fire: 5, abilities: ["on play if challenge power 15: deal 10"]}
  - {name: Wilting Glare, type: attack, bp: 1, base: 5, fire: 5, abilities: ["on play if using fire: give foe -20 power"]}
  - {name: Blast Furnace, type: attack, bp: 2, base: 5, fire: 10}
  - {name: Last Ember, type: attack, bp: 2, base: 5, fire: 20, abilities: ["on play: strip fire from self"]}
  - {name: Clod, type: attack, bp: 1, base: 5, earth: 5}
  - {name: Stand Rooted, type: attack, bp: 1, base: 0, earth: 5, abilities: ["on play if challenge courage 15: deal 10"]}
  - {name: Green Poultice, type: attack, bp: 1, base: 0, earth: 5, abilities: ["on play if using earth: heal self by 5"]}
  - {name: Cairnfall, type: attack, bp: 2, base: 5, earth: 10}
  - {name: Gravel in the Boot, type: attack, bp: 1, base: 5, earth: 5, abilities: ["on play if using earth: give foe -20 courage"]}
  - {name: Gust Cut, type: attack, bp: 1, base: 5, air: 5}
  - {name: Tailwind Lunge, type: attack, bp: 1, base: 0, air: 5, abilities: ["on play if challenge speed 15: deal 10"]}
  - {name: Updraught, type: attack, bp: 1, base: 5, air: 5, abilities: ["on play if using air: give self +15 speed"]}
  - {name: Shear, type: attack, bp: 2, base: 5, air: 10}
  - {name: Spray, type: attack, bp: 1, base: 5, water: 5}
  - {name: Riddle of the Ford, type: attack, bp: 1, base: 0, water: 5, abilities: ["on play if challenge wisdom 15: deal 10"]}
  - {name: Silt Cloud, type: attack, bp: 1, base: 5, water: 5, abilities: ["on play if using water: give foe -20 wisdom"]}
  - {name: Breaker, type: attack, bp: 2, base: 5, water: 10}
  - {name: Full Cistern, type: attack, bp: 2, base: 5, abilities: ["on play: deal 5 * mugic counters of self"]}

  # Battlegear.
  - {name: Slag Maul, type: battlegear, abilities: ["passive: give self +25 power"]}
  - {name: Bark Mail, type: battlegear, abilities: ["passive: give self +10 energy"]}
  - {name: Oath Ring, type: battlegear, abilities: ["passive: give self +25 courage"]}
  - {name: Feathered Spurs, type: battlegear, abilities: ["passive: give self +25 speed"]}
  - {name: Tide Table, type: battlegear, abilities: ["passive: give self +25 wisdom"]}
  - {name: Coal Brand, type: battlegear, abilities: ["passive: grant self (Fire 5)"]}
  - {name: Storm Kite, type: battlegear, abilities: ["Face-up", "passive: grant self (Swift 1), grant self (Range), give self +5 energy"]}
  - {name: Ambush Cloak, type: battlegear, abilities: ["passive: grant self (Strike 10)"]}
  - {name: Tuning Fork, type: battlegear, abilities: ["activate (cost: sacrifice own battlegear): add 1 mugic counter to self"]}
  - {name: Healing Gourd, type: battlegear, abilities: ["activate (cost: sacrifice own battlegear): heal self by 15"]}
  - {name: Powder Flask, type: battlegear, abilities: ["activate (cost: sacrifice own battlegear): damage 10 to target creature"]}
  - {name: Veteran's Belt, type: battlegear, abilities: ["passive: give self +10 disciplines", "passive if courage of self >= 70: give self +5 energy"]}

  # Mugic.
  - {name: Scorching Reel, type: mugic, tribe: Cinderkin, cost: 1, abilities: ["on play: damage 15 to target creature"]}
  - {name: March of Hammers, type: mugic, tribe: Cinderkin, cost: 1, abilities: ["on play: give target creature +25 power, give it +10 energy"]}
  - {name: Lullaby of Loam, type: mugic, tribe: Mossback, cost: 1, abilities: ["on play: heal target creature by 20"]}
  - {name: Round of the Long Barrow, type: mugic, tribe: Mossback, cost: 2, abilities: ["on play: revive target allied discarded creature on your side without counters"]}
  - {name: Jig of Gusts, type: mugic, tribe: Skirl, cost: 1, abilities: ["on play: give target creature +30 speed, grant it (Strike 5)"]}
  - {name: Dirge of Dead Calm, type: mugic, tribe: Skirl, cost: 1, abilities: ["on play: set damage of target attack to 0"]}
  - {name: Undertow Hymn, type: mugic, tribe: Tidewright, cost: 2, abilities: ["on play: damage 10 to target creature, heal fighter by 10"]}
  - {name: Still Water Rest, type: mugic, tribe: Tidewright, cost: 1, abilities: ["on play: negate target mugic"]}
  - {name: Sharp Note, type: mugic, tribe: Generic, cost: 1, abilities: ["on play: damage 10 to target creature"]}
  - {name: Soft Refrain, type: mugic, tribe: Generic, cost: 1, abilities: ["on play: heal target creature by 10"]}
  - {name: Rattling Chord, type: mugic, tribe: Generic, cost: 1, abilities: ["on play: destroy target battlegear"]}
  - {name: Faltering Air, type: mugic, tribe: Generic, cost: 1, abilities: ["on play: give target creature -15 disciplines"]}

  # Locations.
  - {name: Smelter's Yard, type: location, initiative: power, abilities: ["before attack damage if fire attack: deal 5"]}
  - {name: Cinder Pit, type: location, initiative: Cinderkin, abilities: ["on combat start: damage 5 to engaged creatures"]}
  - {name: Wrestling Green, type: location, initiative: power}
  - {name: Ring of Menhirs, type: location, initiative: courage, abilities: ["on combat start: give engaged earth creatures +5 energy"]}
  - {name: Mossy Hollow, type: location, initiative: Mossback, abilities: ["on earth damage dealt by creature: heal it by 5"]}
  - {name: Sentry Rock, type: location, initiative: courage}
  - {name: Windy Gap, type: location, initiative: speed, abilities: ["before attack damage if air attack: deal 5"]}
  - {name: Eyrie Ledge, type: location, initiative: Skirl, abilities: ["passive: give creatures -10 courage"]}
  - {name: Open Downs, type: location, initiative: speed}
  - {name: Singing Lock, type: location, initiative: wisdom, abilities: ["on combat start: add 1 mugic counter to engaged water creatures"]}
  - {name: Drowned Chapel, type: location, initiative: water, abilities: ["before attack damage if fire attack: reduce damage by 5"]}
  - {name: Hushed Library, type: location, initiative: wisdom, abilities: ["passive: forbid creatures to cast tribal mugic"]}
  - {name: Shimmering Flats, type: location, initiative: mugic, abilities: ["passive if mirage: give local creatures +10 energy"]}
