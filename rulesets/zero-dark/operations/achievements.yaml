defaults:
  rules: {page: 64}

terms:
  # Achievements count only for a result that the team can move on from.
  moving_on: won or interlude
  no_witnesses: moving_on and unwitnessed and not (fit where hero)
  no_witnesses_pays: no_witnesses
  live_emjays: squad where journalist and not lost and not dead
  # The captives that a hero has freed in this mission.
  rescued_by(who): count(objectives where secured_by.patron == who) if brief.captives else 0
  rescuer_lost: any(h.lost and (h.rescuer or rescued_by(h)) for h in heroes)
  # A Rescue pays off any earlier Debt of Honour.
  in_debt: (debt and not brief.captives) or rescuer_lost

data:
  difficulty_names: {easy: Easy, normal: Normal, hard: Hard, insane: Insane}
  difficulties: [easy, normal, hard, insane]
  difficulty_pay: {easy: -1, normal: 0, hard: 1, insane: 2}

variables:
  debt: {name: Debt of Honour, default: false}
  rescuer: {for: hero, default: false}

rules:
  All Clear: Win with nobody out of action, for 1 XP each.
  Perfect Break: Win with nobody wounded at the end, for 1 XP each.
  No Witnesses: The last hero leaves with no bogey up, for 1 XP each.
  Assassins: Kill two Bosses, for 1 XP each.
  Pyrrhic Victory: Win with all the heroes lost but one, who earns 2 XP.
  Up to the Wire: Win, and turn over the last card, for 1 XP each.
  Next Time, It's Personal: Win although a Boss killed a hero, for 1 XP each.

  earning_achievements:
    after achievements:
      - run: award('All Clear', heroes)
        when: won and not (own_squad where ooa)
      - run: award('Perfect Break', heroes)
        when: won and not (own_squad where wounded or ooa)
      - run: award('No Witnesses', survivors)
        when: no_witnesses_pays
      - run: award('Assassins', survivors)
        when: count(every('boss', true) where removed and killer) >= 2
      - run: award("Next Time, It's Personal", survivors)
        when: won and (heroes where dead and killer.boss)
      - run: award('Pyrrhic Victory', survivors, xp=2)
        when: won and count(survivors) == 1 and count(heroes) > 1
      - run: award('Up to the Wire', survivors)
        when: won and not control

  Embedded journalists (p.66):
    about: If an emjay survives, each hero earns 1 XP, and its own hero 1 more.
    after achievements:
      when: live_emjays
      each: who in survivors
      run: award('Emjay', who, xp=2 if (live_emjays where parent == who) else 1)

  Priority Target (p.60):
    about: Killing a Boss that became an objective pays 1 XP each. The reward is ours.
    after achievements:
      when: secondary_xp and (every('boss', true) where priority and killer)
      run: award('Priority Target', survivors)

  Difficulty and XP:
    about: Easy costs 1 XP, though never below 0. A win on Hard pays 1 more, and on Insane 2.
    after tally:
      priority: -1
      when: won or difficulty == easy
      run: award(difficulty_names[difficulty], heroes, xp=difficulty_pay[difficulty])

  Debt of Honour (p.68):
    about: Once a hero who freed a captive is lost, every mission pays 1 XP less until a Rescue.
    after tally:
      priority: -1
      when: in_debt
      run: award('Debt of Honour', heroes, xp=-1)
