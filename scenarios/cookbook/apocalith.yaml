# How to say ordinary cards in Apocalith. Each card's tag is the kind of thing that it says.
# Every card is invented for this project, and none is balanced.
cards:
  - name: Fork in the Shaft
    type: technology
    tags: [Choices]
    cost: 1
    text: "Choose one: draw 2 cards, or deal 3 damage to an enemy card."
    abilities:
      - "on play: either draw 2 or damage 3 to chosen enemy card"
  - name: Last Rations
    type: technology
    tags: [Choices]
    cost: 0
    text: Gain 2. If you are on alert, gain 4 instead.
    abilities:
      - "on play if alert: gain 4, otherwise gain 2"
  - name: Gambler's Drill
    type: attacker
    tags: [Choices]
    max_charge: 4
    recharge: 1
    min_charge: 2
    text: "Attack: you may discard a card. If you do, this gains 3 charge."
    abilities:
      - "on attack: may discard chosen card, if you do: charge self 3"
  - name: Head Count
    type: technology
    tags: [Choices]
    cost: 2
    text: The opponent loses 1 for each attacker that you control.
    abilities:
      - "on play: drain 1 from opponent for each allied attacker"
  - name: Smelter
    type: defender
    tags: [Costs]
    max_charge: 4
    recharge: 1
    min_charge: 2
    text: "Pay 1 and destroy another of your units: draw 2 cards."
    abilities:
      - "activate (cost 1, sacrifice chosen other allied unit): draw 2"
  - name: Arc Lance
    type: technology
    tags: [Costs]
    cost: 0
    text: "Pay X: deal X damage to an enemy unit."
    abilities:
      - "on play (cost X): damage X to chosen enemy unit"
  - name: Battery Golem
    type: defender
    tags: [Costs]
    max_charge: 6
    recharge: 2
    min_charge: 3
    text: "Remove 2 charge from this: draw a card."
    abilities:
      - "activate (cost: remove 2 charge): draw 1"
  - name: Foreman
    type: defender
    tags: [Costs]
    max_charge: 3
    recharge: 1
    min_charge: 2
    text: Your technologies cost 1 less.
    abilities:
      - "passive: give allied technologies -1 cost"
  - name: Rebate
    type: defender
    tags: [Costs]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: "Construction: your next technology costs 2 less."
    abilities:
      - "on build: give allied technologies -2 cost until your next play"
  - name: Avalanche
    type: technology
    tags: [Costs]
    cost: 6
    text: This costs 1 less for each defender that you control. Destroy an enemy unit.
    abilities:
      - Discount count allied defenders
      - "on play: destroy chosen enemy unit"
  - name: Surveyor
    type: defender
    tags: [Costs]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: Your upgrades cost 1 less.
    abilities:
      - "passive: change upgrade cost by -1"
  - name: Powder Keg
    type: attacker
    tags: [Triggers]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: When this is destroyed, the opponent loses 2.
    abilities:
      - "on death: drain 2 from opponent"
  - name: Carrion Crow
    type: attacker
    tags: [Triggers]
    max_charge: 3
    recharge: 1
    min_charge: 2
    text: Whenever another of your cards is destroyed, gain 1.
    abilities:
      - "on death of other allied card: gain 1"
  - name: Night Watch
    type: defender
    tags: [Triggers]
    max_charge: 5
    recharge: 1
    min_charge: 2
    text: The first time each turn that this intercepts, gain 1.
    abilities:
      - "on intercept the first time each turn: gain 1"
  - name: Blood Pump
    type: attacker
    tags: [Triggers]
    max_charge: 5
    recharge: 1
    min_charge: 3
    text: Whenever this deals damage, gain that much.
    abilities:
      - "on dealing damage: gain that much"
  - name: Glass Wall
    type: defender
    tags: [Triggers]
    max_charge: 6
    recharge: 1
    min_charge: 3
    text: Whenever this is damaged and survives, the opponent loses 1.
    abilities:
      - "on damaged: drain 1 from opponent"
  - name: Idle Tinker
    type: attacker
    tags: [Triggers]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: At the end of your turn, if this did not attack, draw a card.
    abilities:
      - "on turn end if not attacked: draw 1"
  - name: Siren
    type: defender
    tags: [Triggers]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: Once a game, when you go on alert, gain 3.
    abilities:
      - "on alert once a game: gain 3"
  - name: Drill Sergeant
    type: defender
    tags: [Triggers]
    max_charge: 4
    recharge: 1
    min_charge: 2
    text: Whenever you build another attacker, it gains 2 charge.
    abilities:
      - "on build of other allied attacker: charge it 2"
  - name: Wall Breaker
    type: attacker
    tags: [Triggers]
    max_charge: 6
    recharge: 2
    min_charge: 3
    text: Frenzy, if it has destroyed a defender this turn.
    abilities:
      - Frenzy if destroyed a defender
  - name: Chrysalis
    type: attacker
    tags: [Triggers]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: "Survivor: Transformation into Iron Moth."
    abilities:
      - 'on survival if can transform: transform self into "Iron Moth"'
  - name: Sky Hammer
    type: technology
    tags: [Delays and counters]
    cost: 2
    text: At the start of your next turn, deal 3 damage to every enemy card.
    abilities:
      - "on play: damage 3 to all enemy cards at the start of your next turn"
  - name: Slow Fuse
    type: defender
    tags: [Delays and counters]
    max_charge: 3
    recharge: 1
    min_charge: 1
    text: At the start of your turn, put a fuse counter on this. At 3, destroy it and the opponent loses 5.
    abilities:
      - 'on turn start: put 1 "fuse" counter on self, if "fuse" counters >= 3: destroy self, drain 5 from opponent'
  - name: War Banner
    type: defender
    tags: [Lasting changes]
    max_charge: 3
    recharge: 1
    min_charge: 2
    text: Your attackers have +1 maximum charge.
    abilities:
      - "passive: give allied attackers +1 max charge"
  - name: Short Circuit
    type: technology
    tags: [Lasting changes]
    cost: 0
    text: An enemy card does not recharge in its owner's next turn.
    abilities:
      - "on play: forbid chosen enemy card to recharge until end of opponent's next turn"
  - name: Cold Snap
    type: technology
    tags: [Lasting changes]
    cost: 1
    text: An enemy unit cannot attack, intercept or use abilities until your next turn.
    abilities:
      - "on play: freeze chosen enemy unit until your next turn"
  - name: Hunger Serum
    type: technology
    tags: [Lasting changes]
    cost: 0
    text: One of your attackers has Devour for its next attack.
    abilities:
      - "on play: grant Devour to chosen allied attacker until its next attack"
  - name: Jammer
    type: technology
    tags: [Lasting changes]
    cost: 1
    text: An enemy unit loses all abilities.
    abilities:
      - "on play: silence chosen enemy unit"
  - name: Plated Ox
    type: defender
    tags: [Defence]
    max_charge: 5
    recharge: 1
    min_charge: 3
    text: Reduce all damage to this by 1.
    abilities:
      - Armour 1
  - name: Mirror Plate
    type: defender
    tags: [Defence]
    max_charge: 3
    recharge: 1
    min_charge: 3
    text: Prevent the first damage to this each turn.
    abilities:
      - "on each turn start: prevent the next damage to self until end of turn"
  - name: Ghost Hull
    type: attacker
    tags: [Defence]
    max_charge: 4
    recharge: 1
    min_charge: 2
    text: Enemy technologies cannot target this.
    abilities:
      - Protection from technologies
  - name: Decoy
    type: defender
    tags: [Defence]
    max_charge: 4
    recharge: 1
    min_charge: 2
    text: Enemy attackers must attack this.
    abilities:
      - Taunt
  - name: Dust Devil
    type: attacker
    tags: [Attack]
    max_charge: 3
    recharge: 1
    min_charge: 2
    text: This can attack in the turn that it is played.
    abilities:
      - Haste
  - name: Shade
    type: attacker
    tags: [Attack]
    max_charge: 3
    recharge: 1
    min_charge: 2
    text: This cannot be intercepted.
    abilities:
      - Evasion
  - name: Tunneller
    type: attacker
    tags: [Attack]
    max_charge: 4
    recharge: 1
    min_charge: 3
    text: This can attack the extractor even if units are in the way.
    abilities:
      - Infiltration
  - name: Second Shift
    type: technology
    tags: [Attack]
    cost: 1
    text: One of your attackers may attack again this turn.
    abilities:
      - "on play: ready chosen allied attacker"
  - name: Tick
    type: attacker
    tags: [Attack]
    max_charge: 4
    recharge: 1
    min_charge: 1
    text: "Attack: move 1 charge from the target to this."
    abilities:
      - "on attack: siphon 1 from target to self"
  - name: Rag Picker
    type: defender
    tags: [Zones]
    max_charge: 3
    recharge: 1
    min_charge: 2
    text: "Construction: return an attacker from your discards to your hand."
    abilities:
      - "on build: return chosen attacker from discards"
  - name: Gust
    type: technology
    tags: [Zones]
    cost: 2
    text: Return an enemy unit to its owner's hand.
    abilities:
      - "on play: return chosen enemy unit to hand"
  - name: Core Sample
    type: technology
    tags: [Zones]
    cost: 0
    text: Look at the top 3 cards of your deck. Keep one, and put the rest at the bottom.
    abilities:
      - "on play: look at top 3 cards"
  - name: Hijack
    type: technology
    tags: [Zones]
    cost: 3
    text: Take control of an enemy attacker with 3 charge or less.
    abilities:
      - "on play: take control of chosen enemy attacker with 3 or less charge"
  - name: Joyride
    type: technology
    tags: [Zones]
    cost: 2
    text: Take control of an enemy attacker until the end of the turn.
    abilities:
      - "on play: take control of chosen enemy attacker until end of turn"
  - name: Gnat Hive
    type: defender
    tags: [Zones]
    max_charge: 4
    recharge: 1
    min_charge: 3
    text: "Extraction: create a Gnat token with 1 charge."
    abilities:
      - 'on extraction: create "Gnat" with 1'
  - name: Gnat
    type: attacker
    tags: [Zones]
    max_charge: 1
    recharge: 1
    min_charge: 1
    token: true
  - name: Iron Moth
    type: attacker
    tags: [Triggers]
    max_charge: 7
    recharge: 2
    min_charge: 5
    text: Devour.
    abilities:
      - Devour
  - name: Mine Field
    type: defender
    tags: [Triggers]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: When this is destroyed in combat, the attacker loses 2 charge.
    abilities:
      - 'on death if in combat: damage 2 to killer'
  - name: Klaxon
    type: defender
    tags: [Triggers]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: Whenever your extractor is attacked, the attacker loses 1 charge.
    abilities:
      - 'on any attack on allied extractor: damage 1 to the attacker'
  - name: Last Gasp
    type: defender
    tags: [Triggers]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: When this is drained to 0 charge, draw a card.
    abilities:
      - 'on damaged if charge of self = 0: draw 1'
  - name: Site Inspector
    type: defender
    tags: [Triggers]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: Whenever you upgrade your extractor, draw a card.
    abilities:
      - 'on build of allied extractor if level > 1: draw 1'
  - name: Toll Gate
    type: defender
    tags: [Triggers]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: Whenever the opponent extracts, steal 1.
    abilities:
      - 'on opponent''s extraction: steal 1'
  - name: Bunker
    type: defender
    tags: [Defence]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: This loses 1 less charge in combat. It cannot be executed.
    abilities:
      - Armour 1 if in combat
      - Cannot be executed
  - name: Flare Post
    type: defender
    tags: [Defence]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: When this is attacked, you may pay 1 to cancel the attack.
    abilities:
      - 'on attacked (cost 1): forbid target to attack until end of turn'
  - name: Siege Crawler
    type: attacker
    tags: [Attack]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: Defenders with less charge than this cannot intercept it.
    abilities:
      - Cannot be intercepted by defenders with less charge than self
  - name: Rig Splitter
    type: attacker
    tags: [Attack]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: This deals 2 more damage to extractors.
    abilities:
      - Strength 2 against extractors
  - name: Juggernaut
    type: attacker
    tags: [Attack]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: When this destroys a unit in combat, the opponent loses the excess.
    abilities:
      - 'on destruction of unit if in combat: drain charge of self from opponent'
  - name: Lancer
    type: attacker
    tags: [Attack]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: This loses no charge in a combat that it wins.
    abilities:
      - Armour charge of target if in combat and your turn and charge of self > charge of target
  - name: Field Engineer
    type: defender
    tags: [Charge]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: Once a turn, move up to 2 charge from this to another of your units.
    abilities:
      - 'activate: move up to 2 charge from self to chosen other allied unit'
  - name: Polarity Flip
    type: technology
    tags: [Charge]
    cost: 1
    text: Swap the charge of one of your units with an enemy unit's.
    abilities:
      - 'on play: swap charge of chosen allied unit with chosen enemy unit'
  - name: Overload
    type: technology
    tags: [Charge]
    cost: 1
    text: Destroy one of your units, and then an enemy unit with less charge than it had.
    abilities:
      - 'on play: sacrifice chosen allied unit, destroy chosen enemy unit with charge < that much'
  - name: Census
    type: technology
    tags: [Amounts]
    cost: 1
    text: Gain 1 for each of your Drones, up to 3.
    abilities:
      - 'on play: gain lesser of (count allied units called "Drone") and 3'
  - name: Market Crash
    type: technology
    tags: [Amounts]
    cost: 1
    text: The opponent loses half of their reserve, rounded down.
    abilities:
      - 'on play: drain half of reserve of opponent from opponent'
  - name: Orbital Survey
    type: technology
    tags: [Zones]
    cost: 1
    text: Look at the top 3 cards of your deck. Put one in your hand and discard the rest.
    abilities:
      - 'on play: look at top 3 cards and discard the rest'
  - name: Phoenix Shell
    type: attacker
    tags: [Zones]
    max_charge: 6
    recharge: 1
    min_charge: 2
    text: When this is destroyed, return it to your hand.
    abilities:
      - 'on death: bring self back to hand'
  - name: Informant
    type: technology
    tags: [Zones]
    cost: 1
    text: Look at the opponent's hand, and make them discard a unit of your choice.
    abilities:
      - 'on play: discard chosen unit from opponent''s hand'
  - name: Tribute
    type: technology
    tags: [Zones]
    cost: 1
    text: The opponent destroys one of their units.
    abilities:
      - 'on play: opponent sacrifices chosen unit'
  - name: Embargo
    type: technology
    tags: [Lasting changes]
    cost: 1
    text: The opponent cannot play technologies in their next turn.
    abilities:
      - 'on play: ban opponent from playing technologies until your next turn'
  - name: Prefab Kit
    type: technology
    tags: [Amounts]
    cost: 1
    text: Build one of your unbuilt units at once, with its minimum charge from the valley.
    abilities:
      - 'on play: pick chosen allied unbuilt unit, build it with cost of it'
