# Starter cards for Chaotic's beginner rules, invented for this project. None is a published card.
# The four tribes of the Sundered Isle each have a deck; the Wanderers belong to none.
cards:
  # Cinderkin burn fast: little energy, and fire in every blow.
  - {name: Ashmane the Unbanked, type: creature, tribe: Cinderkin, courage: 85, power: 90, wisdom: 30, speed: 55, energy: 45, elements: [fire, earth], types: [Chieftain], unique: true}
  - {name: Kiln Hound, type: creature, tribe: Cinderkin, courage: 70, power: 65, wisdom: 20, speed: 70, energy: 40, elements: [fire], types: [Beast]}
  - {name: Slag Brawler, type: creature, tribe: Cinderkin, courage: 65, power: 80, wisdom: 25, speed: 35, energy: 45, elements: [fire], types: [Warrior]}
  - {name: Wick, type: creature, tribe: Cinderkin, courage: 45, power: 40, wisdom: 50, speed: 85, energy: 30, elements: [fire, air], types: [Scout], mugic: 1}
  - {name: Soot Cantor, type: creature, tribe: Cinderkin, courage: 40, power: 45, wisdom: 75, speed: 40, energy: 40, elements: [fire], types: [Muge], mugic: 2}
  - {name: Bellows Ogre, type: creature, tribe: Cinderkin, courage: 55, power: 95, wisdom: 10, speed: 15, energy: 60, types: [Warrior]}

  # Mossbacks outlast: slow, huge, and content to strike second.
  - {name: Grandmother Cairn, type: creature, tribe: Mossback, courage: 75, power: 70, wisdom: 80, speed: 10, energy: 70, elements: [earth], types: [Chieftain], mugic: 1, unique: true}
  - {name: Barrow Tortoise, type: creature, tribe: Mossback, courage: 60, power: 50, wisdom: 55, speed: 10, energy: 65, elements: [earth], types: [Beast]}
  - {name: Hedge Warden, type: creature, tribe: Mossback, courage: 80, power: 55, wisdom: 40, speed: 30, energy: 50, elements: [earth], types: [Guardian]}
  - {name: Peat Strider, type: creature, tribe: Mossback, courage: 50, power: 60, wisdom: 35, speed: 40, energy: 50, elements: [earth, water], types: [Scout]}
  - {name: Standing Stone, type: creature, tribe: Mossback, courage: 90, power: 30, wisdom: 20, speed: 5, energy: 70, types: [Guardian]}
  - {name: Lichen Sage, type: creature, tribe: Mossback, courage: 35, power: 25, wisdom: 90, speed: 20, energy: 45, elements: [earth], types: [Muge], mugic: 2}

  # Skirls strike first: frail, quick, and at home on ground that rewards it.
  - {name: Queen Halyard, type: creature, tribe: Skirl, courage: 95, power: 50, wisdom: 65, speed: 110, energy: 50, elements: [air], types: [Chieftain], mugic: 1, unique: true}
  - {name: Razor Swift, type: creature, tribe: Skirl, courage: 75, power: 35, wisdom: 35, speed: 105, energy: 40, elements: [air], types: [Beast, Scout]}
  - {name: Kite Lancer, type: creature, tribe: Skirl, courage: 95, power: 55, wisdom: 45, speed: 90, energy: 50, elements: [air], types: [Warrior]}
  - {name: Squall Piper, type: creature, tribe: Skirl, courage: 40, power: 70, wisdom: 80, speed: 90, energy: 45, elements: [air, water], types: [Muge], mugic: 2}
  - {name: Thistledown Spy, type: creature, tribe: Skirl, courage: 30, power: 20, wisdom: 70, speed: 120, energy: 35, elements: [air], types: [Scout]}
  - {name: Thunderhead Roc, type: creature, tribe: Skirl, courage: 65, power: 85, wisdom: 25, speed: 60, energy: 50, elements: [air, fire], types: [Beast]}

  # Tidewrights mix elements: each attack is at its best for one of them, so it pays to hold it.
  - {name: Oru of the Four Springs, type: creature, tribe: Tidewright, courage: 50, power: 55, wisdom: 100, speed: 50, energy: 45, elements: [fire, air, earth, water], types: [Chieftain, Elementalist], mugic: 2, unique: true}
  - {name: Geyser Monk, type: creature, tribe: Tidewright, courage: 60, power: 60, wisdom: 70, speed: 45, energy: 50, elements: [fire, water], types: [Elementalist]}
  - {name: Fog Weaver, type: creature, tribe: Tidewright, courage: 35, power: 35, wisdom: 85, speed: 65, energy: 50, elements: [air, water], types: [Elementalist], mugic: 1}
  - {name: Silt Mason, type: creature, tribe: Tidewright, courage: 55, power: 65, wisdom: 60, speed: 25, energy: 55, elements: [earth, water], types: [Guardian]}
  - {name: Pearl Diver, type: creature, tribe: Tidewright, courage: 70, power: 40, wisdom: 55, speed: 60, energy: 50, elements: [water], types: [Scout]}
  - {name: Old Undertow, type: creature, tribe: Tidewright, courage: 45, power: 85, wisdom: 45, speed: 20, energy: 65, elements: [water], types: [Beast]}

  - {name: Tinker of No Fixed Road, type: creature, tribe: Wanderer, courage: 50, power: 50, wisdom: 50, speed: 50, energy: 55, types: [Scout], mugic: 1}
  - {name: Glass Chimera, type: creature, tribe: Wanderer, courage: 40, power: 70, wisdom: 40, speed: 70, energy: 30, elements: [fire, air, earth], types: [Beast]}

  # Attacks that any creature can use.
  - {name: Shove, type: attack, bp: 0, base: 5}
  - {name: Elbow Room, type: attack, bp: 0, base: 5}
  - {name: Honest Blow, type: attack, bp: 1, base: 10}
  - {name: Shoulder Charge, type: attack, bp: 1, base: 10}
  - {name: Haymaker, type: attack, bp: 3, base: 15}
  - {name: Last Word, type: attack, bp: 5, base: 25, unique: true}

  - {name: Spark, type: attack, bp: 0, base: 0, fire: 10}
  - {name: Hot Coals, type: attack, bp: 0, base: 5, fire: 5}
  - {name: Cinder Lash, type: attack, bp: 1, base: 0, fire: 15}
  - {name: Furnace Breath, type: attack, bp: 2, base: 5, fire: 15}
  - {name: Wildfire, type: attack, bp: 3, base: 0, fire: 25}
  - {name: Magma Fist, type: attack, bp: 1, base: 0, fire: 10, earth: 5}
  - {name: Smoke Ring, type: attack, bp: 0, base: 0, fire: 5, air: 5}

  - {name: Gravel Spit, type: attack, bp: 0, base: 0, earth: 5}
  - {name: Root Snag, type: attack, bp: 0, base: 5, earth: 5}
  - {name: Rolling Boulder, type: attack, bp: 1, base: 5, earth: 5}
  - {name: Slow Avalanche, type: attack, bp: 2, base: 5, earth: 10}

  - {name: Gust, type: attack, bp: 0, base: 0, air: 10}
  - {name: Wing Clip, type: attack, bp: 0, base: 5, air: 5}
  - {name: Crosswind, type: attack, bp: 1, base: 0, air: 10}
  - {name: Stooping Dive, type: attack, bp: 2, base: 5, air: 10}
  - {name: Bolt from the Blue, type: attack, bp: 3, base: 0, air: 20}

  - {name: Splash, type: attack, bp: 0, base: 0, water: 5}
  - {name: Cold Current, type: attack, bp: 0, base: 5, water: 5}
  - {name: Scalding Jet, type: attack, bp: 1, base: 0, fire: 10, water: 5}
  - {name: Sleet Volley, type: attack, bp: 1, base: 0, air: 10, water: 5}
  - {name: Mudslide, type: attack, bp: 1, base: 0, earth: 10, water: 5}
  - {name: Breaking Wave, type: attack, bp: 2, base: 5, water: 10}
  - {name: Turn of the Seasons, type: attack, bp: 4, base: 0, fire: 10, air: 10, earth: 10, water: 10, unique: true}

  - {name: The Great Kiln, type: location, initiative: Cinderkin}
  - {name: Anvil Flats, type: location, initiative: power}
  - {name: Ember Stair, type: location, initiative: fire}
  - {name: Barrow Downs, type: location, initiative: Mossback}
  - {name: Last Stand Bridge, type: location, initiative: courage}
  - {name: Giants' Table, type: location, initiative: energy}
  - {name: Sunken Quarry, type: location, initiative: earth}
  - {name: The High Rookery, type: location, initiative: Skirl}
  - {name: Racing Scree, type: location, initiative: speed}
  - {name: Rope Walk, type: location, initiative: speed}
  - {name: Whistling Gap, type: location, initiative: air}
  - {name: Drowned Library, type: location, initiative: wisdom}
  - {name: Meeting of Waters, type: location, initiative: most elements}
  - {name: Tide Pools, type: location, initiative: water}
  - {name: Singing Caves, type: location, initiative: mugic}
  - {name: Smugglers' Path, type: location, initiative: Scout}
  - {name: Moot Hill, type: location, initiative: Chieftain, unique: true}
  - {name: Salt Barrens, type: location, initiative: fewest elements}
