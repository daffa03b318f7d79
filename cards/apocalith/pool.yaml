# Apocalith's starter pool. Every card is invented for this project.
cards:
  # Rustborn: raiders who strike first
  - name: Iron Mole
    type: attacker
    faction: Rustborn
    tags: [Machine]
    max_charge: 4
    recharge: 2
    min_charge: 3
  - name: Scrap Hound
    type: attacker
    faction: Rustborn
    tags: [Machine]
    max_charge: 3
    recharge: 1
    min_charge: 1
  - name: Rivet Raider
    type: attacker
    faction: Rustborn
    tags: [Raider]
    max_charge: 4
    recharge: 1
    min_charge: 2
    abilities:
      - 'on attack: drain 1 from opponent'
  - name: Cinder Biker
    type: attacker
    faction: Rustborn
    tags: [Raider]
    max_charge: 5
    recharge: 2
    min_charge: 3
    abilities:
      - Frenzy if destroyed a card
  - name: Slag Eater
    type: attacker
    faction: Rustborn
    tags: [Beast]
    max_charge: 5
    recharge: 1
    min_charge: 3
    abilities:
      - Devour
  - name: Gate Breaker
    type: attacker
    faction: Rustborn
    tags: [Raider]
    max_charge: 4
    recharge: 2
    min_charge: 3
    abilities:
      - Execution if charge of target <= 4
  - name: Last-Ditch Zealot
    type: attacker
    faction: Rustborn
    tags: [Raider]
    max_charge: 4
    recharge: 1
    min_charge: 3
    abilities:
      - 'on attack if alert: drain 2 from opponent'
  - name: Wreck Looter
    type: attacker
    faction: Rustborn
    tags: [Raider]
    max_charge: 4
    recharge: 2
    min_charge: 2
    abilities:
      - 'on destruction: gain 2'
  - name: Fuse Runner
    type: attacker
    faction: Rustborn
    tags: [Raider]
    max_charge: 3
    recharge: 1
    min_charge: 2
    abilities:
      - 'on build: damage 2 to chosen enemy unit'
  - name: Buzzsaw Brute
    type: attacker
    faction: Rustborn
    tags: [Machine]
    max_charge: 6
    recharge: 2
    min_charge: 4
    abilities:
      - 'on attack: damage 1 to target'
  - name: Tyre Wall
    type: defender
    faction: Rustborn
    tags: [Barricade]
    max_charge: 4
    recharge: 1
    min_charge: 1
    abilities:
      - 'on build: charge self 3'
  - name: Spiked Wagon
    type: defender
    faction: Rustborn
    tags: [Barricade]
    max_charge: 5
    recharge: 1
    min_charge: 1
    abilities:
      - 'on survival: damage 1 to target'
  - name: Molotov Volley
    type: technology
    faction: Rustborn
    cost: 1
    abilities:
      - 'on play: damage 3 to chosen enemy unit'
  - name: Pipeline Raid
    type: technology
    faction: Rustborn
    cost: 2
    abilities:
      - 'on play: drain 2 from opponent'
  - name: Nitro Boost
    type: technology
    faction: Rustborn
    cost: 0
    abilities:
      - 'on play: charge all allied attackers 1, draw 1'
  - name: Scorched Earth
    type: technology
    faction: Rustborn
    cost: 0
    abilities:
      - 'on play: drain 3 from each player'

  # Bastion: walls that charge a toll
  - name: Basalt Sentry
    type: defender
    faction: Bastion
    tags: [Stone]
    max_charge: 6
    recharge: 2
    min_charge: 3
    abilities:
      - 'on build: charge self 2'
  - name: Toll Gate
    type: defender
    faction: Bastion
    tags: [Stone]
    max_charge: 5
    recharge: 1
    min_charge: 1
    abilities:
      - 'on sighting enemy attacker: gain 1'
  - name: Watchtower
    type: defender
    faction: Bastion
    tags: [Stone]
    max_charge: 5
    recharge: 1
    min_charge: 1
    abilities:
      - 'on build: draw 1'
      - 'on sighting enemy technology: charge self 1'
  - name: Thorn Rampart
    type: defender
    faction: Bastion
    tags: [Stone]
    max_charge: 6
    recharge: 2
    min_charge: 3
    abilities:
      - 'on survival: drain 1 from opponent'
  - name: Granite Colossus
    type: defender
    faction: Bastion
    tags: [Stone]
    max_charge: 8
    recharge: 2
    min_charge: 4
    abilities:
      - 'on build: charge self 3'
  - name: Tithe Obelisk
    type: defender
    faction: Bastion
    tags: [Stone]
    max_charge: 4
    recharge: 1
    min_charge: 3
    abilities:
      - 'on extraction: drain 1 from opponent'
  - name: Field Mason
    type: defender
    faction: Bastion
    tags: [Crew]
    max_charge: 4
    recharge: 1
    min_charge: 1
    abilities:
      - 'activate: charge chosen other allied unit 1'
  - name: Bastion Lancer
    type: attacker
    faction: Bastion
    tags: [Crew]
    max_charge: 5
    recharge: 2
    min_charge: 2
  - name: Quarry Cannon
    type: attacker
    faction: Bastion
    tags: [Machine]
    max_charge: 7
    recharge: 2
    min_charge: 3
    abilities:
      - 'on destruction: drain 1 from opponent'
  - name: Pike Warden
    type: attacker
    faction: Bastion
    tags: [Crew]
    max_charge: 4
    recharge: 1
    min_charge: 2
    abilities:
      - 'on survival: charge self 1'
  - name: Siege Tax
    type: technology
    faction: Bastion
    cost: 1
    abilities:
      - 'on play: drain count allied active defenders from opponent'
  - name: Rockfall
    type: technology
    faction: Bastion
    cost: 1
    abilities:
      - 'on play: damage 4 to strongest enemy attacker'
  - name: Reinforce
    type: technology
    faction: Bastion
    cost: 0
    abilities:
      - 'on play: charge all allied defenders 2'
  - name: Deep Survey
    type: technology
    faction: Bastion
    cost: 0
    abilities:
      - 'on play: upgrade extractor'

  # Swarm: drones in numbers
  - name: Spark Drone
    type: attacker
    faction: Swarm
    tags: [Machine]
    max_charge: 3
    recharge: 1
    min_charge: 1
  - name: Brood Drone
    type: attacker
    faction: Swarm
    tags: [Machine]
    max_charge: 3
    recharge: 1
    min_charge: 1
    abilities:
      - 'on extraction: clone'
  - name: Shield Drone
    type: defender
    faction: Swarm
    tags: [Machine]
    max_charge: 5
    recharge: 2
    min_charge: 1
    abilities:
      - 'on build: charge self 4'
  - name: Leech Drone
    type: attacker
    faction: Swarm
    tags: [Machine]
    max_charge: 3
    recharge: 2
    min_charge: 2
    abilities:
      - 'on destruction if companion "Drone": steal 1 from opponent'
  - name: Razor Drone
    type: attacker
    faction: Swarm
    tags: [Machine]
    max_charge: 4
    recharge: 2
    min_charge: 3
    abilities:
      - Frenzy if dealt damage
  - name: Hive Gunner
    type: attacker
    faction: Swarm
    tags: [Crew]
    max_charge: 4
    recharge: 2
    min_charge: 3
    abilities:
      - 'on build: damage 2 to chosen enemy unit'
      - 'activate (cost 2) if companion "Drone": damage 2 to chosen enemy unit'
  - name: Hive Matriarch
    type: attacker
    faction: Swarm
    tags: [Beast]
    max_charge: 6
    recharge: 2
    min_charge: 3
    abilities:
      - 'on destruction: create "Spark Drone"'
  - name: Assembly Nest
    type: defender
    faction: Swarm
    tags: [Machine]
    max_charge: 5
    recharge: 1
    min_charge: 2
    abilities:
      - 'on build: create "Spark Drone"'
  - name: Relay Mast
    type: defender
    faction: Swarm
    tags: [Machine]
    max_charge: 4
    recharge: 1
    min_charge: 1
    abilities:
      - 'on sighting allied unit tagged "Machine": gain 1'
  - name: Hive Shepherd
    type: attacker
    faction: Swarm
    tags: [Crew]
    max_charge: 5
    recharge: 2
    min_charge: 2
    abilities:
      - 'on build if companion "Drone": draw 2'
  - name: Homing Signal
    type: technology
    faction: Swarm
    cost: 0
    abilities:
      - 'on play: search attacker tagged "Machine", gain 1'
  - name: Swarm Strike
    type: technology
    faction: Swarm
    cost: 2
    abilities:
      - 'on play: damage count allied units tagged "Machine" to chosen enemy card'
  - name: Static Cloud
    type: technology
    faction: Swarm
    cost: 0
    abilities:
      - 'on play: damage 1 to all enemy cards'

  # Veil: crystals and mystics
  - name: Crystal Larva
    type: attacker
    faction: Veil
    tags: [Crystal]
    max_charge: 3
    recharge: 2
    min_charge: 1
    abilities:
      - Transformation "Prism Stalker"
  - name: Dormant Shell
    type: defender
    faction: Veil
    tags: [Crystal]
    max_charge: 5
    recharge: 2
    min_charge: 1
    abilities:
      - Transformation "Siege Titan" if energised
  - name: Veil Catalyst
    type: defender
    faction: Veil
    tags: [Crystal]
    max_charge: 4
    recharge: 1
    min_charge: 1
    abilities:
      - Transformation
      - 'on build: draw 1'
  - name: Prism Stalker
    type: attacker
    faction: Veil
    tags: [Crystal]
    max_charge: 5
    recharge: 2
    min_charge: 4
    abilities:
      - Transformation
  - name: Siege Titan
    type: attacker
    faction: Veil
    tags: [Machine]
    max_charge: 8
    recharge: 2
    min_charge: 6
    abilities:
      - Devour
  - name: Shard Thief
    type: attacker
    faction: Veil
    tags: [Mystic]
    max_charge: 4
    recharge: 2
    min_charge: 2
    abilities:
      - 'on survival if alert: steal 1 from opponent'
  - name: Veil Assassin
    type: attacker
    faction: Veil
    tags: [Mystic]
    max_charge: 4
    recharge: 2
    min_charge: 3
    abilities:
      - Execution (cost 1) if energised
  - name: Glass Maw
    type: attacker
    faction: Veil
    tags: [Beast]
    max_charge: 4
    recharge: 2
    min_charge: 2
    abilities:
      - Devour
  - name: Dust Oracle
    type: defender
    faction: Veil
    tags: [Mystic]
    max_charge: 4
    recharge: 1
    min_charge: 2
    abilities:
      - 'on sighting allied technology: damage 2 to strongest enemy attacker'
  - name: Mirror Adept
    type: attacker
    faction: Veil
    tags: [Mystic]
    max_charge: 4
    recharge: 2
    min_charge: 2
    abilities:
      - 'on build (cost 1): search technology'
  - name: Siphon
    type: technology
    faction: Veil
    cost: 0
    abilities:
      - 'on play: steal 1 from opponent, draw 1'
  - name: Shatter
    type: technology
    faction: Veil
    cost: 3
    abilities:
      - 'on play: destroy chosen enemy unit'
  - name: Mind Fog
    type: technology
    faction: Veil
    cost: 1
    abilities:
      - 'on play: discard 1 from opponent, draw 1'

  # Of no faction
  - name: Valley Nomad
    type: attacker
    tags: [Crew]
    max_charge: 4
    recharge: 1
    min_charge: 2
    abilities:
      - 'on build: draw 1'
  - name: Dune Strider
    type: attacker
    tags: [Beast]
    max_charge: 6
    recharge: 1
    min_charge: 3
  - name: Drought Herald
    type: attacker
    tags: [Mystic]
    max_charge: 5
    recharge: 2
    min_charge: 2
    abilities:
      - 'on attack if valley < 20: drain 2 from opponent'
  - name: Sandbag Line
    type: defender
    tags: [Barricade]
    max_charge: 4
    recharge: 2
    min_charge: 1
    abilities:
      - 'on build: charge self 3'
  - name: Prospector's Map
    type: technology
    cost: 1
    abilities:
      - 'on play: draw 2'
  - name: Emergency Cache
    type: technology
    cost: 0
    abilities:
      - 'on play: gain 1'
      - 'on play if alert: gain 2'
  - name: Salvage Claw
    type: technology
    cost: 0
    abilities:
      - 'on play: destroy chosen enemy inactive unit'

  # Extractors
  - name: Hand Drill
    type: extractor
    tags: [Rig]
    power: 4
    max_charge: 4
    recharge: 2
    min_charge: 2
  - name: Steam Derrick
    type: extractor
    tags: [Rig]
    power: 5
    max_charge: 5
    recharge: 2
    min_charge: 2
    abilities:
      - 'on build: draw 1'
  - name: Core Borer
    type: extractor
    tags: [Rig]
    power: 6
    max_charge: 6
    recharge: 2
    min_charge: 2
    abilities:
      - 'on extraction: draw 1'
  - name: Blast Rig
    type: extractor
    faction: Rustborn
    tags: [Rig]
    power: 5
    max_charge: 4
    recharge: 2
    min_charge: 2
    abilities:
      - 'on extraction: charge weakest allied attacker 1'
  - name: Fortress Mine
    type: extractor
    faction: Bastion
    tags: [Rig]
    power: 6
    max_charge: 8
    recharge: 2
    min_charge: 2
    abilities:
      - 'on extraction: drain 1 from opponent'
  - name: Hive Foundry
    type: extractor
    faction: Swarm
    tags: [Rig]
    power: 6
    max_charge: 6
    recharge: 2
    min_charge: 2
    abilities:
      - 'activate: create "Spark Drone"'
  - name: Rift Well
    type: extractor
    faction: Veil
    tags: [Rig]
    power: 6
    max_charge: 6
    recharge: 2
    min_charge: 2
    abilities:
      - 'on extraction: drain 1 from opponent'

  # Commanders
  - name: Warlord Kessa
    type: commander
    faction: Rustborn
    abilities:
      - 'activate (cost 1) if alert: charge strongest allied attacker 2'
  - name: Castellan Orm
    type: commander
    faction: Bastion
    abilities:
      - 'activate (cost 2) if energised: drain 1 from opponent'
      - 'activate (cost 2) if hand = 0: draw 1'
  - name: The Hive Mind
    type: commander
    faction: Swarm
    abilities:
      - 'activate (cost 2) if companion "Drone": draw 1'
  - name: Dr. Vex
    type: commander
    faction: Veil
    abilities:
      - 'on sighting allied technology (cost 1): draw 1'
  - name: Mara the Trader
    type: commander
    abilities:
      - 'activate if alert: gain 1'
      - 'activate (cost 2): draw 1'
