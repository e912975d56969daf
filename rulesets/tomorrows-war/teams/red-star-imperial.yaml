format: 1
game: tomorrows-war
name: Imperialists
about: The book's force for Red Star, Red Streets.
units:
  - name: Zenchikov 1
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 3D, TL: 1}
    upgrades: [Powered Armour, Never Surrenders]
    items:
      - {name: Missile packs, stats: {AP: 2, AT: 2, Gun: H}, upgrades: [Rocket]}
      - SAW
      - SAW
  - name: Zenchikov 2
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 3D, TL: 1}
    upgrades: [Powered Armour, Never Surrenders]
    items:
      - {name: Missile packs, stats: {AP: 2, AT: 2, Gun: H}, upgrades: [Rocket]}
      - SAW
      - SAW
      - SAW
  - name: Zenchikov 3
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 3D, TL: 1}
    upgrades: [Powered Armour, Never Surrenders]
    items:
      - {name: Missile packs, stats: {AP: 2, AT: 2, Gun: H}, upgrades: [Rocket]}
      - SAW
      - SAW
  - name: Militia 1A
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D, TL: 1}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Militia 2A
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D, TL: 1}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Militia 3A
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D, TL: 1}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Militia 3B
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D, TL: 1}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Gun team
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 1D, TL: 1}
    upgrades: [Weapon Team]
    items: [GPMG]
