# Starter cards for Champions, invented for this project. The rulebook publishes none.
cards:
  # The Congregation heals, cleanses, blesses and resurrects.
  - name: Marshal Oriane
    type: champion
    faction: Congregation
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give allied commanded servants +1 strength'
  - name: Abbess Ilse
    type: champion
    faction: Congregation
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give allied servants +1 health'
  - name: Brother Anselm
    type: champion
    faction: Congregation
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give other allied champions +1 health'
  - name: Confessor Maur
    type: champion
    faction: Congregation
    class: mage
    strength: 2
    health: 10
    action_points: 4
    command_points: 6
    abilities:
      - 'on turn start: cleanse allied champions'
      - 'activate (cost 1): heal chosen allied unit'
  - name: Saint Verena
    type: champion
    faction: Congregation
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'on death of allied servant: heal allied champions by 2'
      - 'activate (cost 3): resurrect servant'
  - name: Inquisitor Dorn
    type: champion
    faction: Congregation
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: grant Piercing to allied commanded servants'
  - name: Cantor Emeric
    type: champion
    faction: Congregation
    class: mage
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'on magic: give weakest allied servant +1 strength until end of turn'
  - name: Dame Rosalind
    type: champion
    faction: Congregation
    class: warrior
    strength: 3
    health: 9
    action_points: 2
    command_points: 6
    abilities:
      - 'passive: give allied servants tagged "Knight" +1 health'
  - name: Oracle Sabeth
    type: champion
    faction: Congregation
    class: mage
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - Foresight
      - 'passive: give self -1 magic cost'
  - name: Warden Tobiah
    type: champion
    faction: Congregation
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 7
    abilities:
      - 'on death: give allied servants +1 strength'
  - name: Templar
    type: servant
    faction: Congregation
    strength: 5
    health: 3
    command_cost: 2
    tags: [Knight]
  - name: Banner Knight
    type: servant
    faction: Congregation
    strength: 3
    health: 3
    command_cost: 2
    tags: [Knight]
    abilities:
      - 'passive: give other allied servants +1 strength'
  - name: Zealot
    type: servant
    faction: Congregation
    strength: 5
    health: 2
    command_cost: 1
    abilities:
      - 'on death: give chosen allied servant +1 strength'
  - name: Field Chaplain
    type: servant
    faction: Congregation
    strength: 5
    health: 3
    command_cost: 2
    abilities:
      - 'on hit: heal weakest allied champion by 2'
  - name: Shield Paladin
    type: servant
    faction: Congregation
    strength: 5
    health: 3
    command_cost: 3
    tags: [Knight]
    abilities:
      - Guard
      - 'on block: damage 1 to it'
  - name: Dawn Seraph
    type: servant
    faction: Congregation
    strength: 6
    health: 3
    command_cost: 3
    abilities:
      - 'on arrival: cleanse allied units'
  - name: Martyr of the Gate
    type: servant
    faction: Congregation
    strength: 4
    health: 1
    command_cost: 2
    abilities:
      - Indestructible if count allied champions = 1
  - name: Almoner
    type: servant
    faction: Congregation
    strength: 3
    health: 3
    command_cost: 1
    abilities:
      - 'on arrival: draw 1'
  - name: Second Dawn
    type: spell
    faction: Congregation
    cost: 3
    abilities:
      - 'on cast: resurrect servant'
  - name: Laying On of Hands
    type: spell
    faction: Congregation
    cost: 1
    abilities:
      - 'on cast: heal chosen allied unit, cleanse it, give it +2 health until end of turn'
  - name: Smite
    type: spell
    faction: Congregation
    cost: 2
    abilities:
      - 'on cast: damage 2 to chosen enemy unit, heal caster by 2'
  - name: Blessing of Valour
    type: enchantment
    faction: Congregation
    cost: 2
    duration: 2
    abilities:
      - 'passive: give bearer +2 strength'
  - name: Battle Hymn
    type: enchantment
    faction: Congregation
    cost: 2
    duration: 2
    abilities:
      - 'passive: give allied servants +1 strength'
  - name: Vow of Peace
    type: curse
    faction: Congregation
    cost: 1
    duration: 2
    abilities:
      - Pacified
  - name: Miracle
    type: spell
    faction: Congregation
    cost: 4
    arcane: true
    abilities:
      - 'on cast: resurrect champion'
  - name: Absolution
    type: spell
    faction: Congregation
    cost: 1
    abilities:
      - 'on cast: purge curses, draw 1'
  - name: Sanctuary
    type: enchantment
    faction: Congregation
    cost: 2
    duration: 1
    abilities:
      - Indestructible
  - name: Pilgrim's Mail
    type: item
    faction: Congregation
    cost: 1
    slot: armor
    health: 2
    abilities:
      - Regenerating

  # The Overlords wield the elements and artifacts, and can destroy even the indestructible.
  - name: Pyrarch Zahl
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 4
    command_points: 6
    abilities:
      - 'on magic: damage 1 to weakest enemy champion'
  - name: Tidecaller Nym
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'on turn start if cards in hand < 4: draw 1'
  - name: Stormlord Kael
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give allied commanded servants tagged "Elemental" +1 strength'
  - name: Geomancer Orrum
    type: champion
    faction: Overlords
    class: mage
    strength: 3
    health: 8
    action_points: 3
    command_points: 5
    abilities:
      - Warded
  - name: Archivist Thule
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 4
    command_points: 6
    abilities:
      - 'passive: give self -2 item cost'
      - 'activate (cost 2): recover spell'
  - name: Spellblade Irix
    type: champion
    faction: Overlords
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'on attack: damage 1 to it'
  - name: Voidspeaker Essa
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 4
    command_points: 6
    abilities:
      - 'passive: grant Annihilating to allied units'
      - 'activate (cost 4): annihilate chosen enemy servant'
  - name: Rimequeen Halla
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'on attack: drain 1 action point from enemy champions'
  - name: Planeswarden Jorr
    type: champion
    faction: Overlords
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 7
    abilities:
      - 'passive: give allied mage champions +1 health'
  - name: Chronarch Vael
    type: champion
    faction: Overlords
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'on turn start if priority: restore 1 action point to allied champions'
  - name: Flame Elemental
    type: servant
    faction: Overlords
    strength: 5
    health: 2
    command_cost: 2
    tags: [Elemental]
    abilities:
      - 'on death: damage 1 to random enemy champion'
  - name: Granite Colossus
    type: servant
    faction: Overlords
    strength: 5
    health: 3
    command_cost: 3
    tags: [Elemental]
  - name: Gale Djinn
    type: servant
    faction: Overlords
    strength: 4
    health: 2
    command_cost: 2
    tags: [Elemental]
    abilities:
      - Unblockable
  - name: Tide Serpent
    type: servant
    faction: Overlords
    strength: 5
    health: 2
    command_cost: 2
    tags: [Elemental]
    abilities:
      - 'on arrival: draw 1'
  - name: Plane Adept
    type: servant
    faction: Overlords
    strength: 4
    health: 2
    command_cost: 1
    abilities:
      - 'on arrival: restore 2 action points to commander'
  - name: Void Horror
    type: servant
    faction: Overlords
    strength: 6
    health: 2
    command_cost: 3
    tags: [Elemental]
    abilities:
      - Annihilating
  - name: Runic Sentinel
    type: servant
    faction: Overlords
    strength: 3
    health: 3
    command_cost: 3
    abilities:
      - Indestructible
      - Guard
  - name: Fireball
    type: spell
    faction: Overlords
    cost: 2
    abilities:
      - 'on cast: damage 3 to chosen enemy unit'
  - name: Spark
    type: spell
    faction: Overlords
    cost: 2
    abilities:
      - 'on cast: damage 1 to chosen enemy unit, draw 1'
  - name: Chain Lightning
    type: spell
    faction: Overlords
    cost: 3
    abilities:
      - 'on cast: damage 1 to enemy units'
  - name: Unmake
    type: spell
    faction: Overlords
    cost: 3
    arcane: true
    abilities:
      - 'on cast: annihilate chosen enemy servant, draw 1'
  - name: Frostbite
    type: curse
    faction: Overlords
    cost: 1
    duration: 2
    abilities:
      - 'passive: give bearer -2 strength'
  - name: Unravel
    type: spell
    faction: Overlords
    cost: 1
    abilities:
      - 'on cast: dispel chosen enemy unit, disarm it'
  - name: Mana Storm
    type: spell
    faction: Overlords
    cost: 2
    abilities:
      - 'on cast: drain 2 action points from enemy champions'
  - name: Mantle of Embers
    type: enchantment
    faction: Overlords
    cost: 1
    duration: 3
    abilities:
      - 'passive: give bearer +1 strength'
      - Piercing
  - name: Staff of Ending
    type: item
    faction: Overlords
    cost: 1
    slot: twohanded
    artifact: true
    abilities:
      - Annihilating
      - 'activate (cost 2): damage 3 to chosen enemy unit'
  - name: Orb of Planes
    type: item
    faction: Overlords
    cost: 1
    slot: special
    artifact: true
    abilities:
      - 'on turn start: restore 1 action point to bearer'
  - name: Crown of Storms
    type: item
    faction: Overlords
    cost: 1
    slot: special
    artifact: true
    abilities:
      - 'passive: give bearer -1 magic cost'

  # The Pot of Shambles sacrifices its servants, and summons demons with their blood.
  - name: Mother Gristle
    type: champion
    faction: Pot of Shambles
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'on sacrifice: draw 1'
  - name: Butcher Krag
    type: champion
    faction: Pot of Shambles
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'passive: give allied servants tagged "Demon" +1 strength'
  - name: Hexer Vosk
    type: champion
    faction: Pot of Shambles
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'on death of allied servant: damage 1 to random enemy champion'
  - name: The Ladle Witch
    type: champion
    faction: Pot of Shambles
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'on turn start: gain 1 "Blood"'
      - 'activate (cost 2): spend 3 "Blood", summon "Pit Fiend"'
  - name: Flayed King
    type: champion
    faction: Pot of Shambles
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'passive if self is wounded: give self +1 strength'
  - name: Bonecaller Ysh
    type: champion
    faction: Pot of Shambles
    class: mage
    strength: 2
    health: 10
    action_points: 4
    command_points: 7
    abilities:
      - 'on sacrifice: summon "Imp"'
  - name: Ravager Ulm
    type: champion
    faction: Pot of Shambles
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'on death of enemy servant: gain 1 "Blood", heal self by 2'
  - name: Plague Piper
    type: champion
    faction: Pot of Shambles
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: grant Festering to enemy cursed units'
      - 'passive: give self +1 health'
  - name: Madcap Jezz
    type: champion
    faction: Pot of Shambles
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'on turn start: give random allied servant +2 strength until end of turn'
  - name: Cauldron Warden
    type: champion
    faction: Pot of Shambles
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'passive: give allied servants tagged "Cultist" +1 strength'
  - name: Willing Victim
    type: servant
    faction: Pot of Shambles
    strength: 4
    health: 2
    command_cost: 1
    tags: [Cultist]
    abilities:
      - 'on death: gain 2 "Blood", draw 1'
  - name: Knife Cultist
    type: servant
    faction: Pot of Shambles
    strength: 4
    health: 2
    command_cost: 1
    tags: [Cultist]
    abilities:
      - 'on death: gain 1 "Blood"'
  - name: Bloodletter
    type: servant
    faction: Pot of Shambles
    strength: 5
    health: 3
    command_cost: 2
    tags: [Cultist]
    abilities:
      - 'on hit: gain 1 "Blood"'
  - name: Gore Hound
    type: servant
    faction: Pot of Shambles
    strength: 5
    health: 3
    command_cost: 2
    tags: [Demon]
    abilities:
      - 'on kill: give self +1 strength'
  - name: Chained Horror
    type: servant
    faction: Pot of Shambles
    strength: 5
    health: 3
    command_cost: 3
    tags: [Demon]
    abilities:
      - 'on arrival: damage 1 to commander'
  - name: Brood Hag
    type: servant
    faction: Pot of Shambles
    strength: 4
    health: 4
    command_cost: 2
    tags: [Cultist]
    abilities:
      - 'on death: summon "Imp"'
  - name: Imp
    type: servant
    faction: Pot of Shambles
    strength: 4
    health: 1
    command_cost: 1
    tags: [Demon]
    abilities:
      - Conjured
  - name: Pit Fiend
    type: servant
    faction: Pot of Shambles
    strength: 6
    health: 4
    command_cost: 3
    tags: [Demon]
    abilities:
      - Conjured
      - Piercing
  - name: Lord of the Pot
    type: servant
    faction: Pot of Shambles
    strength: 8
    health: 6
    command_cost: 4
    tags: [Demon]
    abilities:
      - Conjured
      - Piercing
      - Warded
  - name: Rite of the Pit
    type: spell
    faction: Pot of Shambles
    cost: 3
    abilities:
      - 'on cast: sacrifice chosen allied servant, summon "Pit Fiend"'
  - name: Blood Calls to Blood
    type: spell
    faction: Pot of Shambles
    cost: 1
    abilities:
      - 'on cast: spend 3 "Blood", summon "Pit Fiend"'
  - name: The Pot Boils Over
    type: spell
    faction: Pot of Shambles
    cost: 3
    arcane: true
    abilities:
      - 'on cast: sacrifice chosen allied servant, summon "Lord of the Pot"'
  - name: Hurl the Faithful
    type: spell
    faction: Pot of Shambles
    cost: 1
    abilities:
      - 'on cast: sacrifice chosen allied servant, damage strength of it + 1 to chosen enemy unit'
  - name: Open Wounds
    type: curse
    faction: Pot of Shambles
    cost: 1
    duration: 3
    abilities:
      - Festering
      - 'passive: give bearer -2 health'
  - name: Wasting Fever
    type: curse
    faction: Pot of Shambles
    cost: 2
    duration: 2
    abilities:
      - 'passive: give enemy servants -1 strength'
  - name: Gibbering Madness
    type: spell
    faction: Pot of Shambles
    cost: 2
    abilities:
      - 'on cast: opponent discards 2'
  - name: Blood Frenzy
    type: enchantment
    faction: Pot of Shambles
    cost: 1
    duration: 3
    abilities:
      - 'passive: give bearer +2 strength'
      - 'on death: gain 2 "Blood"'
  - name: Ritual Cleaver
    type: item
    faction: Pot of Shambles
    cost: 1
    slot: mainhand
    strength: 1
    abilities:
      - 'activate: sacrifice chosen allied servant, gain 3 "Blood"'

  # The Technets' Nucleus casts no magic: its machines carry items, and its research can win.
  - name: Director Quill
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give allied equipped servants +1 strength'
  - name: Engineer Pax
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: grant Carrier to allied servants'
  - name: Doctor Isotope
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 4
    command_points: 6
    abilities:
      - 'on turn start: gain 1 "Research"'
      - 'activate (cost 2): gain 2 "Research"'
  - name: Quartermaster Bex
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give allied champions -1 item cost'
  - name: Overseer Nine
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 7
    abilities:
      - 'passive: give allied commanded servants tagged "Machine" +2 health'
  - name: Spymaster Lens
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 11
    action_points: 3
    command_points: 6
    abilities:
      - Foresight
      - 'passive: grant Warded to allied commanded servants'
  - name: Ironclad Mora
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 3
    health: 9
    action_points: 2
    command_points: 6
    abilities:
      - 'passive if self is equipped: give self +1 health'
  - name: Gunner Tycho
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'on death of enemy servant: restore 1 action point to self'
      - 'activate (cost 2): damage 2 to chosen enemy unit'
  - name: Salvager Rusk
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    abilities:
      - 'on death of allied servant: recover item'
  - name: Fabricator Omm
    type: champion
    faction: Technets' Nucleus
    class: warrior
    strength: 2
    health: 10
    action_points: 3
    command_points: 8
    abilities:
      - 'on turn start if count allied servants < 2: summon "Scrap Drone"'
  - name: Assault Frame
    type: servant
    faction: Technets' Nucleus
    strength: 5
    health: 3
    command_cost: 2
    tags: [Machine]
    abilities:
      - Carrier
  - name: Rail Walker
    type: servant
    faction: Technets' Nucleus
    strength: 5
    health: 2
    command_cost: 2
    tags: [Machine]
    abilities:
      - Piercing
      - Carrier
  - name: Survey Drone
    type: servant
    faction: Technets' Nucleus
    strength: 5
    health: 3
    command_cost: 1
    tags: [Machine]
    abilities:
      - 'on hit: gain 1 "Research"'
  - name: Siege Engine
    type: servant
    faction: Technets' Nucleus
    strength: 6
    health: 4
    command_cost: 3
    tags: [Machine]
  - name: Lab Technician
    type: servant
    faction: Technets' Nucleus
    strength: 4
    health: 3
    command_cost: 2
    abilities:
      - 'on arrival: draw 1, gain 1 "Research"'
  - name: Volatile Core
    type: servant
    faction: Technets' Nucleus
    strength: 4
    health: 2
    command_cost: 2
    tags: [Machine]
    abilities:
      - 'on death: damage 2 to chosen enemy unit'
  - name: Adamant Hull
    type: servant
    faction: Technets' Nucleus
    strength: 3
    health: 3
    command_cost: 3
    tags: [Machine]
    abilities:
      - Indestructible
      - Carrier
  - name: Scrap Drone
    type: servant
    faction: Technets' Nucleus
    strength: 3
    health: 1
    command_cost: 1
    tags: [Machine]
    abilities:
      - Conjured
  - name: Arc Blade
    type: item
    faction: Technets' Nucleus
    cost: 1
    slot: mainhand
    strength: 1
    abilities:
      - Portable
  - name: Atom Cannon
    type: item
    faction: Technets' Nucleus
    cost: 3
    slot: twohanded
    strength: 2
    abilities:
      - Annihilating
  - name: Deflector
    type: item
    faction: Technets' Nucleus
    cost: 1
    slot: offhand
    health: 2
    abilities:
      - Portable
      - Warded
  - name: Powered Plate
    type: item
    faction: Technets' Nucleus
    cost: 2
    slot: armor
    health: 3
  - name: Targeting Array
    type: item
    faction: Technets' Nucleus
    cost: 1
    slot: special
    abilities:
      - 'on attack: damage 1 to it'
  - name: Fission Pile
    type: item
    faction: Technets' Nucleus
    cost: 1
    slot: special
    abilities:
      - 'on turn start: gain 1 "Research"'
      - 'on turn start if counters "Research" >= 13: win'
  - name: Command Uplink
    type: item
    faction: Technets' Nucleus
    cost: 2
    slot: special
    artifact: true
    abilities:
      - 'passive: give allied commanded servants +1 strength'
      - 'passive: give bearer +2 command points'
  - name: Stasis Net
    type: item
    faction: Technets' Nucleus
    cost: 1
    slot: special
    abilities:
      - 'activate (cost 1): tap chosen enemy servant'
  - name: Overclocker
    type: item
    faction: Technets' Nucleus
    cost: 1
    slot: special
    abilities:
      - 'on kill: untap bearer'

  # Sellswords and plain gear, open to every champion.
  - name: Sellsword
    type: servant
    strength: 5
    health: 2
    command_cost: 2
  - name: Pikeman
    type: servant
    strength: 4
    health: 3
    command_cost: 2
    abilities:
      - Piercing
  - name: Boiled Leather
    type: item
    cost: 1
    slot: armor
    health: 2
  - name: Longsword
    type: item
    cost: 2
    slot: mainhand
    strength: 1
  - name: Scout's Map
    type: item
    cost: 0
    slot: special
    abilities:
      - 'on equip: draw 1'
  - name: Captain Nobody
    type: champion
    class: warrior
    strength: 2
    health: 12
    action_points: 3
    command_points: 6
    abilities:
      - 'passive: give allied servants named "Sellsword" +1 strength'
