# Components that only raise a stat are in the army lists: add them to the profile.

data:
  protection: {burn: ablative_armor, shock: auxiliary_plating, inhibit: power_spikes}

upgrades:
  ablative_armor:
    name: Ablative Armor
    about: On 6+, stops every Burn overload of one attack.
    page: 56
    group: Components
    for: zeoform
  auxiliary_plating:
    name: Auxiliary Plating
    about: On 6+, stops every Shock overload of one attack.
    page: 56
    group: Components
    for: zeoform
  power_spikes:
    name: Power Spikes
    about: On 6+, stops every Inhibit overload of one attack.
    page: 56
    group: Components
    for: zeoform
  impact_armor:
    name: Impact Armor
    about: Our name for an Armor Bonus against Impact. A save may cancel the Combat Die first.
    page: 46
    group: Components
    for: model
    parameter: true
    modifiers:
      - {roll: strike, role: victim, to: counter, add: level, when: "'impact' in lower(weapon.type)"}
  energy_armor:
    name: Energy Armor
    about: Our name for an Armor Bonus against Energy. A save may cancel the Combat Die first.
    page: 46
    group: Components
    for: model
    parameter: true
    modifiers:
      - {roll: strike, role: victim, to: counter, add: level, when: "'energy' in lower(weapon.type)"}

terms:
  typed_armor:
    params: [who, arm]
    is: >-
      (who.impact_armor and 'impact' in lower(arm.type))
      or (who.energy_armor and 'energy' in lower(arm.type))

tests:
  check:
    name: Single die
    about: A d10 that must reach a number. A 1 always fails.
    page: 24
    mechanic: threshold
    values: {die: 10, never: 1, dice: 1, target: 6}
    required: target
    outcome: "{plural(successes, 'success')}"
  component_save:
    name: Component save
    page: 47
    like: check
    params: [victim, cause]
    title: "{victim}'s save against {cause}"
    outcome: "{'stopped' if successes else 'failed'}"
