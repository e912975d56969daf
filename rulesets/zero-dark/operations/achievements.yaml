terms:
  # Achievements count only for a result that the team can move on from.
  moving_on: won or interlude
  no_witnesses: moving_on and unwitnessed and not any(c.hero for c in fit)
  bosses_killed: count([b for b in every('boss', true) if b.removed and b.killer])
  live_emjays: [c for c in squad if c.journalist and not c.lost and not c.dead]
  in_debt: >-
    (debt and mission != 'rescue')
    or any(h.lost and (h.rescuer or rescued_by(h)) for h in heroes)

data:
  difficulty_names: {easy: Easy, normal: Normal, hard: Hard, insane: Insane}

variables:
  debt: {name: Debt of Honour, default: false}
  rescuer: {for: hero, default: false}

rules:
  all_clear:
    name: All Clear
    about: Win with nobody out of action, for 1 XP each.
    page: 64
    triggers:
      - after: achievements
        when: won and not any(c.ooa for c in own_squad)
        steps: {run: award, with: {reason: "'All Clear'", to: heroes}}

  perfect_break:
    name: Perfect Break
    about: Win with nobody wounded at the end, for 1 XP each.
    page: 64
    triggers:
      - after: achievements
        when: won and not any(c.wounded or c.ooa for c in own_squad)
        steps: {run: award, with: {reason: "'Perfect Break'", to: heroes}}

  no_witnesses:
    name: No Witnesses
    about: The last hero leaves with no bogey standing, for 1 XP each.
    page: 64
    triggers:
      - after: achievements
        when: no_witnesses and not (sown and mission == 'the-heist')
        steps: {run: award, with: {reason: "'No Witnesses'", to: survivors}}

  assassins:
    name: Assassins
    about: Kill two Bosses, for 1 XP each.
    page: 64
    triggers:
      - after: achievements
        when: moving_on and bosses_killed >= 2
        steps: {run: award, with: {reason: "'Assassins'", to: survivors}}

  next_time:
    name: Next Time, It's Personal
    about: Win although a Boss killed a hero, for 1 XP each.
    page: 64
    triggers:
      - after: achievements
        when: won and any(h.dead and h.killer.boss for h in heroes)
        steps: {run: award, with: {reason: "\"Next Time, It's Personal\"", to: survivors}}

  pyrrhic_victory:
    name: Pyrrhic Victory
    about: Win with all the heroes lost but one, who earns 2 XP.
    page: 64
    triggers:
      - after: achievements
        when: won and count(survivors) == 1 and count(heroes) > 1
        steps: {run: award, with: {reason: "'Pyrrhic Victory'", to: survivors, xp: 2}}

  up_to_the_wire:
    name: Up to the Wire
    about: Win, and turn over the last card, for 1 XP each.
    page: 64
    triggers:
      - after: achievements
        when: won and not control
        steps: {run: award, with: {reason: "'Up to the Wire'", to: survivors}}

  good_press:
    name: Embedded journalists
    about: If an emjay survives, each hero earns 1 XP, and its own hero 1 more.
    page: 66
    triggers:
      - after: achievements
        when: moving_on and live_emjays
        steps:
          - each: hero
            in: survivors
            steps:
              - run: award
                with: {reason: "'Emjay'", to: hero, xp: 1 + any(c.parent == hero for c in live_emjays)}

  priority_target:
    name: Priority Target
    about: Killing a Boss that became an objective pays 1 XP each. The reward is ours.
    page: 60
    triggers:
      - after: achievements
        when: secondary_xp and any(b.priority and b.killer for b in every('boss', true))
        steps: {run: award, with: {reason: "'Priority Target'", to: survivors}}

  difficulty_xp:
    name: Difficulty and XP
    about: Easy costs 1 XP, though never below 0. A win on Hard pays 1 more, and on Insane 2.
    page: 64
    triggers:
      - after: achievements
        priority: -1
        when: won or difficulty == 'easy'
        steps:
          - run: award
            with:
              reason: difficulty_names[difficulty]
              to: heroes
              xp: "{'easy': -1, 'normal': 0, 'hard': 1, 'insane': 2}[difficulty]"

  debt_of_honour:
    name: Debt of Honour
    about: Once a hero who freed a captive is lost, every mission pays 1 XP less until a Rescue.
    page: 68
    triggers:
      - after: achievements
        priority: -1
        when: in_debt
        steps: {run: award, with: {reason: "'Debt of Honour'", to: heroes, xp: -1}}
