format: 1
game: tomorrows-war
name: Space Demons
about: The book's force for Bugs in the Reactor.
units:
  - name: Brood
    kind: irregulars
    count: 8
    stats: {Figures: 5, TQ: D10, Morale: D8, Confidence: High, TL: 1, Armour: 1D}
    upgrades: [No Ranged Weapons, Close Assault Weapons, Intimidating]
  - name: King
    kind: irregulars
    stats: {Figures: 1, TQ: D10, Morale: D8, Confidence: High, TL: 1, Armour: 2D}
    upgrades: [No Ranged Weapons, Close Assault Weapons, Intimidating, Hard To Kill (8), Overmind]
  - name: Queen
    kind: irregulars
    stats: {Figures: 1, TQ: D10, Morale: D8, Confidence: High, TL: 1, Armour: 2D}
    upgrades: [No Ranged Weapons, Close Assault Weapons, Intimidating, Hard To Kill (8), Overmind]
