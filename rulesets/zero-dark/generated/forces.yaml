# Who is there. Each force has one Boss, and its `when` counts miniatures against four heroes.

defaults:
  parts: {slot: force}

parts:
  Regulars:
    about: The book's Red Force.
    values: {grunts: 4, elites: 0}
    when: bogey_limit >= 9
    stories:
      - You are up against company troops, who do everything by the manual.
      - "{chief_in(job)} has a full platoon there, neither keen nor careless."
      - The opposition is regular security, sober and paid on time.
      - The garrison is at full strength, and was inspected last week.
  Skeleton crew:
    weight: -3
    values: {grunts: 3, elites: -2}
    stories:
      - Budget cuts have left {chief_in(job)} with half a squad.
      - Most of their people have been sent to break a strike, and only a handful are left.
      - The guards are few, and have been awake for two days.
      - Fever has put most of the garrison in bed.
    briefing: {special: ["The guards are worn out, so every bogey has -1 Att."]}
    modifiers: [{stats: Att, add: -1, when: unit.bogey}]
  Picket:
    weight: -1
    values: {grunts: 4, elites: -1}
    when: bogey_limit >= 8
    stories:
      - The guard is under strength, and {chief_in(job)} has complained in writing.
      - The guard is a modest one, with a few old hands among the recruits.
      - Our spotter counted one section of guards, and no heavy weapons.
      - The troops are second-line, and bored.
    briefing: {special: [Every bogey has -1 Def.]}
    modifiers: [{stats: Def, add: -1, when: unit.bogey}]
  Militia:
    weight: -2
    values: {grunts: 8, elites: -3}
    when: bogey_limit >= 10
    stories:
      - They have armed the locals, who are many and badly trained.
      - "{chief_in(job)} has hired anyone who can hold a rifle, and issued no armour."
      - Expect a crowd of conscripts, with hardly a professional among them.
      - The guards were dockers and clerks a month ago, but there are plenty of them.
    briefing: {special: [Grunts have Att 1 and Def 0.]}
    modifiers: [{stats: [Att, Def], add: -1, when: unit.kind == 'grunt'}]
  Mercenaries:
    weight: 3
    values: {grunts: 2, elites: 1}
    when: bogey_limit >= 8
    titles: [Professional Courtesy]
    stories:
      - They have brought in contractors, few and very good.
      - "{chief_in(job)}'s mercenaries have the contract. You may have trained with some of them."
      - The guards are veterans on a bonus, and will not panic.
      - The hired guns there cost more than you do.
    briefing: {special: ["Every bogey has +1 Att, and each Elite starts with a token."]}
    modifiers: [{stats: Att, add: 1, when: unit.bogey}]
    before deploy_team:
      - {each: bogey in standing where elite, set: {bogey.support: bogey.support or 1}}
  Machines:
    weight: 2
    values: {grunts: 3, elites: 0, specialists: [ewop_bogey], machines: true}
    when: bogey_limit >= 9 and 'ewop_bogey' in specials_at_hand
    titles: [Nobody Home]
    stories:
      - Nothing on the other side breathes, and none of it ever looks away.
      - The guards are synthetics, run from a single signals unit.
      - They replaced the guards with machines last spring.
      - Apart from a kettle in the gatehouse, the security is entirely automatic.
    briefing:
      special: ["The Red Force is synthetic and starts alert, and its Grunts have +1 Wnd."]
    modifiers: [{stats: Wnd, add: 1, when: unit.grunt}]
    before deploy_team:
      - {each: bogey in standing, set: {bogey.alert: 1}}
  Hunters:
    weight: 2
    values: {grunts: 4, elites: -1, specialists: [sniper]}
    when: bogey_limit >= 9 and 'sniper' in specials_at_hand
    stories:
      - One of the guards is a sniper with a reputation.
      - Our spotter saw the glint of a scope, and has not called in since.
      - Two of our people have died there without seeing who fired.
      - "{chief_in(job)} keeps a marksman on the payroll, so stay out of the open."
    briefing: {special: ["They are watchful, so a cautious move's target number is 3 higher."]}
    modifiers: [{name: watchful, roll: cautious, to: target, add: 3}]
  Armour:
    weight: 3
    values: {grunts: 3, elites: -2, specialists: [mech, heavy]}
    when: bogey_limit >= 8 and 'mech' in specials_at_hand
    titles: [Heavy Going]
    stories:
      - Something on two legs has been leaving prints a metre wide.
      - The garrison has a Mech and a heavy gunner, and is longing to use both.
      - A low-loader delivered something under a tarpaulin, and it has since stood up.
      - "{chief_in(job)} has borrowed a Mech. You are not being paid to fight it."
    briefing: {special: [Every bogey has +2 Def.]}
    modifiers: [{stats: Def, add: 2, when: unit.bogey}]

terms:
  chief_in(job): nemesis.name if job.grudge == 'old_enemy' else job.commander
