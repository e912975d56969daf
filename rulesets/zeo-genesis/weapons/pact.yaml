# The Pact weapon tables. A weapon's second stat line is a part that comes with it.

kinds:
  # Amaroq melee
  amaroq_blade:
    name: Combat Blade (Amaroq)
    about: Pact, Amaroq melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 2, damage: 8, type: Energy, pierce: -2, points: 2, short: Combat Blade}
    upgrades: {pact: 1}
  amaroq_shield:
    name: E-Shield (Amaroq)
    about: Pact, Amaroq melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 2, damage: 6, type: Energy, points: 1, short: E-Shield}
    upgrades: {pact: 1, front_armor: 1}

  # Rakke melee
  rakke_claw:
    name: Rakke Claw
    about: Pact, Rakke melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 1, damage: 6, type: Impact, pierce: -1, points: 1}
    upgrades: {pact: 1}
  fusion_razor:
    name: Rakke Fusion Razor
    about: Pact, Rakke melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 1, damage: 7, type: Energy, pierce: -2, points: 1, short: Fusion Razor}
    upgrades: {pact: 1, burn: 1}
  malware_spike:
    name: Rakke Malware-Spike
    about: Pact, Rakke melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 1, damage: 6, type: Impact, pierce: -2, points: 1, short: Malware-Spike}
    upgrades: {pact: 1, inhibit: 1}

  # Kulaq melee
  whip_coil:
    name: Kulaq Whip coil
    about: Pact, Kulaq melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 2, damage: 7, type: Energy, pierce: -2, points: 2, short: Whip coil}
    upgrades: {pact: 1, shock: 1}
  fusion_jet:
    name: Kulaq Fusion Jet
    about: Pact, Kulaq melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 2, damage: 8, type: Energy, pierce: -2, points: 2, short: Fusion Jet}
    upgrades: {pact: 1, burn: 1}
  mal_spear:
    name: Kulaq Mal-Spear
    about: Pact, Kulaq melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 2, damage: 8, type: Energy, pierce: -2, points: 2, short: Mal-Spear}
    upgrades: {pact: 1, inhibit: 1}
  kulaq_claw:
    name: Kulaq Claw
    about: Pact, Kulaq melee.
    page: 122
    like: melee_weapon
    stats: {attacks: 1, damage: 7, type: Impact, pierce: -1, points: 2}
    upgrades: {pact: 1}

  # Exo-Rig
  light_rip_gun:
    name: Light RIP Gun
    about: Pact, Exo-Rig.
    page: 123
    like: weapon
    stats: {attacks: 6, damage: 4, type: Impact, range: 16, points: 2}
    upgrades: {pact: 1, snapshot_only: 1}
  light_pulsar:
    name: Light-Pulsar
    about: Pact, Exo-Rig.
    page: 123
    like: weapon
    stats: {attacks: 2, damage: 7, type: Impact, range: 16, aim: -1, points: 3}
    upgrades: {pact: 1, fusillade: 1}
  meson_beamer:
    name: Meson Beamer
    about: Pact, Exo-Rig.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 5, type: Energy, range: 12, pierce: -1, points: 3}
    upgrades: {pact: 1, focus: 1, saturate: 1}

  # Master-Rig
  rip_gun:
    name: RIP Gun
    about: Pact, Master-Rig.
    page: 123
    like: weapon
    stats: {attacks: 6, damage: 6, type: Impact, range: 16, points: 2}
    upgrades: {pact: 1, snapshot_only: 1}
  hivestream:
    name: Hivestream
    about: Pact, Master-Rig.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 7, type: Energy, range: 16, aim: -2, pierce: -2,
            points: 5, short: Hivestream chaff}
    upgrades: {pact: 1, inhibit: 1, blast: 2, saturate: 1}
    parts: [hivestream_shatter]
  hivestream_shatter:
    name: Hivestream shatter
    about: The book leaves its special rules blank, though the Hivecore has some.
    like: profile
    stats: {attacks: 4, damage: 7, type: Impact, range: 16, aim: -2}
  king_lance:
    name: King Lance
    about: Pact, Master-Rig.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 9, type: Energy, range: 12, pierce: -2, points: 6}
    upgrades: {pact: 1, beam: 4}
  plasma_inductor:
    name: Plasma Inductor
    about: Pact, Master-Rig.
    page: 123
    like: weapon
    stats: {attacks: 5, damage: 7, type: Energy, range: Cone, points: 5}
    upgrades: {pact: 1, burn: 1, saturate: 1, cone: 1}
  meson_cannon:
    name: Meson Cannon
    about: Pact, Master-Rig.
    page: 123
    like: weapon
    stats: {attacks: 4, damage: 5, type: Energy, range: 12, pierce: -1, points: 5}
    upgrades: {pact: 1, focus: 1, saturate: 1}

  # N.O.V.A. class
  rip_cannon:
    name: RIP Cannon
    about: Pact, N.O.V.A. class.
    page: 123
    like: weapon
    stats: {attacks: 8, damage: 5, type: Impact, range: 24, points: 7}
    upgrades: {pact: 1}
  hivecore:
    name: Hivecore
    about: Pact, N.O.V.A. class.
    page: 123
    like: weapon
    stats: {attacks: 4, damage: 7, type: Energy, range: 16, aim: -2, pierce: -2,
            points: 6, short: Hivecore chaff}
    upgrades: {pact: 1, inhibit: 1, blast: 2, saturate: 1}
    parts: [hivecore_shatter]
  hivecore_shatter:
    name: Hivecore shatter
    like: profile
    stats: {attacks: 5, damage: 7, type: Impact, range: 16, aim: -2}
    upgrades: {shock: 1, blast: 2}
  tenshi_lance:
    name: Tenshi Lance
    about: Pact, N.O.V.A. class.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 10, type: Energy, range: 16, pierce: -2, points: 10}
    upgrades: {pact: 1, beam: 5}
  meson_array:
    name: Meson Array
    about: Pact, N.O.V.A. class.
    page: 123
    like: weapon
    stats: {attacks: 4, damage: 6, type: Energy, range: 16, pierce: -1, points: 6}
    upgrades: {pact: 1, focus: 1, saturate: 1}
  plasma_furnace:
    name: Plasma Furnace
    about: Pact, N.O.V.A. class.
    page: 123
    like: weapon
    stats: {attacks: 6, damage: 8, type: Energy, range: Cone, points: 6}
    upgrades: {pact: 1, burn: 1, saturate: 1, cone: 1}

  # Protocol
  radstorm:
    name: Radstorm
    about: Pact, Protocol.
    page: 123
    like: protocol_weapon
    stats: {attacks: 4, damage: 7, type: Energy, minimum: 9, range: 18, points: 6}
    upgrades: {pact: 1, blast: 5, saturate: 1, burn: 1}
  nanoswarm:
    name: NanoSwarm
    about: Pact, Protocol.
    page: 123
    like: protocol_weapon
    stats: {attacks: 3, damage: 8, type: Impact, minimum: 10, range: 20, pierce: -1, points: 5}
    upgrades: {pact: 1, blast: 4}
  mano_muerte:
    name: Mano Muerte Designator
    about: Pact, Protocol.
    page: 123
    like: protocol_weapon
    stats: {attacks: 2, damage: 9, type: Energy, minimum: 6, range: 24, pierce: -2,
            points: 5, short: Mano Muerte}
    upgrades: {pact: 1, blast: 3}

  # Support
  utility_blade:
    name: Utility Blade
    about: Pact, Support.
    page: 123
    like: melee_weapon
    stats: {attacks: 1, damage: 7, type: Energy, pierce: -1, points: 0}
    upgrades: {pact: 1}
  support_blade:
    name: Combat Blade (Support)
    about: Pact, Support.
    page: 123
    like: melee_weapon
    stats: {attacks: 2, damage: 7, type: Impact, pierce: -1, points: 1, short: Combat Blade}
    upgrades: {pact: 1}
  support_shield:
    name: E-Shield (Support)
    about: Pact, Support.
    page: 123
    like: melee_weapon
    stats: {attacks: 1, damage: 5, type: Impact, points: 1, short: E-Shield}
    upgrades: {pact: 1, front_armor: 1}
  discus_grenade:
    name: Discus Grenade
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 2, damage: 5, type: Impact, range: 8, points: 1}
    upgrades: {pact: 1, snapshot_only: 1, blast: 1}
  hornet_grenade:
    name: Hornet Grenade
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 2, damage: 6, type: Impact, range: 12, aim: -1, points: 1}
    upgrades: {pact: 1, shock: 1}
  rip_pistol:
    name: RIP Pistol
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 5, type: Impact, range: 12, points: 1}
    upgrades: {pact: 1, inhibit: 1}
  mini_rip:
    name: Mini RIP
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 5, damage: 4, type: Impact, range: 12, points: 2}
    upgrades: {pact: 1}
  pulsar_carbine:
    name: Pulsar Carbine
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 5, type: Impact, range: 16, aim: -1, points: 2}
    upgrades: {pact: 1, fusillade: 1}
  az_lance:
    name: AZ Lance
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 2, damage: 8, type: Energy, range: 16, pierce: -1, points: 4}
    upgrades: {pact: 1}
  pulsar_rifle:
    name: Pulsar Rifle
    about: Pact, Support.
    page: 123
    like: weapon
    stats: {attacks: 3, damage: 7, type: Impact, range: 12, aim: -1, pierce: -1, points: 4}
    upgrades: {pact: 1, burn: 1}
