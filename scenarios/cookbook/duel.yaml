# How to say things in Duel. The cards are invented for this project, and each is tested in a position.
cards:
  - {name: Whelp, type: minion, cost: 0, attack: 1, health: 1, token: true, tags: [tokens], text: A token., abilities: none}
  - {name: Fire Dart, type: spell, cost: 1, tags: [damage], text: Deal 3 damage to anything.,
     abilities: "on play: damage 3 to chosen character"}
  - {name: Stray Sparks, type: spell, cost: 1, tags: [damage], text: "Deal 1 damage to a random enemy minion, 3 times.",
     abilities: "on play: damage 1 to random enemy minion 3 times"}
  - {name: Mob Justice, type: spell, cost: 2, tags: [damage], text: Deal 2 damage to the opponent for each of your minions.,
     abilities: "on play: damage 2 to opponent for each allied minion"}
  - {name: Cull, type: spell, cost: 2, tags: [damage], text: Destroy a minion with 3 or less attack.,
     abilities: "on play: destroy chosen minion with 3 or less attack"}
  - {name: Bandage, type: spell, cost: 1, tags: [damage], text: Restore 5 life to your hero., abilities: "on play: heal you by 5"}
  - {name: Deep Well, type: spell, cost: 2, tags: [costs], text: Gain 1 more mana on each later turn.,
     abilities: "on play: gain 1 maximum mana"}
  - {name: Muster, type: spell, cost: 3, tags: [zones], text: Draw a card for each of your minions.,
     abilities: "on play: draw count allied minions"}
  - {name: Meteor, type: spell, cost: 1, tags: [costs], text: Pay X more mana to deal X damage to the opponent.,
     abilities: "on play (cost X): damage X to opponent"}
  - {name: Finishing Blow, type: spell, cost: 2, tags: [choices], text: "Deal 2 damage to a minion. If it dies, draw a card.",
     abilities: "on play: damage 2 to chosen minion, if it dies: draw 1"}
  - {name: Crossroads, type: spell, cost: 2, tags: [choices], text: "Choose one: draw 2 cards, or deal 3 damage to an enemy minion.",
     abilities: "on play: either draw 2 or damage 3 to chosen enemy minion"}
  - {name: Last Resort, type: spell, cost: 2, tags: [choices], text: "Deal 2 damage to the opponent, or 5 if your hand is empty.",
     abilities: "on play if hand = 0: damage 5 to opponent, otherwise damage 2 to opponent"}
  - {name: Rummager, type: minion, cost: 2, attack: 2, health: 1, tags: [choices], text: "You may discard a card. If you do, draw 2.",
     abilities: "on play: may discard 1, if you do: draw 2"}
  - {name: Blood Altar, type: permanent, cost: 2, tags: [costs], text: "1 mana, sacrifice a minion: draw 2 cards.",
     abilities: "activate (cost 1, sacrifice chosen allied minion): draw 2"}
  - {name: Dark Scholar, type: hero, tags: [costs], text: "2 mana and 2 life: draw a card.",
     abilities: "activate (cost 2, pay 2 life): draw 1"}
  - {name: Brood Hen, type: minion, cost: 3, attack: 2, health: 2, tags: [tokens], text: "When this dies, summon two Whelps.",
     abilities: 'on death: summon 2 "Whelp"'}
  - {name: Whistle, type: spell, cost: 1, tags: [tokens], text: Summon a Whelp that can attack at once.,
     abilities: 'on play: summon "Whelp", grant Charge to it'}
  - {name: Carrion Crow, type: minion, cost: 2, attack: 1, health: 1, tags: [triggers], text: "Whenever another minion dies, this gains +1/+1.",
     abilities: "on death of other minion: give self +1/+1"}
  - {name: Echo Adept, type: minion, cost: 3, attack: 2, health: 3, tags: [triggers], text: "The first time you cast a spell each turn, draw a card.",
     abilities: "on play of allied spell the first time each turn: draw 1"}
  - {name: Thornback, type: minion, cost: 3, attack: 1, health: 6, tags: [triggers], text: "Whenever this takes damage, deal that much to the opponent.",
     abilities: "on damaged: damage that much to opponent"}
  - {name: Pike Wall, type: minion, cost: 2, attack: 0, health: 4, tags: [triggers], text: "When this is attacked, first deal 2 damage to the attacker.",
     abilities: "on block: damage 2 to it"}
  - {name: Slow Match, type: permanent, cost: 1, tags: [counters], text: "As your turn starts, add a fuse counter. At 2, destroy this and deal 6 damage to the opponent.",
     abilities: 'on turn start: put 1 "fuse" counter on self, if "fuse" counters >= 2: destroy self, damage 6 to opponent'}
  - {name: Omen, type: spell, cost: 2, tags: [delays], text: "At the start of your next turn, deal 4 damage to all enemy minions.",
     abilities: "on play: damage 4 to enemy minions at the start of your next turn"}
  - {name: Pack Leader, type: minion, cost: 3, attack: 2, health: 3, tags: [lasting], text: Your other minions have +1/+1.,
     abilities: "passive: give other allied minions +1/+1"}
  - {name: Apprentice, type: minion, cost: 2, attack: 1, health: 2, tags: [lasting], text: Your spells cost 1 less.,
     abilities: "passive: give allied spells -1 cost"}
  - {name: Bargain, type: spell, cost: 0, tags: [lasting], text: Your next minion costs 2 less.,
     abilities: "on play: give allied minions -2 cost until next card"}
  - {name: War Cry, type: spell, cost: 2, tags: [lasting], text: Your minions have +2 attack this turn.,
     abilities: "on play: give allied minions +2 attack until end of turn"}
  - {name: Whetstone, type: spell, cost: 1, tags: [lasting], text: A minion's next attack deals 3 more damage.,
     abilities: "on play: give chosen allied minion +3 attack until its next attack"}
  - {name: Iron Tortoise, type: minion, cost: 3, attack: 1, health: 4, tags: [lasting], text: This takes 1 less damage.,
     abilities: "passive: give self +1 armour"}
  - {name: Cornered Rat, type: minion, cost: 2, attack: 1, health: 3, tags: [lasting], text: This has Guard while you have 10 life or less.,
     abilities: "Guard if life <= 10"}
  - {name: Cold Snap, type: spell, cost: 1, tags: [lasting], text: An enemy minion misses its next attack.,
     abilities: "on play: freeze chosen enemy minion"}
  - {name: Hush, type: spell, cost: 1, tags: [lasting], text: Silence a minion., abilities: "on play: silence chosen minion"}
  - {name: Gust, type: spell, cost: 2, tags: [zones], text: Return a minion to its owner's hand.,
     abilities: "on play: return chosen minion to hand"}
  - {name: Grave Call, type: spell, cost: 1, tags: [zones], text: Take a minion back from your discards.,
     abilities: "on play: recover minion"}
  - {name: Scry, type: spell, cost: 1, tags: [zones], text: "Look at your top 3 cards, and keep one.",
     abilities: "on play: look at the top 3 cards"}
  - {name: Turncoat, type: spell, cost: 7, tags: [zones], text: Take control of an enemy minion.,
     abilities: "on play: take control of chosen enemy minion"}
