# How to say ordinary cards in Deus Impetus. Each card's tag is the kind of thing that it says.
# Every card is invented for this project, and none is balanced.
cards:
  - name: Second Breath
    type: bonus
    tags: [Choices]
    cost: 1
    text: "Choose one: heal 1, or remove one of your conditions."
    abilities:
      - "on play: either heal 1 or cure chosen allied condition"
  - name: Reckless Swing
    type: attack
    tags: [Choices]
    cost: 2
    severity: light
    text: "You may suffer a light wound. If you do, this attack wounds 2 steps deeper."
    abilities:
      - "on play: may deal 1 to self, if you do: worsen 2"
  - name: Read the Ground
    type: bonus
    tags: [Choices]
    cost: 0
    text: "If you are adjacent, the opponent loses 2 fatigue. Otherwise, advance."
    abilities:
      - "on play if adjacent: drain 2, otherwise advance"
  - name: Steady Breathing
    type: permanent
    tags: [Limits]
    cost: 1
    kind: stance
    text: "Once each assault, when you stop an attack, recover 1 fatigue."
    abilities:
      - "on stop once an assault: recover 1"
  - name: Saint's Tear
    type: permanent
    tags: [Limits]
    cost: 1
    kind: item
    text: "Once a duel, when you are wounded, you may heal 2."
    abilities:
      - "when wounded once a game: may heal 2"
  - name: Whetstone
    type: permanent
    tags: [Costs]
    cost: 1
    kind: item
    text: "Use, and discard a card: your attacks in this play wound a step deeper."
    abilities:
      - "activate (cost: discard 1): give allied attacks +1 severity"
  - name: Follow Through
    type: attack
    tags: [Costs]
    cost: 1
    severity: light
    text: "If it hits, you may pay 2 fatigue to deal a deep wound."
    abilities:
      - "on hit (cost 2): deal 2"
  - name: Burnt Offering
    type: permanent
    tags: [Costs]
    cost: 1
    kind: rite
    text: "Use, and sacrifice another permanent: heal 3."
    abilities:
      - "activate (cost: sacrifice chosen other permanent): heal 3"
  - name: Storm in a Jar
    type: permanent
    tags: [Costs]
    cost: 2
    kind: item
    text: "Pay X fatigue and discard this: deal a lightning wound of X."
    abilities:
      - 'activate (cost X, remove this card): deal X "lightning"'
  - name: Headlong Charge
    type: attack
    tags: [Counting]
    cost: 2
    severity: light
    reach: any
    text: "Advance. This attack wounds a step deeper for each step that you have moved in this play."
    abilities:
      - "on play: advance, worsen steps moved"
  - name: Salt the Wounds
    type: attack
    tags: [Counting]
    cost: 2
    severity: light
    text: "It wounds a step deeper for each condition that the opponent bears."
    abilities:
      - "on play: worsen 1 for each enemy condition"
  - name: Mercy Stroke
    type: attack
    tags: [Counting]
    cost: 2
    severity: light
    text: "It wounds 2 steps deeper if the opponent bears a condition."
    abilities:
      - "on play if count enemy conditions > 0: worsen 2"
  - name: Thirsting Blade
    type: attack
    tags: [Counting]
    cost: 3
    severity: deep
    text: "Heal as much as it wounds."
    abilities:
      - "on wound: heal that much"
  - name: Counter-time
    type: defence
    tags: [Later]
    cost: 1
    kind: parry
    text: "If this stops the attack, your next attack costs 1 less."
    abilities:
      - "on stop: give allied attacks -1 cost until your next attack"
  - name: Opening Cut
    type: attack
    tags: [Later]
    cost: 1
    severity: light
    text: "Your next attack wounds a step deeper."
    abilities:
      - "on play: give allied attacks +1 severity until your next attack"
  - name: Slow Fuse
    type: bonus
    tags: [Later]
    cost: 1
    text: "At the start of your next assault, deal a deep fire wound."
    abilities:
      - 'on play: deal 2 "fire" at start of your next assault'
  - name: Borrowed Vigour
    type: bonus
    tags: [Later]
    cost: 0
    text: "Heal 3. At the end of this assault, suffer a wound of 2."
    abilities:
      - "on play: heal 3, deal 2 to self at end of assault"
  - name: Clay Guardian
    type: permanent
    tags: [Events]
    cost: 1
    kind: companion
    text: "When it enters play, draw a card. When it is destroyed, the opponent loses 2 fatigue."
    abilities:
      - "on enter: draw 1"
      - "on death: drain 2 from opponent"
  - name: Bone Collector
    type: permanent
    tags: [Events]
    cost: 1
    kind: rite
    text: "Whenever another of your permanents is destroyed, heal 1."
    abilities:
      - "when other allied permanent dies: heal 1"
  - name: Watchful Eye
    type: permanent
    tags: [Events]
    cost: 1
    kind: aura
    text: "Whenever the opponent plays a bonus, they lose 1 fatigue."
    abilities:
      - "when enemy bonus is played: drain 1"
  - name: Bramble Coat
    type: permanent
    tags: [Events]
    cost: 2
    kind: aura
    text: "The first time that you suffer any wound in each assault, deal a light wound."
    abilities:
      - "when damaged the first time each assault: deal 1"
  - name: Sentry's Habit
    type: permanent
    tags: [Events]
    cost: 1
    kind: stance
    text: "At the start of the opponent's assault, draw a card."
    abilities:
      - "at start of enemy assault: draw 1"
  - name: Rising Fury
    type: permanent
    tags: [Counters]
    cost: 1
    kind: stance
    text: "Whenever you are wounded, put a rage counter here. Use, and remove 3: your attack cannot be defended."
    abilities:
      - 'when wounded: put 1 "rage" counter'
      - 'activate (cost: remove 3 "rage" counters): forbid enemy defences'
  - name: Guttering Torch
    type: permanent
    tags: [Counters]
    cost: 1
    kind: item
    text: "It enters with 2 oil counters, and loses one as each of your assaults ends. With none, discard it. Your attacks wound a step deeper."
    abilities:
      - 'on enter: put 2 "oil" counters'
      - 'at end of assault: remove 1 "oil" counter, if "oil" counters = 0: remove this card'
      - "passive: give allied attacks +1 severity"
  - name: Battle Fury
    type: bonus
    tags: [Lasting things]
    cost: 2
    text: "Your attacks wound a step deeper until the end of this assault."
    abilities:
      - "on play: give allied attacks +1 severity until end of assault"
  - name: Glass Ward
    type: bonus
    tags: [Lasting things]
    cost: 1
    text: "Prevent the next 3 points of wounds that you would suffer before your next assault."
    abilities:
      - "on play: prevent 3 until your next assault"
  - name: Drench in Oil
    type: bonus
    tags: [Lasting things]
    cost: 1
    text: "In this assault the opponent loses resistance to fire, and is vulnerable to it."
    abilities:
      - 'on play: remove resistance "fire" from opponent until end of assault, grant opponent vulnerability "fire" until end of assault'
  - name: Hidden Shrine
    type: permanent
    tags: [Lasting things]
    cost: 2
    kind: place
    text: "The opponent cannot choose this card. Use: recover 1 fatigue."
    abilities:
      - "Warded"
      - "activate: recover 1"
  - name: Numbing Blow
    type: attack
    tags: [Lasting things]
    cost: 2
    severity: light
    text: "If it hits, a permanent of the opponent's is used, and does not ready in their next assault."
    abilities:
      - "on hit: freeze chosen enemy permanent"
  - name: Low Feint
    type: attack
    tags: [Defences]
    cost: 1
    severity: light
    text: "It cannot be parried."
    abilities:
      - "on play: forbid enemy parries"
  - name: Step Back
    type: defence
    tags: [Defences]
    cost: 1
    kind: dodge
    text: "Retreat, and draw a card."
    abilities:
      - "on play: retreat, draw 1"
  - name: Mirror Charm
    type: permanent
    tags: [Defences]
    cost: 2
    kind: item
    text: "Discard this: stop an attack."
    abilities:
      - "activate (cost: remove this card) if defending: stop the attack"
  - name: Master's Lesson
    type: bonus
    tags: [Zones]
    cost: 1
    text: "Return an attack from your discards to your hand."
    abilities:
      - "on play: return chosen attack from discards to hand"
  - name: Returning Axe
    type: attack
    tags: [Zones]
    cost: 2
    severity: light
    text: "If it is stopped, return it to your hand."
    abilities:
      - "on miss: return this card to hand"
  - name: Scout Ahead
    type: bonus
    tags: [Zones]
    cost: 0
    text: "Look at the top 3 cards of your deck. Take one, and put the others on the bottom."
    abilities:
      - "on play: look at top 3 cards and take one"
  - name: Old Drill
    type: bonus
    tags: [Zones]
    cost: 1
    text: "Search your deck for a defence, take it, and shuffle."
    abilities:
      - "on play: search deck for chosen defence"
  - name: Disarming Twist
    type: attack
    tags: [Zones]
    cost: 2
    severity: light
    text: "If it hits, destroy a permanent of the opponent's, who then discards a card at random."
    abilities:
      - "on hit: destroy chosen enemy permanent, discard 1"
  - name: Gust of Wind
    type: bonus
    tags: [Zones]
    cost: 1
    text: "Return a permanent of the opponent's to their hand."
    abilities:
      - "on play: return chosen enemy permanent to hand"
  - name: Light Fingers
    type: bonus
    tags: [Zones]
    cost: 3
    text: "Take control of a permanent of the opponent's."
    abilities:
      - "on play: take control of chosen enemy permanent"
  - name: Call the Hound
    type: bonus
    tags: [Zones]
    cost: 2
    text: "Create a War Hound."
    abilities:
      - 'on play: create "War Hound"'
  - name: War Hound
    type: permanent
    tags: [Zones]
    cost: 0
    kind: companion
    token: true
    text: "No deck may hold it. Use, in your assault: deal a light wound."
    abilities:
      - "activate if attacking: deal 1"
  - name: Finishing Thrust
    type: attack
    tags: [This attack]
    cost: 2
    severity: light
    text: "Against a dazed opponent this is undodgeable, and ignores armour."
    abilities:
      - 'on play if opponent suffering "Dazed": make this attack undodgeable, this attack ignores armour'
  - name: Flaming Oil
    type: bonus
    tags: [This attack]
    cost: 1
    text: "Your next physical attack in this assault deals fire damage."
    abilities:
      - 'on play: make allied physical attacks deal "fire" until next attack this assault'
  - name: Paired Darts
    type: attack
    tags: [This attack]
    cost: 2
    hits: 2
    severity: light
    text: "If both hits land, the opponent is dazed. If it is dodged, your assault ends."
    abilities:
      - 'on hit if hits landed = 2: inflict "Dazed"'
      - "on miss if attack was dodged: end the assault"
  - name: Last Resort
    type: attack
    tags: [Playing a card]
    cost: 1
    severity: critical
    text: "Play only if you are the more wounded. To play it, discard a card."
    abilities:
      - "Play only if wounds > opponent wounds"
      - "to play: discard 1"
  - name: Rising Tempo
    type: attack
    tags: [Playing a card]
    cost: 3
    severity: deep
    text: "It costs 1 less for each attack that you have played in this assault."
    abilities:
      - "Costs allied attacks played this assault less"
  - name: Light Feet
    type: permanent
    tags: [Playing a card]
    cost: 1
    kind: stance
    text: "Your first movement in each assault is free."
    abilities:
      - "passive if movements this assault = 0: give self -1 movement cost"
  - name: Quick Study
    type: bonus
    tags: [Playing a card]
    cost: 0
    text: "Return an attack from your discards to your hand. It costs 1 less in this play."
    abilities:
      - "on play: return chosen attack from discards to hand, give it -1 cost"
  - name: Read the Eyes
    type: bonus
    tags: [The opponent]
    cost: 1
    text: "Look at the opponent's hand, and discard a defence from it."
    abilities:
      - "on play: discard chosen enemy defence from hand"
  - name: Menace
    type: bonus
    tags: [The opponent]
    cost: 1
    text: "The opponent discards a card of their choice, unless they pay 2 fatigue."
    abilities:
      - "on play: opponent may pay 2, if they do not: opponent discards 1"
  - name: Wrench Away
    type: attack
    tags: [The opponent]
    cost: 2
    severity: light
    text: "If it hits, the opponent is without their weapon until their next assault ends."
    abilities:
      - "on hit: destroy chosen enemy weapon, put it into play at end of enemy assault"
  - name: Dazed
    type: condition
    tags: [Lasting things]
    text: "You cannot heal or retreat. This cannot be shed, and ends with your next assault."
    abilities:
      - "Persistent"
      - "passive: you cannot heal, you cannot retreat"
      - "on enter: remove this card at end of your next assault"
  - name: Phoenix Feather
    type: equipment
    text: "You have 2 more vitality. Once a duel, when you would be defeated, you are near defeat instead."
    abilities:
      - "passive: give self +2 vitality"
      - "when defeated once a game: survive"
  - name: Spell Mirror
    type: defence
    tags: [Defences]
    cost: 2
    kind: interrupt
    text: "Play only against a magical attack. Its attacker suffers its wounds instead."
    abilities:
      - "Play only if attack is magical"
      - "on stop: reflect the attack"
  - name: Guard Dog
    type: permanent
    tags: [Defences]
    cost: 2
    kind: companion
    text: "Use: parry one hit of a physical attack."
    abilities:
      - "activate if attack is physical: parry 1 hit"
