format: 1
game: tomorrows-war
name: Republic of Arden
about: The book's force for Vallin Farm. Deck armour and the vehicle crews' dice are ours.
units:
  - name: Militia 1A
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D}
    items:
      - Forward Observer
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Militia 1B
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Militia 2A
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Militia 2B
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: AT gun
    kind: field_gun
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D}
    upgrades: [SMGs]
    items:
      - {name: Fusion gun, stats: {AP: 4, AT: 5, Gun: M, Type: EWS}}
  - name: PA 1A
    stats: {Figures: 3, TQ: D10, Morale: D10, Armour: 3D, Armour_TL: 3, Sensor_TL: 3}
    upgrades: [Powered Armour, Advanced Sensors, Arrives On Turn (2)]
    items:
      - SAW
      - {name: Assault gun, stats: {AP: 2, AT: 2, Gun: L}}
      - {name: RPG, stats: {AP: 2, AT: 3, Gun: L}, upgrades: [Rocket]}
  - name: PA 1B
    stats: {Figures: 3, TQ: D10, Morale: D10, Armour: 3D, Armour_TL: 3, Sensor_TL: 3}
    upgrades: [Powered Armour, Advanced Sensors, Arrives On Turn (2)]
    items:
      - SAW
      - {name: Assault gun, stats: {AP: 2, AT: 2, Gun: L}}
      - {name: RPG, stats: {AP: 2, AT: 3, Gun: L}, upgrades: [Rocket]}
  - name: APC
    kind: vehicle
    stats: {Figures: 2, TQ: D8, Morale: D10, Weapon_TL: 3, Armour_TL: 3, Class: Medium,
            Front: 2D8, Side: 1D8, Rear: 1D8}
    upgrades: [Detonation Field (3), Arrives On Turn (2)]
    items:
      - {name: Plasma cannon, stats: {AP: 3, AT: 4, Gun: M, Type: EWS}}
  - name: MBT
    kind: vehicle
    stats: {Figures: 4, TQ: D8, Morale: D10, Class: Heavy, Front: 4D12, Side: 3D12, Rear: 3D8,
            Deck: 2D8}
    upgrades: [Detonation Field (2), Arrives On Turn (2)]
    items:
      - {name: 120mm gun, stats: {AP: 4, AT: 6, Gun: H}}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
  - Light artillery
