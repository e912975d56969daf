examples:
  upgrade_combat_shield:
    name: A block removes a die, and the match hits the attacker
    page: 41
    teams: [units: [{name: Ash, upgrades: combat shield}]]
    play: [do fight Ash, Grunt 1, Block, 9 1, "9"]
    expect: not named('Ash').wounded and named('Grunt 1').down

  shield_matches_a_miss:
    name: A match counts even when the blow had failed
    page: 41
    teams: [units: [{name: Ash, upgrades: combat shield}]]
    play: [do fight Ash, Grunt 1, {expect: "'Ash strikes' in working"}, Block, 2 3, "3"]
    expect: named('Grunt 1').down

  upgrade_drop_rig:
    name: A passed test makes a fall harmless, and a failed one leaves three armour dice
    page: 41
    teams: [units: [{name: Ash, upgrades: drop rig}]]
    play: [do fall Ash, r1, {expect: not question}, do fall Ash, r0, "2", 4 4 12]
    expect: named('Ash').wounded == 1

  upgrade_exoskeleton:
    name: Two exoskeletons give +2 M when on, and -1 when off
    page: 41
    teams: [units: [{name: Ash, upgrades: [exoskeleton, exoskeleton]}]]
    play: [{expect: "named('Ash').M == 6"}, do gear Ash]
    expect: named('Ash').M == 3 and flips_owed

  upgrade_firewall:
    name: FW 2 gives a friend's buff two more dice
    page: 41
    teams: [units: [{name: Ash, upgrades: ewop}, {name: Bo, upgrades: firewall}]]
    play: [do buff Ash]
    expect: "'5d12' in working"

  upgrade_no_iff:
    name: A hero with no IFF has no FW, and does not stop a friend's blast
    page: 42
    teams: [units: [{name: Ash, upgrades: explosive}, {name: Bo, upgrades: no IFF}]]
    play: [do shoot Ash, Boss, "9, explosive", r1, Bo, "5"]
    expect: named('Boss 7').removed and named('Bo').stunned and named('Bo').FW == 0

  upgrade_iff:
    name: An IFF in the blast wastes the shot
    page: 45
    teams: [units: [{name: Ash, upgrades: explosive}, {name: Bo, upgrades: [no IFF, normal IFF]}]]
    play: [do shoot Ash, Boss, "9, explosive", r1, Bo]
    expect: not named('Boss 7').removed and not left_of(named('Ash'), 'explosive')

  normal_iff_stays_on:
    name: Its owner cannot switch a normal IFF off, only back on
    page: 42
    teams: [units: [Ash]]
    play: [refuse do gear Ash, next, joker, "10", do gear Ash]
    expect: named('Ash').iff_on

  upgrade_advanced_iff:
    name: A cloned IFF keeps an enemy sentry gun from firing
    page: 42
    mission: destroy
    teams:
      - units: [{name: Ash, upgrades: advanced IFF}, Cy]
      - units: [{name: Bo, upgrades: sentry gun}, Dee]
    given: {set: {turn: rival, "named('Dee').wounded": 3}}
    play:
      - do deploy_device Bo
      - ""
      - do gear Ash!
      - Clone
      - do trip_sentry
      - refuse Ash
      - Cy
    expect: "'shoots Cy' in question"

  advanced_iff_can_start_off:
    name: An advanced IFF can start switched off
    page: 42
    teams: [units: [{name: Ash, upgrades: {name: advanced IFF, starts: "off"}}]]
    expect: not named('Ash').iff_on

  upgrade_jump_rig:
    name: D against the distance avoids an urgent move's stun
    page: 42
    teams: [units: [{name: Ash, upgrades: jump rig}]]
    play: [do move Ash, "urgent, distance=11", 11 5 6 1]
    expect: not named('Ash').stunned and question == '1 bonus action'

  upgrade_relay:
    name: A carried relay is an IFF, until it is put down
    page: 42
    teams: [units: [{name: Ash, upgrades: [no IFF, relay]}]]
    play: [{expect: "named('Ash').FW == 1"}, do deploy_device Ash]
    expect: named('Ash').FW == 0 and count(deployed_devices) == 1

  upgrade_respirator:
    name: An improved respirator holds on 11
    page: 42
    teams: [units: [{name: Ash, upgrades: [respirator, respirator, chem grenades]}]]
    play: [do grenade Ash, "3", r2, Ash, 2 3 3 3]
    expect: not named('Ash').wounded and named('Ash').spent == 2.5

  upgrade_sentry_gun:
    name: A sentry gun interrupts with F4, once between flips
    page: 43
    teams: &gunner [units: [{name: Ash, upgrades: sentry gun}]]
    play:
      - do deploy_device Ash
      - "8"
      - do trip_sentry
      - Grunt 1
      - refuse 9
      - "4"
      - 5 5 6 4
      - refuse do trip_sentry
      - next
      - 2h
      - Grunt 2
      - Grunt 3
    expect: named('Grunt 1').removed and count(primed) == 1

  sentry_gun_draws_fire:
    name: The Red Force shoots at a sentry gun, and one hit destroys it
    page: 43
    teams: *gunner
    play: [do deploy_device Ash, "", next, 2s, Grunt 1, Sentry gun, "4", r1]
    expect: not deployed_devices and first(every('turret')).used_up

  sentry_is_picked_up:
    name: A deployed sentry can be picked up
    page: 41
    teams: *gunner
    play: [do deploy_device Ash, "", do gear Ash!]
    expect: not deployed_devices and named('Ash').deployable

  upgrade_claymore:
    name: A claymore on command shoots each figure in front of it with F3, and is gone
    page: 43
    teams: [units: [{name: Ash, upgrades: claymore mine}]]
    play:
      - do deploy_device Ash
      - on_command
      - refuse do trip_sentry
      - do command_sentry Ash!
      - Grunt 1+Grunt 2
      - "2"
      - 8 8 1
      - "2"
      - 8 1 1
    expect: named('Grunt 1').removed and named('Grunt 2').down and not devices

  upgrade_ap_mine:
    name: An AP mine is a 5" blast
    page: 42
    teams: [units: [{name: Ash, upgrades: AP mine}]]
    play: [do deploy_device Ash, "", do trip_sentry, Elite 5, "3"]
    expect: named('Elite 5').down and not devices

  upgrade_spelldeck:
    name: One who became an EWOp later needs a spelldeck, and it must be on
    page: 43
    teams: [units: [{name: Ash, upgrades: [ewop, spelldeck]}]]
    given: {set: {"named('Ash').bought": "['ewop']"}}
    play: [do hack Ash, Grunt 1, "5", r1, Interference, next, joker, "10", refuse do hack Ash]
    expect: not named('Ash').interference and named('Ash').spent == 2

  upgrade_cape:
    name: A cape re-rolls cautious moves, and darkens shots up to visibility 6
    page: 43
    teams: [units: [{name: Ash, upgrades: [thermo-optic cape, thermo-optic cape]}]]
    play:
      - do sneak Ash
      - 4, 0
      - 1 1 1 1
      - expect: "'Thermo-optic cape' in offers"
      - next
      - 2s
      - Grunt 1
      - Ash
      - "9"
      - r0
      - revise
    expect: "'target 16' in working"

  upgrade_heatlight_visor:
    name: Heatlight ignores the dark, except against a synthetic
    page: 44
    teams: &warm_eyes [units: [{name: Ash, upgrades: heatlight visor}]]
    given: {set: {"named('Grunt 2').synthetic": true}}
    play:
      - do shoot Ash
      - Grunt 1
      - "9"
      - 10 1 1 1
      - do shoot Ash!
      - Grunt 2
      - "9"
      - 10 1 1 1
    expect: named('Grunt 1').down and not named('Grunt 2').down

  paint_targets:
    name: Paint rolls A and targets its victim
    page: 44
    teams: *warm_eyes
    play: [do paint Ash, Boss, "7", 5 4 1]
    expect: named('Boss 6').targeted and not named('Boss 6').hurt

  upgrade_starlight_visor:
    name: Two starlight visors take 2 off the dark
    page: 44
    teams: [units: [{name: Ash, upgrades: [starlight visor, starlight visor]}]]
    play: [do shoot Ash, Grunt 1, "9", 10 1 1 1]
    expect: named('Grunt 1').down

  upgrade_relay_visor:
    name: Through a remote's relay, a hero uses the remote's visor in place of its own
    page: 44
    teams:
      - units:
          - {name: Gabriel, upgrades: [relay visor, heatlight visor]}
          - {name: Bo, upgrades: [sapper, {name: zipper, upgrades: [relay, starlight visor]}]}
    play: [do shoot Gabriel, Grunt 1, "9, via_relay", r0, revise]
    expect: "'target 14' in working"

  upgrade_hardened:
    name: A hardened gadget rides out the pulse on a 6
    page: 44
    teams: [units: [{name: Ash, upgrades: [exoskeleton, cape, {name: hardened, gadget: cape}]}]]
    play: [next, joker, "10", "6"]
    expect: named('Ash').cape and not named('Ash').exoskeleton and named('Ash').spent == 2.5

  correcting_kit:
    name: Gadgets and grenades can be corrected
    teams: [units: [{name: Ash, upgrades: [exoskeleton, smoke grenades]}]]
    play: [do mend_kit Ash, "dark=exoskeleton, left=1"]
    expect: named('Ash').M == 3 and left_of(named('Ash'), 'smoke_grenades') == 1 and not flips_owed

  auto_mine_waits_for_a_friend_to_leave:
    name: An AP mine on auto is not spent while a friend is inside its radius
    page: 43
    teams: [{units: [{name: Ash, upgrades: AP mine}]}]
    play: [do deploy_device Ash, "6", do trip_sentry, Ash+Grunt 1]
    expect: [not named('Grunt 1').down, count(deployed_devices) == 1]

  mine_wasted_on_a_friend:
    name: A friend in the blast but outside the radius wastes the mine
    page: 45
    teams: [{units: [{name: Ash, upgrades: AP mine}]}]
    play: [do deploy_device Ash, "2", do trip_sentry, Ash+Grunt 1, outside]
    expect: not named('Grunt 1').down and not devices

  claymore_waits_for_a_friend:
    name: A claymore on auto waits for a friend too
    page: 43
    teams: [{units: [{name: Ash, upgrades: claymore mine}]}]
    play: [do deploy_device Ash, "", do trip_sentry, Ash+Grunt 1, ""]
    expect: not question and count(deployed_devices) == 1

  remote_picks_up_a_sentry:
    name: A remote can pick a sentry up, and put it down again
    page: 41
    teams: [{units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip}]}]}]
    play: [do deploy_device Ash, "", do gear Zip]
    expect: not deployed_devices and named('Zip').deployable

  first_relay_is_chosen:
    name: With two relays in the team, the wearer picks the one to start on
    page: 44
    mission: gemini
    teams:
      - units:
          - {name: Ash, upgrades: relay visor}
          - {name: Bo, upgrades: relay}
          - {name: Cy, upgrades: relay}
    given: {set: {stage: "'between'"}}
    play: [next, "", "", "", {expect: "'Which relay' in question"}, Cy]
    expect: named('Ash').linked.parent == named('Cy')

  relinking_takes_an_action:
    name: Moving the link to the other relay is an action
    page: 44
    teams:
      - units:
          - {name: Ash, upgrades: relay visor}
          - {name: Bo, upgrades: relay}
          - {name: Cy, upgrades: relay}
    play: [do gear Ash, Link]
    expect: named('Ash').linked.parent == named('Cy') and flips_owed

  respirator_leaks:
    name: A failed respirator test lets the gas wound and stun
    page: 42
    teams: [{units: [{name: Ash, upgrades: [respirator, chem grenades]}]}]
    play: [do grenade Ash, "3", r2, Ash, 2 3 3 3]
    expect: named('Ash').wounded == 1 and named('Ash').stunned == 1
