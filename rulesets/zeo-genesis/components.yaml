# Components that only raise a stat are in the army lists: add them to the profile.

defaults:
  upgrades: {group: Components, page: 46, for: model}

upgrades:
  overload_saves:
    page: 56
    for: zeoform
    profiles: |
      id                | name              | about
      ablative_armor    | Ablative Armor    | On 6+, stops every Burn overload of one attack.
      auxiliary_plating | Auxiliary Plating | On 6+, stops every Shock overload of one attack.
      power_spikes      | Power Spikes      | On 6+, stops every Inhibit overload of one attack.
  Impact Armor:
    about: Our name for an Armor Bonus against Impact. A save may cancel the Combat Die first.
    parameter: true
    modifiers:
      - {roll: strike, role: victim, to: counter, add: level, when: is_impact(weapon)}
  Energy Armor:
    about: Our name for an Armor Bonus against Energy. A save may cancel the Combat Die first.
    parameter: true
    modifiers:
      - {roll: strike, role: victim, to: counter, add: level, when: is_energy(weapon)}

data:
  protection: {burn: ablative_armor, shock: auxiliary_plating, inhibit: power_spikes}

terms:
  is_impact(arm): "'impact' in lower(arm.type)"
  is_energy(arm): "'energy' in lower(arm.type)"
  typed_armor(who, arm):
    is: (who.impact_armor and is_impact(arm)) or (who.energy_armor and is_energy(arm))

tests:
  component_save(victim, cause):
    name: Component save
    page: 47
    like: check
    title: "{victim}'s save against {cause}"
    outcome: {successes: stopped, else: failed}
