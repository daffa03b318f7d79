# Starter cards for Deus Impetus, invented for this project. None is a published card.
# Oath-bound champions settle the quarrels of the gods, in seven trainings.
cards:
  # Champions
  - {name: Brannoch the Unmoved, type: champion, vitality: 15, fatigue: 7, proficiencies: [hammer, sword, plate, shield], abilities: ['Immunity "Prone"', "at start of assault if near defeat: heal 1"]}
  - {name: Sabine Two-Knives, type: champion, vitality: 15, fatigue: 7, proficiencies: [dagger, sword, leather], abilities: ["passive if near defeat: give allied attacks +1 severity"]}
  - {name: Ilka of the Far Pines, type: champion, vitality: 14, fatigue: 7, proficiencies: [bow, dagger, leather], abilities: ['Immunity "Snared"']}
  - {name: Orsolo Ashtongue, type: champion, vitality: 20, fatigue: 7, proficiencies: [staff, cloth], abilities: ['Immunity "Burning"']}
  - {name: Mother Verity, type: champion, vitality: 12, fatigue: 6, proficiencies: [hammer, staff, cloth, shield], abilities: ['Resistance "necrotic"', "activate (cost 3): heal 1"]}
  - {name: The Gaunt Baron, type: champion, vitality: 14, fatigue: 6, proficiencies: [spear, sword, plate], abilities: ['Immunity "Bleeding"', 'Vulnerability "holy"']}

  # Specialisations
  - {name: Gatekeeper, type: specialisation, training: Vanguard, value: 1, provides: [Kite Shield]}
  - {name: Berserker, type: specialisation, training: Vanguard, value: 3, abilities: ["when wounded: recover 1"]}
  - {name: Votary, type: specialisation, training: Devotion, value: 2, abilities: ['passive: give allied permanents tagged "blessing" +2 limit']}
  - {name: Fencing Master, type: specialisation, training: Duellist, value: 3, abilities: ["activate if attacking: give self +1 attacks until end of play"]}
  - {name: Ambusher, type: specialisation, training: Shadow, value: 3, abilities: ["at start of duel: advance"]}
  - {name: Poisoner, type: specialisation, training: Shadow, value: 2, abilities: ['Immunity "Poisoned"', "passive: give allied bonuses -1 cost"]}
  - {name: Falconer, type: specialisation, training: Ranger, value: 2, provides: [Grey Falcon]}
  - {name: Stormcaller, type: specialisation, training: Elementalist, value: 2, abilities: ["activate if attacking: recover 1"]}
  - {name: Gravewarden, type: specialisation, training: Necromancy, value: 1, abilities: ['Immunity "Poisoned"']}

  # Equipment
  - {name: Bell Hammer, type: equipment, slot: weapon, proficiency: hammer, reach: adjacent}
  - {name: Paired Knives, type: equipment, slot: weapon, proficiency: dagger, reach: adjacent}
  - {name: Yew Longbow, type: equipment, slot: weapon, proficiency: bow, reach: distant}
  - {name: Cinder Staff, type: equipment, slot: weapon, proficiency: staff, reach: adjacent}
  - {name: Court Sword, type: equipment, slot: weapon, proficiency: sword, reach: adjacent, abilities: ["activate if defending: give allied parries -1 cost"]}
  - {name: Returning Spear, type: equipment, slot: weapon, proficiency: spear, reach: any}
  - {name: Pilgrim's Plate, type: equipment, slot: armour, proficiency: plate, abilities: ["activate (cost 2) if defending: use armour"]}
  - {name: Oiled Leathers, type: equipment, slot: armour, proficiency: leather, abilities: ['Resistance "lightning"']}
  - {name: Sigil Robe, type: equipment, slot: armour, proficiency: cloth, abilities: ["activate if defending: draw 1"]}
  - {name: Kite Shield, type: equipment, slot: other, proficiency: shield}
  - {name: Saint's Knuckle, type: equipment, slot: other, abilities: ["activate (cost 1): cure chosen allied condition"]}

  # Environments
  - {name: Empty Arena, type: environment}
  - {name: Ruined Chapel, type: environment, abilities: ["at start of assault if wounds > opponent wounds + 3: heal 1"]}
  - {name: Narrow Alley, type: environment, abilities: ["at start of duel: advance", "passive if adjacent: give self +1 movement cost"]}
  - {name: Windswept Moor, type: environment, abilities: ["passive if distant: give self +1 movement cost"]}
  - {name: Smoking Caldera, type: environment, abilities: ['on move: deal 1 "fire" to self']}
  - {name: Mountain Pass, type: environment, abilities: ["passive: give self -1 maximum fatigue"]}
  - {name: Roaring Amphitheatre, type: environment, abilities: ["passive: give self +1 maximum fatigue"]}
  - {name: Drowned Library, type: environment, abilities: ["passive: give self +1 hand size"]}

  # Conditions
  - {name: Bleeding, type: condition, abilities: ['at start of assault: deal 1 to self']}
  - {name: Prone, type: condition, abilities: ["passive: forbid allied dodges, give allied physical attacks +1 cost"]}
  - {name: Burning, type: condition, abilities: ['on attack: deal 1 "fire" to self, remove this card']}
  - {name: Poisoned, type: condition, abilities: ["passive: give self -2 maximum fatigue"]}
  - {name: Snared, type: condition, abilities: ["passive: pin self"]}
  - {name: Chilled, type: condition, abilities: ["passive: give allied defences +1 cost"]}
  - {name: Marked, type: condition, abilities: ["passive: give self -1 protection"]}

  # Vanguard: few blows, each too heavy for one parry.
  - {name: Hammer Blow, type: attack, training: Vanguard, cost: 2, severity: deep, requires: [weapon]}
  - {name: Overhead Smash, type: attack, training: Vanguard, cost: 3, kind: powerful, severity: critical, requires: [weapon]}
  - {name: Shield Bash, type: attack, training: Vanguard, cost: 1, severity: light, requires: [shield], abilities: ['on hit: inflict "Prone"']}
  - {name: Bull Rush, type: attack, training: Vanguard, cost: 2, kind: powerful, severity: deep, reach: any, abilities: ["on play: advance"]}
  - {name: Wide Sweep, type: attack, training: Vanguard, cost: 3, kind: undodgeable, severity: deep, requires: [weapon]}
  - {name: Sunder, type: attack, training: Vanguard, cost: 2, kind: powerful, severity: light, abilities: ["on hit: destroy chosen enemy permanent"]}
  - {name: Headsman's Stroke, type: attack, training: Vanguard, cost: 5, kind: powerful, severity: mortal, requires: [weapon]}
  - {name: Hurled Axe, type: attack, training: Vanguard, cost: 3, severity: deep, reach: distant}
  - {name: Raise Shield, type: defence, training: Vanguard, cost: 1, kind: parry, requires: [shield]}
  - {name: Shield Wall, type: defence, training: Vanguard, cost: 2, kind: double parry, requires: [shield]}
  - {name: Take It on the Plate, type: defence, training: Vanguard, cost: 2, kind: reduce, requires: [armour], abilities: ["on play: use armour"]}
  - {name: War Cry, type: bonus, training: Vanguard, cost: 0, abilities: ["on play if attacking: drain 2"]}
  - {name: Iron Stance, type: permanent, training: Vanguard, cost: 2, kind: stance, abilities: ["passive: give allied parries -1 cost"]}

  # Devotion: mends, wards, and smites from any distance.
  - {name: Smite, type: attack, training: Devotion, cost: 2, school: magical, severity: deep, damage_type: holy}
  - {name: Tithe of Light, type: attack, training: Devotion, cost: 2, school: magical, severity: deep, damage_type: holy, abilities: ["on wound: heal 1"]}
  - {name: Judgement, type: attack, training: Devotion, cost: 3, school: magical, kind: automatic, severity: light, damage_type: holy, abilities: ["on play if wounds > opponent wounds: worsen 1"]}
  - {name: Zealot's Haste, type: attack, training: Devotion, cost: 2, kind: fast, severity: deep, requires: [weapon]}
  - {name: Guided Hand, type: defence, training: Devotion, cost: 1, kind: parry}
  - {name: Providence, type: defence, training: Devotion, cost: 1, kind: dodge}
  - {name: Word of Silence, type: defence, training: Devotion, cost: 2, kind: interrupt}
  - {name: Martyr's Patience, type: defence, training: Devotion, cost: 1, kind: reduce, abilities: ["on play if attack is magical: soften 1"]}
  - {name: Lay On Hands, type: bonus, training: Devotion, cost: 2, abilities: ["on play: heal 2"]}
  - {name: Absolution, type: bonus, training: Devotion, cost: 0, abilities: ["on play: cure all allied conditions, draw 1"]}
  - {name: Blessing of Vigour, type: permanent, training: Devotion, cost: 1, kind: blessing, abilities: ["passive: give self +1 maximum fatigue"]}
  - {name: Blessing of Mercy, type: permanent, training: Devotion, cost: 3, kind: blessing, abilities: ["activate (cost 1): heal 1"]}

  # Duellist: cheap, quick cuts, and an answer to every blade.
  - {name: Quick Thrust, type: attack, training: Duellist, cost: 1, kind: fast, severity: light, requires: [weapon]}
  - {name: Twin Cuts, type: attack, training: Duellist, cost: 2, hits: 2, severity: light, requires: [weapon]}
  - {name: Lunge, type: attack, training: Duellist, cost: 2, kind: fast, severity: deep, requires: [weapon]}
  - {name: Flurry, type: attack, training: Duellist, cost: 3, kind: fast, hits: 3, severity: light, requires: [weapon]}
  - {name: Fleche, type: attack, training: Duellist, cost: 2, severity: deep, reach: any, abilities: ["on play: advance"]}
  - {name: Feint, type: attack, training: Duellist, cost: 0, kind: unparryable, severity: none, abilities: ["on hit: drain 2"]}
  - {name: Turn the Blade, type: defence, training: Duellist, cost: 1, kind: parry, requires: [weapon]}
  - {name: Riposte, type: defence, training: Duellist, cost: 1, kind: parry, requires: [weapon], abilities: ["on stop if adjacent: deal 1"]}
  - {name: Crossed Steel, type: defence, training: Duellist, cost: 2, kind: double parry, requires: [weapon]}
  - {name: Stop Hit, type: defence, training: Duellist, cost: 4, kind: interrupt, abilities: ["on stop: end the assault"]}
  - {name: Press the Advantage, type: bonus, training: Duellist, cost: 1, abilities: [Lasting, "passive: give allied fast attacks +1 severity"]}
  - {name: Dancer's Stance, type: permanent, training: Duellist, cost: 2, kind: stance, abilities: ["on parry: recover 1"]}

  # Shadow: conditions, dodges and dirty tricks.
  - {name: Open a Vein, type: attack, training: Shadow, cost: 2, severity: light, requires: [weapon], abilities: ['on hit: inflict "Bleeding"']}
  - {name: Venom Dart, type: attack, training: Shadow, cost: 2, kind: fast, severity: light, damage_type: poison, reach: any, abilities: ['on wound: inflict "Poisoned"']}
  - {name: From the Blind Side, type: attack, training: Shadow, cost: 2, kind: unparryable, severity: deep, requires: [weapon], abilities: ["on play if count enemy conditions > 0: worsen 1"]}
  - {name: Leg Sweep, type: attack, training: Shadow, cost: 1, kind: unparryable, severity: none, reach: adjacent, abilities: ['on hit: inflict "Prone"']}
  - {name: Coup de Grace, type: attack, training: Shadow, cost: 3, kind: automatic, severity: none, reach: adjacent, abilities: ["on play if opponent near defeat: worsen 1"]}
  - {name: Sidestep, type: defence, training: Shadow, cost: 1, kind: dodge}
  - {name: Tumble, type: defence, training: Shadow, cost: 2, kind: double dodge}
  - {name: Fistful of Sand, type: defence, training: Shadow, cost: 3, kind: interrupt, abilities: ["on stop: discard 1"]}
  - {name: Wet the Blade, type: bonus, training: Shadow, cost: 1, abilities: ["on play: give allied physical attacks +1 severity", 'on wound: inflict "Poisoned"']}
  - {name: Smoke Pellet, type: bonus, training: Shadow, cost: 1, abilities: ["on play: forbid enemy parries until end of play"]}
  - {name: Second Wind, type: bonus, training: Shadow, cost: 0, abilities: ["on play: recover 2"]}
  - {name: Hidden Flask, type: permanent, training: Shadow, cost: 1, kind: item, abilities: ["activate if wounds >= 2: heal 2, remove this card"]}

  # Ranger: strong from afar, and always leaving.
  - {name: Snap Shot, type: attack, training: Ranger, cost: 1, kind: fast, severity: light, requires: [bow], tags: [Arrow]}
  - {name: Broadhead, type: attack, training: Ranger, cost: 2, severity: deep, requires: [bow], tags: [Arrow]}
  - {name: Full Draw, type: attack, training: Ranger, cost: 3, kind: powerful, severity: critical, requires: [bow], tags: [Arrow]}
  - {name: Pinning Shot, type: attack, training: Ranger, cost: 2, severity: light, requires: [bow], tags: [Arrow], abilities: ['on hit: inflict "Snared"']}
  - {name: Rain of Arrows, type: attack, training: Ranger, cost: 3, kind: undodgeable, hits: 2, severity: light, requires: [bow], tags: [Arrow]}
  - {name: Two on the String, type: attack, training: Ranger, cost: 2, hits: 2, severity: light, requires: [bow], tags: [Arrow]}
  - {name: Kick Away, type: attack, training: Ranger, cost: 1, severity: light, reach: adjacent, abilities: ["on play: retreat"]}
  - {name: Spring Back, type: defence, training: Ranger, cost: 2, kind: dodge, abilities: ["on stop: retreat"]}
  - {name: Bow Stave Block, type: defence, training: Ranger, cost: 1, kind: parry, requires: [weapon]}
  - {name: Take Cover, type: defence, training: Ranger, cost: 2, kind: reduce, abilities: ["on play if distant: soften 1"]}
  - {name: Hunter's Mark, type: bonus, training: Ranger, cost: 3, abilities: ['on play: inflict "Marked"']}
  - {name: Deep Quiver, type: permanent, training: Ranger, cost: 2, kind: item, abilities: ['activate if attacking: give allied attacks tagged "Arrow" -1 cost']}
  - {name: Grey Falcon, type: permanent, training: Ranger, cost: 1, kind: companion, abilities: ["activate: draw 1"]}

  # Elementalist: costly spells that need no position and slip past steel.
  - {name: Ember, type: attack, training: Elementalist, cost: 2, school: magical, severity: light, damage_type: fire, abilities: ['on hit: inflict "Burning"']}
  - {name: Fireball, type: attack, training: Elementalist, cost: 4, school: magical, kind: powerful, severity: critical, damage_type: fire}
  - {name: Forked Lightning, type: attack, training: Elementalist, cost: 3, school: magical, kind: fast, severity: deep, damage_type: lightning}
  - {name: Rime Lance, type: attack, training: Elementalist, cost: 2, school: magical, severity: deep, damage_type: frost}
  - {name: Winter's Breath, type: attack, training: Elementalist, cost: 2, school: magical, kind: unparryable, severity: light, damage_type: frost, reach: adjacent, abilities: ['on hit: inflict "Chilled"']}
  - {name: Hailstorm, type: attack, training: Elementalist, cost: 3, school: magical, hits: 2, severity: light, damage_type: frost}
  - {name: Pane of Ice, type: defence, training: Elementalist, cost: 1, kind: parry}
  - {name: Ride the Gust, type: defence, training: Elementalist, cost: 2, kind: double dodge, abilities: ["on stop: retreat"]}
  - {name: Thunderclap, type: defence, training: Elementalist, cost: 2, kind: interrupt}
  - {name: Overchannel, type: bonus, training: Elementalist, cost: 1, abilities: ["on play: give allied magical attacks +1 severity"]}
  - {name: Eye of the Storm, type: bonus, training: Elementalist, cost: 1, abilities: ["on play: give allied magical attacks -1 cost until end of assault"]}
  - {name: Salamander Skin, type: permanent, training: Elementalist, cost: 1, kind: aura, abilities: ['Resistance "fire"', 'Resistance "physical" if near defeat']}
  - {name: Mantle of Cinders, type: permanent, training: Elementalist, cost: 2, kind: aura, abilities: ['when wounded if adjacent: inflict "Burning"']}

  # Necromancy: slow, sure, and paid for in blood.
  - {name: Wither, type: attack, training: Necromancy, cost: 2, school: magical, kind: automatic, severity: light, damage_type: necrotic, abilities: ["on hit: drain 1 from self"]}
  - {name: Weeping Hex, type: attack, training: Necromancy, cost: 2, school: magical, kind: undodgeable, severity: light, damage_type: necrotic, abilities: ['on hit: inflict "Bleeding"']}
  - {name: Leeching Touch, type: attack, training: Necromancy, cost: 3, school: magical, severity: deep, damage_type: necrotic, abilities: ["on wound: heal 1"]}
  - {name: Rot the Memory, type: attack, training: Necromancy, cost: 2, school: magical, severity: light, damage_type: necrotic, abilities: ["on hit: mill 3"]}
  - {name: Soul Rend, type: attack, training: Necromancy, cost: 3, school: magical, kind: unparryable, severity: deep, damage_type: necrotic}
  - {name: Wall of Bones, type: defence, training: Necromancy, cost: 2, kind: double parry}
  - {name: Ghost Step, type: defence, training: Necromancy, cost: 1, kind: dodge}
  - {name: Dead Flesh, type: defence, training: Necromancy, cost: 1, kind: reduce}
  - {name: Blood Price, type: bonus, training: Necromancy, cost: 0, abilities: ["on play: deal 1 to self, recover 4, draw 1"]}
  - {name: Grave Chill, type: bonus, training: Necromancy, cost: 1, abilities: ['on play: inflict "Chilled"']}
  - {name: Whispering Skull, type: permanent, training: Necromancy, cost: 2, kind: companion, abilities: ["activate: drain 1"]}

  # Synergy cards: one to a deck, of both its trainings.
  - {name: Wrath of the Bell, type: attack, training: [Vanguard, Devotion], cost: 3, kind: powerful, severity: critical, damage_type: holy, abilities: ['on hit: inflict "Prone"']}
  - {name: A Thousand Cuts, type: bonus, training: [Duellist, Shadow], cost: 1, abilities: ["on play: give allied physical attacks +1 hits"]}
  - {name: Nightshade Arrow, type: attack, training: [Ranger, Shadow], cost: 2, kind: unparryable, severity: deep, damage_type: poison, requires: [bow], tags: [Arrow], abilities: ['on wound: inflict "Poisoned"']}
  - {name: Funeral Pyre, type: attack, training: [Elementalist, Necromancy], cost: 4, school: magical, kind: automatic, severity: deep, damage_type: fire, abilities: ['on hit: inflict "Burning"']}
