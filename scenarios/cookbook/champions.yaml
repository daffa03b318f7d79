# A cookbook of invented cards for Champions. Each is tagged with what a designer wants to say.
cards:
  - name: Prior Edda
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [an aura]
    text: 'Servants on your side get +1 health.'
    abilities:
      - 'passive: give allied servants +1 health'
  - name: Litany of Steel
    type: enchantment
    cost: 2
    duration: 2
    tags: [an aura]
    text: 'While this lasts, your Congregation servants get +1 strength.'
    abilities:
      - 'passive: give allied servants of "Congregation" +1 strength'
  - name: Rust
    type: curse
    cost: 1
    duration: 2
    tags: [a timed change]
    text: 'The cursed card gets -2 strength.'
    abilities:
      - 'passive: give bearer -2 strength'
  - name: Enfeeble
    type: spell
    cost: 1
    tags: [a timed change]
    text: 'An enemy champion gets -2 strength this turn and the next.'
    abilities:
      - 'on cast: give chosen enemy champion -2 strength until end of next turn'
  - name: Whetstone
    type: spell
    cost: 1
    tags: [its next attack]
    text: 'A servant of yours gets +3 strength for its next attack.'
    abilities:
      - 'on cast: give chosen allied servant +3 strength until its next attack'
  - name: Magister Oum
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [a discount]
    text: 'Each turn, your first spell costs 1 less.'
    abilities:
      - 'passive if spells cast this turn = 0: give allied champions -1 spell cost'
  - name: Cornered Wolf
    type: servant
    strength: 4
    health: 4
    command_cost: 2
    tags: [otherwise]
    text: 'Has +2 strength while wounded, and Guard while not.'
    abilities:
      - 'passive if self is wounded: give self +2 strength, otherwise grant Guard to self'
  - name: Crossroads
    type: spell
    cost: 1
    tags: [choose one]
    text: 'Choose one: draw 2 cards, or deal 3 damage to an enemy servant.'
    abilities:
      - 'on cast: either draw 2 or damage 3 to chosen enemy servant'
  - name: Forked Bolt
    type: spell
    cost: 2
    tags: [if it dies]
    text: 'Deal 2 damage to an enemy servant. If that kills it, draw a card.'
    abilities:
      - 'on cast: damage 2 to chosen enemy servant, if it dies: draw 1'
  - name: Pawnbroker
    type: servant
    strength: 3
    health: 2
    command_cost: 1
    tags: [if you do]
    text: 'On arrival you may discard a card. If you do, draw 2.'
    abilities:
      - 'on arrival: may discard 1, if you do: draw 2'
  - name: Muster Roll
    type: spell
    cost: 1
    tags: [for each]
    text: 'Heal a champion by 2 for each servant you have.'
    abilities:
      - 'on cast: heal chosen allied champion by 2 for each allied servant'
  - name: Brood Sow
    type: servant
    strength: 3
    health: 3
    command_cost: 2
    tags: [tokens]
    text: 'On arrival, summon two Piglets.'
    abilities:
      - 'on arrival: summon 2 "Piglet"'
  - name: Piglet
    type: servant
    strength: 1
    health: 1
    command_cost: 0
    tags: [tokens]
    text: 'No deck may hold this.'
    abilities:
      - 'Conjured'
  - name: Borrowed Time
    type: spell
    cost: 1
    tags: [a delay]
    text: 'Summon a Piglet with +5 strength. Sacrifice it as the turn ends.'
    abilities:
      - 'on cast: summon "Piglet", give it +5 strength, sacrifice it at end of turn'
  - name: Falling Star
    type: spell
    cost: 2
    tags: [a delay]
    text: 'As the next turn starts, deal 3 damage to every enemy servant.'
    abilities:
      - 'on cast: damage 3 to enemy servants at the start of next turn'
  - name: Altar Keeper
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [a cost]
    text: 'Pay 1 and sacrifice a servant: deal 2 damage to an enemy champion.'
    abilities:
      - 'activate (cost 1, sacrifice chosen allied servant): damage 2 to chosen enemy champion'
  - name: Desperate Bargain
    type: spell
    cost: 0
    tags: [a cost]
    text: 'To cast this, discard 2 cards. Destroy an enemy servant.'
    abilities:
      - 'on cast (cost: discard 2): destroy chosen enemy servant'
  - name: Tithe Knight
    type: servant
    strength: 5
    health: 3
    command_cost: 2
    tags: [a cost]
    text: 'When it attacks, you may pay 1 to give it Piercing this turn.'
    abilities:
      - 'on attack (cost 1): grant Piercing to self until end of turn'
  - name: Phial of Mending
    type: item
    cost: 0
    slot: special
    tags: [a cost]
    text: 'Tap the bearer and discard this: heal it fully.'
    abilities:
      - 'activate (cost: discard this): heal bearer'
  - name: Torrent
    type: spell
    cost: 1
    tags: [a cost of X]
    text: 'Pay X more: deal X damage to an enemy card.'
    abilities:
      - 'on cast (cost X): damage X to chosen enemy unit'
  - name: Last Word
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [a limit]
    text: 'Once a game, destroy an enemy servant of strength 4 or less.'
    abilities:
      - 'activate once a game: destroy chosen enemy servant with 4 or less strength'
  - name: Gravedigger
    type: servant
    strength: 3
    health: 3
    command_cost: 2
    tags: [a limit]
    text: 'The first time each turn that another of your servants dies, draw a card.'
    abilities:
      - 'on death of other allied servant the first time each turn: draw 1'
  - name: Faithful Squire
    faction: Congregation
    type: servant
    strength: 3
    health: 1
    command_cost: 1
    tags: [death]
    text: 'When it dies, heal its champion by 2.'
    abilities:
      - 'on death: heal commander by 2'
  - name: Drill Sergeant
    type: servant
    strength: 3
    health: 3
    command_cost: 2
    tags: [entering play]
    text: 'Your other servants arrive with +1 strength.'
    abilities:
      - 'on arrival of other allied servant: give it +1 strength'
  - name: Leech Knife
    type: item
    cost: 1
    slot: mainhand
    strength: 1
    tags: [dealing damage]
    text: 'When the bearer deals damage, it heals as much.'
    abilities:
      - 'on dealing damage: heal bearer by that much'
  - name: Thornback
    type: servant
    strength: 2
    health: 6
    command_cost: 2
    tags: [being damaged]
    text: 'When it is damaged, it deals as much to the card that did it.'
    abilities:
      - 'on damaged: damage that much to it'
  - name: Pit Fighter
    type: servant
    strength: 5
    health: 4
    command_cost: 2
    tags: [blocking]
    text: 'When it is blocked, it deals 1 damage to the blocker.'
    abilities:
      - 'on blocked: damage 1 to it'
  - name: Slow Venom
    type: curse
    cost: 1
    duration: 2
    tags: [expiry]
    text: 'When this expires, destroy the cursed card if it is a servant.'
    abilities:
      - 'on expiry if bearer is a servant: destroy bearer'
  - name: Powder Keg
    type: item
    cost: 1
    slot: special
    tags: [counters]
    text: 'As each turn ends, add a fuse counter. At 2, discard this and deal 2 damage to every enemy servant.'
    abilities:
      - 'on turn end: put 1 "fuse" counter on this, if "fuse" counters >= 2: discard this, damage 2 to enemy servants'
  - name: Aegis Drone
    type: servant
    strength: 3
    health: 2
    command_cost: 2
    tags: [prevention]
    text: 'Each turn, the first damage to it is prevented.'
    abilities:
      - 'Shielded'
  - name: Ward of Glass
    type: spell
    cost: 1
    tags: [prevention]
    text: 'Prevent the next 3 damage to one of your cards this turn.'
    abilities:
      - 'on cast: prevent the next 3 damage to chosen allied unit until end of turn'
  - name: Tower Shield
    type: item
    cost: 1
    slot: offhand
    tags: [armour]
    text: 'The bearer takes 1 less from each source of damage.'
    abilities:
      - 'passive: give bearer +1 armour'
  - name: Veil
    type: enchantment
    cost: 1
    duration: 2
    tags: [protection]
    text: 'The opponent cannot choose or attack the enchanted card.'
    abilities:
      - 'Warded'
      - 'Elusive'
  - name: Gate Ogre
    type: servant
    strength: 3
    health: 6
    command_cost: 3
    tags: [protection]
    text: 'The enemy must attack this card.'
    abilities:
      - 'Taunting'
  - name: Hoarfrost
    type: spell
    cost: 1
    tags: [freezing]
    text: 'Tap an enemy servant. It does not untap next turn.'
    abilities:
      - 'on cast: freeze chosen enemy servant'
  - name: Sunder
    type: spell
    cost: 1
    tags: [removing keywords]
    text: 'An enemy servant loses Indestructible this turn, and takes 2 damage.'
    abilities:
      - 'on cast: remove Indestructible from chosen enemy servant until end of turn, damage 2 to it'
  - name: Hush
    type: spell
    cost: 1
    tags: [removing keywords]
    text: 'An enemy servant loses its abilities.'
    abilities:
      - 'on cast: silence chosen enemy servant'
  - name: Rise Again
    type: spell
    cost: 2
    tags: [the discard pile]
    text: 'Bring a servant back from your Abyss into play.'
    abilities:
      - 'on cast: resurrect servant'
  - name: Ash Sparrow
    type: servant
    strength: 3
    health: 1
    command_cost: 1
    tags: [the discard pile]
    text: 'When it dies, it returns to your hand.'
    abilities:
      - 'on death: recover this'
  - name: Undertow
    type: spell
    cost: 2
    tags: [returning to the hand]
    text: 'Return an enemy servant to its player''s hand.'
    abilities:
      - 'on cast: return chosen enemy servant to hand'
  - name: Oubliette
    type: spell
    cost: 3
    tags: [leaving the game]
    text: 'Remove an enemy servant from the game.'
    abilities:
      - 'on cast: banish chosen enemy servant'
  - name: Augury
    type: spell
    cost: 1
    tags: [the top cards]
    text: 'Look at your top 3 cards. Keep one, and put the rest on the bottom.'
    abilities:
      - 'on cast: look at the top 3 cards'
  - name: Armourer
    type: servant
    strength: 3
    health: 2
    command_cost: 2
    tags: [searching]
    text: 'On arrival, search your Stack for an item.'
    abilities:
      - 'on arrival: search for an item'
  - name: Turncoat's Purse
    type: spell
    cost: 3
    tags: [changing control]
    text: 'Take control of an enemy servant of strength 4 or less.'
    abilities:
      - 'on cast: take control of chosen enemy servant with 4 or less strength'
  - name: Phoenix Charm
    type: item
    cost: 3
    slot: special
    tags: [cheating death]
    text: 'If the bearer would die, discard this instead and heal the bearer fully.'
    abilities:
      - 'on dying: heal bearer, discard this'
  - name: Stubborn Dwarf
    type: servant
    strength: 4
    health: 3
    command_cost: 2
    tags: [cheating death, Saint]
    text: 'The first time it would die, it is left with 1 health.'
    abilities:
      - 'on dying once a game: heal self by 1'
  - name: Ember Hawk
    type: servant
    strength: 4
    health: 3
    command_cost: 2
    tags: [coming back]
    text: 'When it dies, it returns to play as the next turn starts.'
    abilities:
      - 'on death: return this to play at the start of next turn'
  - name: Spite Imp
    type: servant
    strength: 4
    health: 3
    command_cost: 2
    tags: [the killer]
    text: 'When it is killed, it deals 2 damage to its killer.'
    abilities:
      - 'on death: damage 2 to it'
  - name: Arc
    type: spell
    cost: 2
    tags: [several targets]
    text: 'Deal 2 damage to each of up to three enemy cards.'
    abilities:
      - 'on cast: damage 2 to up to 3 enemy units'
  - name: Harvest
    type: spell
    cost: 1
    tags: [several targets]
    text: 'Sacrifice up to 5 servants. Draw a card for each.'
    abilities:
      - 'on cast: sacrifice up to 5 allied servants, draw number picked'
  - name: Smite
    type: spell
    cost: 2
    tags: [any other filter]
    text: 'Destroy a servant that is not a Saint.'
    abilities:
      - 'on cast: destroy chosen servant where (not it is a servant tagged "Saint")'
  - name: Pyromancer Ix
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [a bonus to magic]
    text: 'Her spells deal 1 more damage, and her curses last 1 turn longer.'
    abilities:
      - 'passive: give self +1 spell damage, give self +1 curse duration'
  - name: Witch Hunter
    type: servant
    strength: 4
    health: 3
    command_cost: 2
    tags: [against some cards]
    text: 'Has +2 strength against mages, and takes 1 less damage from spells.'
    abilities:
      - 'passive: give self +2 strength against mage champions, give self +1 armour against spells'
  - name: Brand
    type: curse
    cost: 2
    duration: 2
    tags: [doubling]
    text: 'Curse a servant. It takes double damage, and loses its abilities.'
    abilities:
      - 'Cast on servants'
      - 'passive: double damage to bearer, silence bearer'
  - name: Iron Warden
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [cannot]
    text: 'Cannot cast magic or pursue, and takes no damage from curses.'
    abilities:
      - 'passive: self cannot cast, self cannot pursue, self cannot be damaged by curses'
  - name: Truce
    type: spell
    cost: 2
    tags: [cannot]
    text: 'This turn, enemy servants cannot attack champions.'
    abilities:
      - 'on cast: enemy servants cannot attack champions until end of turn'
  - name: Pit Lord
    type: servant
    strength: 7
    health: 3
    command_cost: 2
    tags: [a price to play]
    text: 'To recruit this, sacrifice a servant.'
    abilities:
      - 'to play: sacrifice chosen allied servant'
  - name: Runed Staff
    type: item
    cost: 2
    slot: twohanded
    tags: [a condition to play]
    text: 'Only a mage can carry this. It costs 1 less if you have an artifact.'
    abilities:
      - 'Playable if bearer is mage'
      - 'Costs 1 less if allied artifacts in play > 0'
  - name: Recruiter Bram
    type: champion
    class: mage
    strength: 2
    health: 10
    action_points: 3
    command_points: 6
    tags: [recruiting]
    text: 'You may recruit one more servant each turn. His Saints take up 1 less command.'
    abilities:
      - 'passive: give self +1 recruits, give self -1 command cost on servants tagged "Saint"'
  - name: Tithe of Flesh
    type: spell
    cost: 2
    tags: [the opponent's choice]
    text: 'Each player sacrifices a servant.'
    abilities:
      - 'on cast: opponent sacrifices a servant'
      - 'on cast: sacrifice chosen allied servant'
  - name: Beguile
    type: spell
    cost: 3
    tags: [changing control]
    text: 'Take control of an enemy servant for this turn, and untap it.'
    abilities:
      - 'on cast: take control of chosen enemy servant until end of turn, untap it'
  - name: Temple Warden
    type: servant
    strength: 3
    health: 6
    command_cost: 2
    tags: [blocking]
    text: 'Has +2 strength while blocking.'
    abilities:
      - 'passive if self is defending: give self +2 strength'
  - name: Rail Lance
    type: item
    cost: 1
    slot: twohanded
    tags: [against some cards]
    text: "The bearer's blows ignore a champion's strength."
    abilities:
      - 'passive: grant Penetrating to bearer against champions'
  - name: Unmaking
    type: spell
    cost: 2
    tags: [items]
    text: 'Destroy an enemy item. If it was an artifact, draw a card.'
    abilities:
      - 'on cast: either destroy chosen enemy artifact and draw 1 or destroy chosen enemy item'
  - name: Inquest
    type: spell
    cost: 1
    tags: [the opponent's hand]
    text: "Look at the opponent's Legion, and discard a servant from it."
    abilities:
      - "on cast: look at the opponent's hand and discard a servant"
  - name: Mana Flask
    type: item
    cost: 0
    slot: special
    tags: [a cost]
    text: 'Discard this: the bearer regains 2 action points, and does not tap.'
    abilities:
      - 'activate without tapping (cost: discard this): restore 2 action points to bearer'
  - name: Aegis of Winds
    type: item
    cost: 2
    slot: armor
    tags: [prevention]
    text: 'Prevent the first 2 damage to the bearer each turn.'
    abilities:
      - 'passive: prevent the first 2 damage to bearer each turn'
  - name: Confessor
    type: servant
    strength: 2
    health: 3
    command_cost: 1
    tags: [curses]
    text: 'On arrival, destroy a curse on one of your cards.'
    abilities:
      - 'on arrival: destroy chosen curse on allied units'
