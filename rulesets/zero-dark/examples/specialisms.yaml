examples:
  upgrade_doc:
    name: A Doc re-rolls a failed medic test, but each die only once
    page: 40
    teams: [units: [{name: Ash, upgrades: doc}, Bo]]
    play: [set Bo.wounded 2, do medic Ash, 1 2 3, take R, "", 6 7 1]
    expect: named('Bo').wounded == 1 and 'Re-roll' not in offers

  doc_cannot_reroll_on_self:
    name: A Doc has no re-roll when treating itself
    page: 40
    teams: [units: [{name: Ash, upgrades: doc}]]
    play: [set Ash.wounded 1, do medic Ash, 1 2 3]
    expect: "'Re-roll' not in offers"

  upgrade_leader:
    name: The Leader's D is a pool of re-rolls, and the useless dice come selected
    page: 40
    teams: &led [units: [{name: Ash, upgrades: leader}, Bo]]
    play: [do shoot Bo, Elite 5, "5", 11 1 2 3, take R, "", 12 1]
    expect: team.rerolls == 2 and named('Elite 5').removed

  leader_cannot_use_own_rerolls:
    name: There are none while the Leader acts
    page: 40
    teams: *led
    play: [do shoot Ash, Grunt 1, "9", 1 1 2 3]
    expect: "'Re-roll' not in offers"

  leader_rerolls_armour:
    name:
      The Leader can re-roll its own armour on the Red Force's card, and play does not stop for it
    page: 40
    teams: *led
    play:
      - next
      - 2s
      - Grunt 1
      - Ash
      - "9"
      - 8 10
      - "3"
      - expect: "'stress' in question"
      - take R
      - ""
      - "8"
      - r1
    expect: named('Ash').wounded == 0 and team.rerolls == 3

  rerolls_lost_with_the_leader:
    name: They are lost for good when the Leader goes out of action
    page: 40
    teams: *led
    play: [set Ash.wounded 3, set Ash.wounded 2]
    expect: team.rerolls == 0

  free_rerolls_come_first:
    name: A Doc's re-rolls do not use the Leader's
    page: 10
    teams: [units: [{name: Ash, upgrades: leader}, {name: Bo, upgrades: doc}]]
    play: [set Ash.wounded 1, do medic Bo, 1 2 3, take R, "", 6 7 1]
    expect: team.rerolls == 4 and not named('Ash').wounded

  upgrade_sapper:
    name: A Sapper has a free sentry, and re-rolls repairs
    page: 40
    teams: [units: [{name: Ash, upgrades: sapper}, {name: Tin, upgrades: drone}]]
    play: [set Tin.wounded 1, do medic Ash, 1 2 3, take R, "", 6 7 1]
    expect: not named('Tin').wounded and named('Ash').sentry_gun == 1 and named('Ash').spent == 1

  upgrade_spook:
    name: A Spook swaps a Joker for a card in hand
    page: 40
    teams: &spooked [units: [{name: Ash, upgrades: spook}]]
    play:
      - expect: count(named('Ash').hand) == 3 and count(control) == 50
      - next
      - joker
      - take P
      - 7♦
      - Grunt 1
    expect: named('Ash').targeted and not named('Ash').earned and count(named('Ash').hand) == 2

  spook_offer_costs_no_key:
    name: The offer sits beside the next question
    page: 40
    teams: *spooked
    play: [next, 2s]
    expect: "'Which Grunt' in question and 'Spook' in offers"

  fallen_spook_plays_nothing:
    name: A Spook who is out of action cannot play
    page: 40
    teams: [units: [{name: Ash, upgrades: spook}, Bo]]
    play: [set Ash.wounded 3, next, 2s]
    expect: "'Spook' not in offers and not fits(named('Ash'), 'doc')"

  spook_does_not_wait_for_nothing:
    name: With no bogey standing every card is a complication, so play does not wait for a Spook
    page: 56
    mission: the-heist
    teams: [units: [{name: Ash, upgrades: spook}]]
    given: {each: bogey, in: bogeys, steps: {set: {bogey.down: 1}}}
    play: [next, 2c]
    expect: "'complications' in question"

  leader_rerolls_a_shield_die:
    name: The Leader's pool covers a shield's dice
    page: 40
    teams: [{units: [{name: Ash, upgrades: leader}, {name: Bo, upgrades: combat shield}]}]
    play: [do fight Bo, Grunt 1, Block, 2 3, "7"]
    expect: "'Leader' in offers"

  leader_rerolls_a_gadget_test:
    name: It covers a gadget's test against E/M
    page: 40
    teams:
      - units:
          - {name: Ash, upgrades: leader}
          - {name: Bo, upgrades: [no IFF, firewall, E/M grenades]}
    play: [do grenade Bo, ground, "5", r2, Bo, "3"]
    expect: "'Leader' in offers"

  leader_rerolls_a_hardened_roll:
    name: It covers a hardened gadget's roll
    page: 40
    teams: [{units: [{name: Ash, upgrades: leader}, {name: Bo, upgrades: [exoskeleton, hardened]}]}]
    play: [next, joker, "10", "2"]
    expect: "'Leader' in offers"
