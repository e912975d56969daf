format: 1
game: tomorrows-war
name: Granite Troop
about: Our own sample force, not the book's. A heavy tank and a carrier, with a thin screen on foot.
units:
  - name: Granite
    kind: tank
  - name: Flint
    kind: apc
  - name: Gravel
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D, TL: 2}
    items: [SAW]
  - name: Grit
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D, TL: 2}
    items: [Grenade launcher]
