# The Pact weapon tables, in which `pierce` is the Armor Modifier. Special rules (`upgrades`)
# and short names that do not fit come under each. A second stat line is one of a weapon's `parts`.

defaults:
  kinds: {like: pact_weapon, page: 123}

kinds:
  pact_weapon:
    abstract: true
    like: weapon
    upgrades: {pact: 1}

  amaroq_melee:
    about: Pact, Amaroq melee.
    page: 122
    like: [melee_weapon, pact_weapon]
    profiles: |
      id           |name                 |attacks|damage|type  |pierce|points|short
      amaroq_blade |Combat Blade (Amaroq)| 2     | 8    |Energy| -2   | 2    |Combat Blade
      amaroq_shield|E-Shield (Amaroq)    | 2     | 6    |Energy|      | 1    |E-Shield
  amaroq_shield: {upgrades: {front_armor: 1}}

  rakke_melee:
    about: Pact, Rakke melee.
    page: 122
    like: [melee_weapon, pact_weapon]
    profiles: |
      id           |name               |attacks|damage|type  |pierce|points| upgrades
      rakke_claw   |Rakke Claw         | 1     | 6    |Impact| -1   | 1    |
      fusion_razor |Rakke Fusion Razor | 1     | 7    |Energy| -2   | 1    | {burn: 1}
      malware_spike|Rakke Malware-Spike| 1     | 6    |Impact| -2   | 1    | {inhibit: 1}
  fusion_razor: {stats: {short: Fusion Razor}}
  malware_spike: {stats: {short: Malware-Spike}}

  kulaq_melee:
    about: Pact, Kulaq melee.
    page: 122
    like: [melee_weapon, pact_weapon]
    profiles: |
      id        |name            |attacks|damage|type  |pierce|points| short     | upgrades
      whip_coil |Kulaq Whip coil | 2     | 7    |Energy| -2   | 2    | Whip coil | {shock: 1}
      fusion_jet|Kulaq Fusion Jet| 2     | 8    |Energy| -2   | 2    | Fusion Jet| {burn: 1}
      mal_spear |Kulaq Mal-Spear | 2     | 8    |Energy| -2   | 2    | Mal-Spear | {inhibit: 1}
      kulaq_claw|Kulaq Claw      | 1     | 7    |Impact| -1   | 2

  exo_rig:
    about: Pact, Exo-Rig.
    profiles: |
      id            | name          | attacks | damage | type   | range | aim | pierce | points
      light_rip_gun | Light RIP Gun | 6       | 4      | Impact | 16    |     |        | 2
      light_pulsar  | Light-Pulsar  | 2       | 7      | Impact | 16    | -1  |        | 3
      meson_beamer  | Meson Beamer  | 3       | 5      | Energy | 12    |     | -1     | 3
  light_rip_gun: {upgrades: {snapshot_only: 1}}
  light_pulsar: {upgrades: {fusillade: 1}}
  meson_beamer: {upgrades: {focus: 1, saturate: 1}}

  master_rig:
    about: Pact, Master-Rig.
    profiles: |
      id                |name              |attacks|damage|type  |range|aim|pierce|points
      rip_gun           |RIP Gun           | 6     | 6    |Impact| 16  |   |      | 2
      hivestream        |Hivestream        | 3     | 7    |Energy| 16  | -2| -2   | 5
      hivestream_shatter|Hivestream shatter| 4     | 7    |Impact| 16  | -2|      |
      king_lance        |King Lance        | 3     | 9    |Energy| 12  |   | -2   | 6
      plasma_inductor   |Plasma Inductor   | 5     | 7    |Energy| Cone|   |      | 5
      meson_cannon      |Meson Cannon      | 4     | 5    |Energy| 12  |   | -1   | 5
  rip_gun: {upgrades: {snapshot_only: 1}}
  hivestream:
    upgrades: {inhibit: 1, blast: 2, saturate: 1}
    stats: {short: Hivestream chaff}
    parts: [hivestream_shatter]
  hivestream_shatter:
    about: The book leaves its special rules blank, though the Hivecore has some.
    like: profile
  king_lance: {upgrades: {beam: 4}}
  plasma_inductor: {upgrades: {burn: 1, saturate: 1, cone: 1}}
  meson_cannon: {upgrades: {focus: 1, saturate: 1}}

  nova_class:
    about: Pact, N.O.V.A. class.
    profiles: |
      id              |name            |attacks|damage|type  |range|aim|pierce|points
      rip_cannon      |RIP Cannon      | 8     | 5    |Impact| 24  |   |      | 7
      hivecore        |Hivecore        | 4     | 7    |Energy| 16  | -2| -2   | 6
      hivecore_shatter|Hivecore shatter| 5     | 7    |Impact| 16  | -2|      |
      tenshi_lance    |Tenshi Lance    | 3     | 10   |Energy| 16  |   | -2   | 10
      meson_array     |Meson Array     | 4     | 6    |Energy| 16  |   | -1   | 6
      plasma_furnace  |Plasma Furnace  | 6     | 8    |Energy| Cone|   |      | 6
  hivecore:
    upgrades: {inhibit: 1, blast: 2, saturate: 1}
    stats: {short: Hivecore chaff}
    parts: [hivecore_shatter]
  hivecore_shatter: {like: profile, upgrades: {shock: 1, blast: 2}}
  tenshi_lance: {upgrades: {beam: 5}}
  meson_array: {upgrades: {focus: 1, saturate: 1}}
  plasma_furnace: {upgrades: {burn: 1, saturate: 1, cone: 1}}

  protocol:
    about: Pact, Protocol.
    like: [protocol_weapon, pact_weapon]
    profiles: |
      id         |name                  |attacks|damage|type  |minimum|range|pierce|points
      radstorm   |Radstorm              | 4     | 7    |Energy| 9     | 18  |      | 6
      nanoswarm  |NanoSwarm             | 3     | 8    |Impact| 10    | 20  | -1   | 5
      mano_muerte|Mano Muerte Designator| 2     | 9    |Energy| 6     | 24  | -2   | 5
  radstorm: {upgrades: {blast: 5, saturate: 1, burn: 1}}
  nanoswarm: {upgrades: {blast: 4}}
  mano_muerte: {upgrades: {blast: 3}, stats: {short: Mano Muerte}}

  support_melee:
    about: Pact, Support.
    like: [melee_weapon, pact_weapon]
    profiles: |
      id            |name                  |attacks|damage|type  |pierce|points| short
      utility_blade |Utility Blade         | 1     | 7    |Energy| -1   | 0    |
      support_blade |Combat Blade (Support)| 2     | 7    |Impact| -1   | 1    | Combat Blade
      support_shield|E-Shield (Support)    | 1     | 5    |Impact|      | 1    | E-Shield
  support_shield: {upgrades: {front_armor: 1}}

  support_ranged:
    about: Pact, Support.
    profiles: |
      id             | name           | attacks | damage | type   | range | aim | pierce | points
      discus_grenade | Discus Grenade | 2       | 5      | Impact | 8     |     |        | 1
      hornet_grenade | Hornet Grenade | 2       | 6      | Impact | 12    | -1  |        | 1
      rip_pistol     | RIP Pistol     | 3       | 5      | Impact | 12    |     |        | 1
      mini_rip       | Mini RIP       | 5       | 4      | Impact | 12    |     |        | 2
      pulsar_carbine | Pulsar Carbine | 3       | 5      | Impact | 16    | -1  |        | 2
      az_lance       | AZ Lance       | 2       | 8      | Energy | 16    |     | -1     | 4
      pulsar_rifle   | Pulsar Rifle   | 3       | 7      | Impact | 12    | -1  | -1     | 4
  discus_grenade: {upgrades: {snapshot_only: 1, blast: 1}}
  hornet_grenade: {upgrades: {shock: 1}}
  rip_pistol: {upgrades: {inhibit: 1}}
  pulsar_carbine: {upgrades: {fusillade: 1}}
  pulsar_rifle: {upgrades: {burn: 1}}
