format: 1
game: tomorrows-war
name: Kestrel Platoon
about: Our own sample force, not the book's. Infantry with a carrier and mortars.
units:
- name: Alpha
  kind: infantry
  stats: {Figures: 5, TQ: D8, Morale: D10, Armour: 2D, TL: TL2}
  items:
  - name: Lt Okoro
    kind: officer
    stats: {Leadership: 1}
  - {kind: medic}
  - {kind: saw}
- name: Bravo
  kind: infantry
  stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: TL2}
  items:
  - {kind: saw}
  - {kind: rpg}
- name: Charlie
  kind: infantry
  stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: TL2}
  items:
  - {kind: saw}
  - {kind: grenade_launcher}
- name: Mule
  kind: vehicle
  stats: {Figures: 2, TQ: D8, Morale: D10, Class: Light, Front: 3D8, Side: 2D8, Rear: 2D6}
  items:
  - {kind: autocannon}
  - {kind: mgs}
- {kind: light_mortars}
