variables:
  # One entry for each stat point lost, until it is fixed.
  injuries: {for: hero, default: []}
  maimed: {for: hero, default: false}
  fresh_loss: {default: false}
  vacancies: {name: Replacements allowed}

data:
  core_stats: [M, F, A, D]

terms:
  missing: every('character') where status == 'lost' and (hero or journalist)

procedures:
  accept_result:
    name: Casualties of war
    about: >-
      Whoever is out of action on the table is lost, with this operation's XP. One wound heals, and
      more become one. A hero who was out of action and comes back loses a stat point.
    page: 63
    steps:
      - let:
          freed: [o.prisoner for o in objectives if o.prisoner and o.secured_by]
          losses: own_squad where lost or (dead and not hero)
      - set: {debt: in_debt, stage: between, drop_allowed: not not won}
      - set: {fresh_loss: any(c.hero or c.journalist for c in losses)}
      - change: {history: "[{'name': brief.name, 'verdict': verdict, 'level': difficulty}]"}
      - {change: {leg: 1}, when: won and not interlude}
      - {each: piece in deployed_devices, set: {piece.used_up: true}}
      - {each: hero in heroes, run: bank_xp(hero)}
      - each: member in every('character') - losses where status != 'lost' and not thrall
        set: {member.wounded: 1 if member.wounded > 1 else 0}
      - each: member in losses
        steps:
          - set: {member.status: lost}
          - {change: {vacancies: 1}, when: member.hero}
          - {say: "{member} is lost.", tone: bad}
      - each: member in freed
        steps:
          - set: {member.status: "'active'", member.wounded: 1}
          - {say: "{member} is back with the team.", tone: good}
          - {set: {vacancies: "max(0, vacancies - 1)"}, when: member.hero}
      - run: clear_table
      - {checkpoint: operation, when: not replayable}
      - {each: hero in available where maimed, run: lose_stat(hero)}

  bank_xp(hero):
    name: Experience
    about: A hero earns 1 XP for each complication met while in action, and more for achievements.
    page: 63
    steps:
      - set:
          hero.xp: min(hero.xp, hero.xp_brought) if hero.lost else hero.xp + hero.gained
          hero.rescuer: hero.rescuer or rescued_by(hero) > 0
          hero.maimed: hero.ooa
      - {say: "{hero} earns {hero.gained} XP, and has {hero.xp}.", tone: good, when: not hero.lost}

  lose_stat(hero):
    name: CASEVAC
    about: A hero with a stat down to 1 is flown out, and comes back whole after the operation.
    page: 63
    steps:
      - choose: stat
        ask: Which stat does {hero} lose a point of?
        by: team
        from: core_stats
        label: >-
          {option} {lasting(hero, option)} to {lasting(hero, option) - 1}
          {'(CASEVAC)' if lasting(hero, option) <= 2 else ''}
        default: first(core_stats where lasting(hero, it) > 2)
      - change: {"hero[stat]": -1, hero.injuries: [stat]}
      - set: {hero.maimed: false}
      - {say: "{hero} is down to {stat} {lasting(hero, stat)}.", tone: bad}
      - require: lasting(hero, stat) <= 1
      - set: {hero.status: casevac, vacancies: vacancies + 1}
      - {say: "{hero} is evacuated for the rest of the operation.", tone: bad}

actions:
  recruit (p.63):
    name: Replacement
    about: A new hero in place of one who is lost or evacuated, with one upgrade fewer.
    group: Turn
    key: h
    when: resting and (vacancies > 0 or not available)
    steps:
      - ask: Who is the replacement?
        by: team
        fields:
          called: {text: Name, default: "'Recruit ' + text(count(every('hero')) + 1)"}
          owner: {text: Player, when: players, default: last(missing).player}
      - ask: "{called}'s stats"
        by: team
        note: "{M + F + A + D} of 15 points"
        fields:
          M: {number: M, min: 2, max: 6, default: 4}
          F: {number: F, min: 2, max: 6, default: 4}
          A: {number: A, min: 2, max: 6, default: 3}
          D: {number: D, min: 2, max: 6, default: 4}
        needs:
          that: M + F + A + D <= 15
          else: That is {M + F + A + D} points, and a hero has 15.
      - {spawn: hero, kind: hero, inside: team, called: "{called}"}
      - set: {hero.M: M, hero.F: F, hero.A: A, hero.D: D, hero.player: owner or ''}
      - set: {vacancies: "max(0, vacancies - 1)", fresh_loss: false}
      - {say: "{hero} joins the team.", tone: good}
      - {run: offer_jobs, when: "next_leg.open and first(jobs_on_offer).objective == 'jailbreak'"}
      - repeat:
          - choose: wearer
            ask: Upgrade whom?
            by: team
            from: "[hero] + (hero.children where character)"
          - run: pick_upgrade(wearer, team.ration - 1 - hero.spent, for_xp=false)
          - require: pick_upgrade
          - run: fit_upgrade(wearer, pick_upgrade)
        while: hero.spent < team.ration - 1
