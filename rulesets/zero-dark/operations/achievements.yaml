defaults:
  rules: {page: 64}

terms:
  # Achievements count only for a result that the team can move on from.
  moving_on: won or interlude
  no_witnesses: moving_on and unwitnessed and not (fit where hero)
  no_witnesses_pays: no_witnesses
  bosses_killed: count(every('boss', true) where removed and killer)
  live_emjays: squad where journalist and not lost and not dead
  # The captives that a hero has freed in this mission.
  rescued_by: {params: who, is: 0}
  rescuer_lost: any(h.lost and (h.rescuer or rescued_by(h)) for h in heroes)
  in_debt: debt or rescuer_lost

data:
  difficulty_names: {easy: Easy, normal: Normal, hard: Hard, insane: Insane}
  difficulties: [easy, normal, hard, insane]
  difficulty_pay: {easy: -1, normal: 0, hard: 1, insane: 2}

variables:
  debt: {name: Debt of Honour, default: false}
  rescuer: {for: hero, default: false}

rules:
  all_clear:
    name: All Clear
    about: Win with nobody out of action, for 1 XP each.
    triggers:
      - after: achievements
        when: won and not (own_squad where ooa)
        steps:
          run: award('All Clear', heroes)

  perfect_break:
    name: Perfect Break
    about: Win with nobody wounded at the end, for 1 XP each.
    triggers:
      - after: achievements
        when: won and not (own_squad where wounded or ooa)
        steps:
          run: award('Perfect Break', heroes)

  no_witnesses:
    name: No Witnesses
    about: The last hero leaves with no bogey standing, for 1 XP each.
    triggers:
      - after: achievements
        when: no_witnesses_pays
        steps:
          run: award('No Witnesses', survivors)

  assassins:
    name: Assassins
    about: Kill two Bosses, for 1 XP each.
    triggers:
      - after: achievements
        when: bosses_killed >= 2
        steps:
          run: award('Assassins', survivors)

  next_time:
    name: Next Time, It's Personal
    about: Win although a Boss killed a hero, for 1 XP each.
    triggers:
      - after: achievements
        when: won and (heroes where dead and killer.boss)
        steps:
          run: award("Next Time, It's Personal", survivors)

  pyrrhic_victory:
    name: Pyrrhic Victory
    about: Win with all the heroes lost but one, who earns 2 XP.
    triggers:
      - after: achievements
        when: won and count(survivors) == 1 and count(heroes) > 1
        steps:
          run: award('Pyrrhic Victory', survivors, xp=2)

  up_to_the_wire:
    name: Up to the Wire
    about: Win, and turn over the last card, for 1 XP each.
    triggers:
      - after: achievements
        when: won and not control
        steps:
          run: award('Up to the Wire', survivors)

  good_press:
    name: Embedded journalists
    about: If an emjay survives, each hero earns 1 XP, and its own hero 1 more.
    page: 66
    triggers:
      - after: achievements
        when: live_emjays
        steps:
          each: who in survivors
          run: award('Emjay', who, xp=2 if (live_emjays where parent == who) else 1)

  priority_target:
    name: Priority Target
    about: Killing a Boss that became an objective pays 1 XP each. The reward is ours.
    page: 60
    triggers:
      - after: achievements
        when: secondary_xp and (every('boss', true) where priority and killer)
        steps:
          run: award('Priority Target', survivors)

  difficulty_xp:
    name: Difficulty and XP
    about: Easy costs 1 XP, though never below 0. A win on Hard pays 1 more, and on Insane 2.
    triggers:
      - after: adjust_xp
        priority: -1
        when: won or difficulty == easy
        steps:
          run: award(difficulty_names[difficulty], heroes, xp=difficulty_pay[difficulty])

  debt_of_honour:
    name: Debt of Honour
    about: Once a hero who freed a captive is lost, every mission pays 1 XP less until a Rescue.
    page: 68
    triggers:
      - after: adjust_xp
        priority: -1
        when: in_debt
        steps:
          run: award('Debt of Honour', heroes, xp=-1)
