# Besides `scoring` (see victory.yaml), a scenario's values are:
#   turns      its length, left out if it has no limit
#   opens      the side with initiative on turn 1, and `held_for`, the turns before it is tested
#   ambush     Red starts hidden
#   hot_spots  Red is reinforced: `always`, or `tested` against the Insurgency Level
#   airless    vacuum and low gravity
#   notes      what to set up on the table
# It can also have its own `goal`, `over` and `result`, and `terms` such as `may_exit`.

missions:
  Encounter (p.222):
    about: Ours, for any two forces. Eight turns, with the book's suggested victory points.
    briefing:
      special:
        - Each side has one major objective, worth 5, and two minor ones, worth 2 each.
        - Prisoners, mauled units and lost vehicles score, and so does losing no prisoners.
      fetch:
        - Six objective markers.
    values:
      turns: 8
      notes: [Agree one major and two minor objectives for each side]
      scoring:
        - {side: both, name: Major objective, points: 5, claim: 1}
        - {side: both, name: Minor objective, points: 2, claim: 2}
        - {side: both, name: Nobody captured, points: 5, own: clean_sheet, at_end: true}
        - {side: both, name: Prisoners, points: 1, enemy: prisoners}
        - {side: both, name: Units below half strength, points: 1, enemy: mauled_units}
        - {side: both, name: Vehicles out of action, points: 2, enemy: others_out}
        - {side: both, name: Tanks out of action, points: 3, enemy: tanks_out}
        - {side: both, name: Irregulars broken, points: 1, enemy: broken_units}

  Insurgency (p.168):
    about: Ours. Regulars against Irregulars who keep arriving at hot spots, for eight turns.
    starters: [kestrel-platoon, dust-valley-rebels]
    briefing:
      special:
        - "{blue} always has the initiative against a force that is all Irregular."
        - From turn 2, a D6 of {insurgency_level} or less brings reinforcements to a hot spot.
        - A Regular unit that spends a turn still at a hot spot removes it, for 3 points.
        - "{blue} scores 5 for its objective, and {red} for casualties, prisoners and vehicles."
      fetch:
        - One objective marker.
    values:
      turns: 8
      opens: blue
      hot_spots: tested
      notes:
        - The Irregulars place hot spots 1-5, at least 6" apart
        - Agree one major objective for the Regulars
      scoring:
        - {side: blue, name: Major objective, points: 5, claim: 1}
        - {side: blue, name: Hot spots neutralised, points: 3, own: spots_cleared}
        - {side: blue, name: Nobody captured, points: 5, own: clean_sheet, at_end: true}
        - {side: blue, name: Prisoners, points: 1, enemy: prisoners}
        - {side: blue, name: Irregulars broken, points: 1, enemy: broken_units}
        - {side: red, name: Killed or seriously wounded, points: 2, enemy: killed_or_maimed}
        - {side: red, name: Prisoners, points: 3, enemy: prisoners}
        - {side: red, name: Vehicles disabled, points: 5, enemy: vehicles_disabled}
        - {side: red, name: Vehicles destroyed, points: 7, enemy: vehicles_destroyed}
