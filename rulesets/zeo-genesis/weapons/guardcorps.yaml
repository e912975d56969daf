# The GuardCorps weapon tables, in which `pierce` is the Armor Modifier. Special rules (`upgrades`)
# and short names that do not fit come under each. A second stat line is one of a weapon's `parts`.

defaults:
  kinds: {like: guardcorps_weapon, page: 122}

kinds:
  guardcorps_weapon:
    abstract: true
    like: weapon
    upgrades: {guardcorps: 1}

  zeoform_melee:
    about: GuardCorps, Zeoform melee.
    page: 121
    like: [melee_weapon, guardcorps_weapon]
    profiles: |
      id         |name                 |attacks|damage|type  |pierce|points|short |upgrades
      krait      |Krait V-Blade        |2      |7     |Impact|-1    |1     |Krait
      okhara     |Tk-3 Okhara IM-Shield|2      |4     |Impact|      |1     |Okhara|{front_armor: 1}
      energy_fist|Energy Fist          |1      |9     |Energy|-2    |2     |      |{shock: 1}
      impact_fist|Impact Fist          |1      |8     |Impact|-1    |2

  tactical_class:
    about: GuardCorps, Tactical class.
    page: 121
    profiles: |
      id             |name                            |attacks|damage|type  |range|aim|pierce|points
      brutus         |CQB-7 Brutus Quadshot           | 4     | 6    |Impact| 12  |   |      | 4
      brutus_quadshot|Brutus quadshot                 | 5     | 6    |Impact| Cone|   |      |
      gulo           |TAR-29d Gulo Assault Rifle      | 5     | 7    |Impact| 16  |   |      | 6
      gulo_smart     |Gulo smart                      | 5     | 7    |Impact| 12  |   |      |
      claviger       |TBR-1 Claviger Battle Rifle     | 3     | 8    |Impact| 16  | -1| -1   | 5
      claviger_smart |Claviger smart                  | 3     | 8    |Impact| 12  | -1| -1   |
      boomer         |TCL-3 'Boomer' Combat Launcher  | 4     | 6    |Energy| 24  |   |      | 5
      boomer_frag    |Boomer frag                     | 3     | 7    |Impact| 24  |   |      |
      thaler         |TAZR-3 Thaler Anti-Zeoform Rifle| 2     | 9    |Impact| 12  | -1| -2   | 4
      thaler_smart   |Thaler smart                    | 2     | 9    |Impact|Aimed| -1| -2   |
      fusi           |TCL-64 Fusi Missile Pack        | 4     | 6    |Energy| 12  |   | -1   | 4
      fusi_shock     |Fusi shock                      | 4     | 6    |Energy| 12  |   | -1   |

      id             |short            |like   |parts            |upgrades
      brutus         |Brutus single    |       |[brutus_quadshot]|{repel: 1}
      brutus_quadshot|                 |profile|                 |{cone: 1}
      gulo           |Gulo standard    |       |[gulo_smart]
      gulo_smart     |                 |profile|                 |{seeker: 1}
      claviger       |Claviger standard|       |[claviger_smart]
      claviger_smart |                 |profile|                 |{seeker: 1}
      boomer         |Boomer burn      |       |[boomer_frag]    |{blast: 2, saturate: 1, burn: 1}
      boomer_frag    |                 |profile|                 |{blast: 2}
      thaler         |Thaler standard  |       |[thaler_smart]
      thaler_smart   |                 |profile|                 |{seeker: 1}
      fusi           |Fusi burn        |       |[fusi_shock]     |{blast: 2, burn: 1}
      fusi_shock     |                 |profile|                 |{blast: 2, shock: 1}

  battle_class:
    about: GuardCorps, Battle class.
    page: 121
    profiles: |
      id                |name                             |attacks|damage|type  |range|pierce|points
      bac_15            |BAC-15 Auto Cannon               | 8     | 6    |Impact| 12  | -1   | 6
      bac_15_suppression|BAC-15 suppression               | 8     | 6    |Impact| Cone|      |
      hounslow          |BK-12 Hounslow IM Shield         | 1     | 8    |Impact|Melee| -1   | 5
      hounslow_rocket   |Hounslow rocket                  | 5     | 6    |Energy| 12  |      |
      maximus           |CQB-8 Maximus                    | 5     | 6    |Impact| 12  |      | 6
      maximus_six_shot  |Maximus six-shot                 | 6     | 6    |Impact| Cone|      |
      ursa              |MAR-4 Ursa Assault Rifle         | 6     | 7    |Impact| 16  |      | 7
      ursa_smart        |Ursa smart                       | 6     | 7    |Impact| 12  |      |
      big_daddy         |MCL-9 'Big Daddy' Combat Launcher| 4     | 6    |Energy| 24  |      | 6
      big_daddy_frag    |Big Daddy frag                   | 3     | 7    |Impact| 24  |      |
      jinrai            |MNL-12 Jinrai Shock Rifle        | 5     | 7    |Energy| 16  |      | 5
      jinrai_pulse      |Jinrai pulse                     | 3     | 8    |Energy| 12  | -2   |

      id                |short            |like   |parts               |upgrades
      bac_15            |BAC-15 saturation|       |[bac_15_suppression]|{saturate: 1}
      bac_15_suppression|                 |profile|                    |{cone: 1}
      hounslow          |Hounslow melee   |       |[hounslow_rocket]   |{front_armor: 1, shock: 1}
      hounslow_rocket   |                 |profile|                    |{front_armor: 1, blast: 2}
      maximus           |Maximus twin     |       |[maximus_six_shot]  |{repel: 1}
      maximus_six_shot  |                 |profile|                    |{cone: 1}
      ursa              |Ursa standard    |       |[ursa_smart]
      ursa_smart        |                 |profile|                    |{seeker: 1}
      big_daddy         |Big Daddy burn   |       |[big_daddy_frag]
      big_daddy_frag    |                 |profile|                    |{blast: 3}
      jinrai            |Jinrai charge    |       |[jinrai_pulse]      |{inhibit: 1}
      jinrai_pulse      |                 |profile|                    |{shock: 1}
  big_daddy: {upgrades: {blast: 3, saturate: 1, burn: 1}}

  heavy_class:
    about: GuardCorps, Heavy class.
    profiles: |
      id                |name                     |attacks|damage|type  |range|pierce|points
      hac_20            |HAC-20 Auto Cannon       | 8     | 7    |Impact| 16  |      | 9
      hac_20_suppression|HAC-20 suppression       | 8     | 7    |Impact| Cone|      |
      khagan            |CQB-9 Khagan             | 6     | 7    |Impact| 12  |      | 7
      khagan_octo_shot  |Khagan octo-shot         | 8     | 7    |Impact| Cone|      |
      raimei            |HNL-6 Raimei Shock Cannon| 6     | 7    |Energy| 16  |      | 6
      raimei_pulse      |Raimei pulse             | 4     | 8    |Energy| 12  | -2   |

      id                 | short             | like    | parts                | upgrades
      hac_20             | HAC-20 saturation |         | [hac_20_suppression] | {saturate: 1}
      hac_20_suppression |                   | profile |                      | {cone: 1}
      khagan             | Khagan twin       |         | [khagan_octo_shot]   | {repel: 1}
      khagan_octo_shot   |                   | profile |                      | {cone: 1}
      raimei             | Raimei charge     |         | [raimei_pulse]       | {inhibit: 1}
      raimei_pulse       |                   | profile |                      | {shock: 1}

  protocol:
    about: GuardCorps, Protocol.
    like: [protocol_weapon, guardcorps_weapon]
    profiles: |
      id          |name                         |attacks|damage|type  |minimum|range|pierce|points
      firestorm   |WS-22 'Firestorm' Rockets    | 5     | 6    |Energy| 6     | 12  |      | 5
      druk        |WS-16 'Druk' Howitzer        | 4     | 8    |Impact| 3     | 12  | -1   | 6
      tordenskrald|WS-128 'Tordenskrald' Missile| 3     | 9    |Energy| 9     | 12  | -1   | 5
  firestorm: {upgrades: {burn: 1, saturate: 1, blast: 5}, stats: {short: Firestorm}}
  druk: {upgrades: {blast: 3}, stats: {short: Druk}}
  tordenskrald: {upgrades: {shock: 1, blast: 4}, stats: {short: Tordenskrald}}

  support_melee:
    about: GuardCorps, Support.
    like: [melee_weapon, guardcorps_weapon]
    profiles: |
      id           | name         | attacks | damage | type   | pierce | points | upgrades
      vibro_blade  | Vibro blade  | 1       | 5      | Impact | -1     | 0      |
      clamp_charge | Clamp Charge | 1       | 7      | Energy | -1     | 1      | {shock: 1}
      nano_wire    | Nano Wire    | 0       | 6      | Energy | -1     | 0      | {inhibit: 1}

  support_ranged:
    about: GuardCorps, Support.
    profiles: |
      id          |name                              |attacks|damage|type  |range|aim|pierce|points
      gpg_grenade |GPG Grenade                       | 2     | 4    |Impact| 6   |   |      | 0
      baby_boomer |SCQ-8 'Baby Boomer' Grenade Pistol| 2     | 6    |Energy| 8   |   |      | 1
      pdw         |SAC-41 PDW                        | 4     | 4    |Impact| 8   |   |      | 1
      carbine     |SAC-53 Carbine                    | 5     | 4    |Impact| 12  |   |      | 2
      sar_79      |SAR-79 Rifle                      | 4     | 5    |Impact| 16  |   |      | 3
      ast_10      |AST-10 Turret guns                | 4     | 6    |Impact|Aimed|   |      | 2
      ast_6       |AST-6 Turret Launchers            | 3     | 6    |Energy|Aimed|   |      | 2
      saz_19      |SAZ-19 Heavy Rifle                | 2     | 7    |Energy|Aimed| -2| -1   | 2
      scl_64      |SCL-64 Launcher                   | 2     | 6    |Energy|Aimed| -2| -1   | 2
      scl_64_shock|SCL-64 shock                      | 2     | 6    |Energy|Aimed| -2| -1   |

      id           | short       | like    | parts          | upgrades
      gpg_grenade  |             |         |                | {snapshot_only: 1, blast: 2}
      baby_boomer  | Baby Boomer |         |                | {burn: 1}
      pdw          | PDW
      carbine      | Carbine
      sar_79       | SAR-79
      ast_10       | AST-10
      ast_6        | AST-6       |         |                | {shock: 1, blast: 2}
      saz_19       | SAZ-19
      scl_64       | SCL-64 burn |         | [scl_64_shock] | {saturate: 1, burn: 1, blast: 2}
      scl_64_shock |             | profile |                | {shock: 1, blast: 2}
