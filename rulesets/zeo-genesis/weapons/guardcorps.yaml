# The GuardCorps weapon tables. A weapon's second stat line is a part that comes with it.

kinds:
  # Zeoform melee
  krait:
    name: Krait V-Blade
    about: GuardCorps, Zeoform melee.
    page: 121
    like: melee_weapon
    stats: {attacks: 2, damage: 7, type: Impact, pierce: -1, points: 1, short: Krait}
    upgrades: {guardcorps: 1}
  okhara:
    name: Tk-3 Okhara IM-Shield
    about: GuardCorps, Zeoform melee.
    page: 121
    like: melee_weapon
    stats: {attacks: 2, damage: 4, type: Impact, points: 1, short: Okhara}
    upgrades: {guardcorps: 1, front_armor: 1}
  energy_fist:
    name: Energy Fist
    about: GuardCorps, Zeoform melee.
    page: 121
    like: melee_weapon
    stats: {attacks: 1, damage: 9, type: Energy, pierce: -2, points: 2}
    upgrades: {guardcorps: 1, shock: 1}
  impact_fist:
    name: Impact Fist
    about: GuardCorps, Zeoform melee.
    page: 121
    like: melee_weapon
    stats: {attacks: 1, damage: 8, type: Impact, pierce: -1, points: 2}
    upgrades: {guardcorps: 1}

  # Tactical class
  brutus:
    name: CQB-7 Brutus Quadshot
    about: GuardCorps, Tactical class.
    page: 121
    like: weapon
    stats: {attacks: 4, damage: 6, type: Impact, range: 12, points: 4, short: Brutus single}
    upgrades: {guardcorps: 1, repel: 1}
    parts: [brutus_quadshot]
  brutus_quadshot:
    name: Brutus quadshot
    like: profile
    stats: {attacks: 5, damage: 6, type: Impact, range: Cone}
    upgrades: {cone: 1}
  gulo:
    name: TAR-29d Gulo Assault Rifle
    about: GuardCorps, Tactical class.
    page: 121
    like: weapon
    stats: {attacks: 5, damage: 7, type: Impact, range: 16, points: 6, short: Gulo standard}
    upgrades: {guardcorps: 1}
    parts: [gulo_smart]
  gulo_smart:
    name: Gulo smart
    like: profile
    stats: {attacks: 5, damage: 7, type: Impact, range: 12}
    upgrades: {seeker: 1}
  claviger:
    name: TBR-1 Claviger Battle Rifle
    about: GuardCorps, Tactical class.
    page: 121
    like: weapon
    stats: {attacks: 3, damage: 8, type: Impact, range: 16, aim: -1, pierce: -1,
            points: 5, short: Claviger standard}
    upgrades: {guardcorps: 1}
    parts: [claviger_smart]
  claviger_smart:
    name: Claviger smart
    like: profile
    stats: {attacks: 3, damage: 8, type: Impact, range: 12, aim: -1, pierce: -1}
    upgrades: {seeker: 1}
  boomer:
    name: TCL-3 'Boomer' Combat Launcher
    about: GuardCorps, Tactical class.
    page: 121
    like: weapon
    stats: {attacks: 4, damage: 6, type: Energy, range: 24, points: 5, short: Boomer burn}
    upgrades: {guardcorps: 1, blast: 2, saturate: 1, burn: 1}
    parts: [boomer_frag]
  boomer_frag:
    name: Boomer frag
    like: profile
    stats: {attacks: 3, damage: 7, type: Impact, range: 24}
    upgrades: {blast: 2}
  thaler:
    name: TAZR-3 Thaler Anti-Zeoform Rifle
    about: GuardCorps, Tactical class.
    page: 121
    like: weapon
    stats: {attacks: 2, damage: 9, type: Impact, range: 12, aim: -1, pierce: -2,
            points: 4, short: Thaler standard}
    upgrades: {guardcorps: 1}
    parts: [thaler_smart]
  thaler_smart:
    name: Thaler smart
    like: profile
    stats: {attacks: 2, damage: 9, type: Impact, range: Aimed, aim: -1, pierce: -2}
    upgrades: {seeker: 1}
  fusi:
    name: TCL-64 Fusi Missile Pack
    about: GuardCorps, Tactical class.
    page: 121
    like: weapon
    stats: {attacks: 4, damage: 6, type: Energy, range: 12, pierce: -1, points: 4, short: Fusi burn}
    upgrades: {guardcorps: 1, blast: 2, burn: 1}
    parts: [fusi_shock]
  fusi_shock:
    name: Fusi shock
    like: profile
    stats: {attacks: 4, damage: 6, type: Energy, range: 12, pierce: -1}
    upgrades: {blast: 2, shock: 1}

  # Battle class
  bac_15:
    name: BAC-15 Auto Cannon
    about: GuardCorps, Battle class.
    page: 121
    like: weapon
    stats: {attacks: 8, damage: 6, type: Impact, range: 12, pierce: -1,
            points: 6, short: BAC-15 saturation}
    upgrades: {guardcorps: 1, saturate: 1}
    parts: [bac_15_suppression]
  bac_15_suppression:
    name: BAC-15 suppression
    like: profile
    stats: {attacks: 8, damage: 6, type: Impact, range: Cone}
    upgrades: {cone: 1}
  hounslow:
    name: BK-12 Hounslow IM Shield
    about: GuardCorps, Battle class.
    page: 121
    like: weapon
    stats: {attacks: 1, damage: 8, type: Impact, range: Melee, pierce: -1,
            points: 5, short: Hounslow melee}
    upgrades: {guardcorps: 1, front_armor: 1, shock: 1}
    parts: [hounslow_rocket]
  hounslow_rocket:
    name: Hounslow rocket
    like: profile
    stats: {attacks: 5, damage: 6, type: Energy, range: 12}
    upgrades: {front_armor: 1, blast: 2}
  maximus:
    name: CQB-8 Maximus
    about: GuardCorps, Battle class.
    page: 121
    like: weapon
    stats: {attacks: 5, damage: 6, type: Impact, range: 12, points: 6, short: Maximus twin}
    upgrades: {guardcorps: 1, repel: 1}
    parts: [maximus_six_shot]
  maximus_six_shot:
    name: Maximus six-shot
    like: profile
    stats: {attacks: 6, damage: 6, type: Impact, range: Cone}
    upgrades: {cone: 1}
  ursa:
    name: MAR-4 Ursa Assault Rifle
    about: GuardCorps, Battle class.
    page: 121
    like: weapon
    stats: {attacks: 6, damage: 7, type: Impact, range: 16, points: 7, short: Ursa standard}
    upgrades: {guardcorps: 1}
    parts: [ursa_smart]
  ursa_smart:
    name: Ursa smart
    like: profile
    stats: {attacks: 6, damage: 7, type: Impact, range: 12}
    upgrades: {seeker: 1}
  big_daddy:
    name: MCL-9 'Big Daddy' Combat Launcher
    about: GuardCorps, Battle class.
    page: 121
    like: weapon
    stats: {attacks: 4, damage: 6, type: Energy, range: 24, points: 6, short: Big Daddy burn}
    upgrades: {guardcorps: 1, blast: 3, saturate: 1, burn: 1}
    parts: [big_daddy_frag]
  big_daddy_frag:
    name: Big Daddy frag
    like: profile
    stats: {attacks: 3, damage: 7, type: Impact, range: 24}
    upgrades: {blast: 3}
  jinrai:
    name: MNL-12 Jinrai Shock Rifle
    about: GuardCorps, Battle class.
    page: 121
    like: weapon
    stats: {attacks: 5, damage: 7, type: Energy, range: 16, points: 5, short: Jinrai charge}
    upgrades: {guardcorps: 1, inhibit: 1}
    parts: [jinrai_pulse]
  jinrai_pulse:
    name: Jinrai pulse
    like: profile
    stats: {attacks: 3, damage: 8, type: Energy, range: 12, pierce: -2}
    upgrades: {shock: 1}

  # Heavy class
  hac_20:
    name: HAC-20 Auto Cannon
    about: GuardCorps, Heavy class.
    page: 122
    like: weapon
    stats: {attacks: 8, damage: 7, type: Impact, range: 16, points: 9, short: HAC-20 saturation}
    upgrades: {guardcorps: 1, saturate: 1}
    parts: [hac_20_suppression]
  hac_20_suppression:
    name: HAC-20 suppression
    like: profile
    stats: {attacks: 8, damage: 7, type: Impact, range: Cone}
    upgrades: {cone: 1}
  khagan:
    name: CQB-9 Khagan
    about: GuardCorps, Heavy class.
    page: 122
    like: weapon
    stats: {attacks: 6, damage: 7, type: Impact, range: 12, points: 7, short: Khagan twin}
    upgrades: {guardcorps: 1, repel: 1}
    parts: [khagan_octo_shot]
  khagan_octo_shot:
    name: Khagan octo-shot
    like: profile
    stats: {attacks: 8, damage: 7, type: Impact, range: Cone}
    upgrades: {cone: 1}
  raimei:
    name: HNL-6 Raimei Shock Cannon
    about: GuardCorps, Heavy class.
    page: 122
    like: weapon
    stats: {attacks: 6, damage: 7, type: Energy, range: 16, points: 6, short: Raimei charge}
    upgrades: {guardcorps: 1, inhibit: 1}
    parts: [raimei_pulse]
  raimei_pulse:
    name: Raimei pulse
    like: profile
    stats: {attacks: 4, damage: 8, type: Energy, range: 12, pierce: -2}
    upgrades: {shock: 1}

  # Protocol
  firestorm:
    name: WS-22 'Firestorm' Rockets
    about: GuardCorps, Protocol.
    page: 122
    like: protocol_weapon
    stats: {attacks: 5, damage: 6, type: Energy, minimum: 6, range: 12, points: 5, short: Firestorm}
    upgrades: {guardcorps: 1, burn: 1, saturate: 1, blast: 5}
  druk:
    name: WS-16 'Druk' Howitzer
    about: GuardCorps, Protocol.
    page: 122
    like: protocol_weapon
    stats: {attacks: 4, damage: 8, type: Impact, minimum: 3, range: 12, pierce: -1,
            points: 6, short: Druk}
    upgrades: {guardcorps: 1, blast: 3}
  tordenskrald:
    name: WS-128 'Tordenskrald' Missile
    about: GuardCorps, Protocol.
    page: 122
    like: protocol_weapon
    stats: {attacks: 3, damage: 9, type: Energy, minimum: 9, range: 12, pierce: -1,
            points: 5, short: Tordenskrald}
    upgrades: {guardcorps: 1, shock: 1, blast: 4}

  # Support
  vibro_blade:
    name: Vibro blade
    about: GuardCorps, Support.
    page: 122
    like: melee_weapon
    stats: {attacks: 1, damage: 5, type: Impact, pierce: -1, points: 0}
    upgrades: {guardcorps: 1}
  clamp_charge:
    name: Clamp Charge
    about: GuardCorps, Support.
    page: 122
    like: melee_weapon
    stats: {attacks: 1, damage: 7, type: Energy, pierce: -1, points: 1}
    upgrades: {guardcorps: 1, shock: 1}
  nano_wire:
    name: Nano Wire
    about: GuardCorps, Support.
    page: 122
    like: melee_weapon
    stats: {attacks: 0, damage: 6, type: Energy, pierce: -1, points: 0}
    upgrades: {guardcorps: 1, inhibit: 1}
  gpg_grenade:
    name: GPG Grenade
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 2, damage: 4, type: Impact, range: 6, points: 0}
    upgrades: {guardcorps: 1, snapshot_only: 1, blast: 2}
  baby_boomer:
    name: SCQ-8 'Baby Boomer' Grenade Pistol
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 2, damage: 6, type: Energy, range: 8, points: 1, short: Baby Boomer}
    upgrades: {guardcorps: 1, burn: 1}
  pdw:
    name: SAC-41 PDW
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 4, damage: 4, type: Impact, range: 8, points: 1, short: PDW}
    upgrades: {guardcorps: 1}
  carbine:
    name: SAC-53 Carbine
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 5, damage: 4, type: Impact, range: 12, points: 2, short: Carbine}
    upgrades: {guardcorps: 1}
  sar_79:
    name: SAR-79 Rifle
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 4, damage: 5, type: Impact, range: 16, points: 3, short: SAR-79}
    upgrades: {guardcorps: 1}
  ast_10:
    name: AST-10 Turret guns
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 4, damage: 6, type: Impact, range: Aimed, points: 2, short: AST-10}
    upgrades: {guardcorps: 1}
  ast_6:
    name: AST-6 Turret Launchers
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 3, damage: 6, type: Energy, range: Aimed, points: 2, short: AST-6}
    upgrades: {guardcorps: 1, shock: 1, blast: 2}
  saz_19:
    name: SAZ-19 Heavy Rifle
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 2, damage: 7, type: Energy, range: Aimed, aim: -2, pierce: -1,
            points: 2, short: SAZ-19}
    upgrades: {guardcorps: 1}
  scl_64:
    name: SCL-64 Launcher
    about: GuardCorps, Support.
    page: 122
    like: weapon
    stats: {attacks: 2, damage: 6, type: Energy, range: Aimed, aim: -2, pierce: -1,
            points: 2, short: SCL-64 burn}
    upgrades: {guardcorps: 1, saturate: 1, burn: 1, blast: 2}
    parts: [scl_64_shock]
  scl_64_shock:
    name: SCL-64 shock
    like: profile
    stats: {attacks: 2, damage: 6, type: Energy, range: Aimed, aim: -2, pierce: -1}
    upgrades: {shock: 1, blast: 2}
