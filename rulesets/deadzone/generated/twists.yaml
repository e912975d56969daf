# A twist falls on both teams alike, so it has no weight.

defaults:
  parts: {slot: twist}

parts:
  # No part is dealt twice, so every mission has at least one twist.
  nothing_more: {chance: 8}

  dust:
    excludes: downpour
    titles: [Brownout, "Dust over {job.district}"]
    stories:
      - A dust storm has come in off the flats, and the far side of the street is a rumour.
      - The air is so thick with ash that a scope is only extra weight.
      - The wind has got up, and brought most of the desert with it.
      - Something big is burning upwind, and the smoke is lying in the streets.
    briefing:
      special: ["Dust: no weapon reaches more than 4 cubes."]
    modifiers: [{name: dust, stats: reach, cap: 4}]

  downpour:
    titles: [Hard Rain, "Rain on {job.district}"]
    stories:
      - It has rained for nine days, and everything more than a few steps off is a grey smear.
      - The weather plant has failed, and a month's rain is coming down at once.
      - Bring a coat. In this downpour nobody will get a clean shot at anything.
    briefing:
      special: ["Downpour: every model is Stealthy, so there are no Clear Shots."]
    modifiers: [{name: downpour, stats: stealthy, set: 1, when: unit.model}]

  low_gravity:
    titles: [Light Work, A Long Way Down]
    stories:
      - The gravity plates are failing, and a good jump will put you on a roof.
      - Someone has turned the gravity down to save power, so do not count on a wall to stop anyone.
      - You will weigh about as much as your boots do, and so will they.
    briefing:
      special: ["Low gravity: every model has a Jump Pack."]
    modifiers: [{name: low gravity, stats: jump_pack, set: 1, when: unit.model}]

  red_mist:
    values: {charge_dice: 1}
    titles: [Something in the Air, Red Mist]
    stories:
      - A tank of combat stimulant has split upwind, and the filters do not catch it.
      - There are spores in the air that make people want to use their hands.
      - The last patrol through here came back with full magazines and broken knuckles.
      - Tempers are short here, and the medics blame the water.
    briefing:
      special: ["Red mist: a model that moves into an Assault gains another die."]
    modifiers: [{name: red mist, roll: melee, add: scenario.charge_dice, when: moved_in}]

  blood_money:
    excludes: two_keys
    values: {bounties: true}
    titles: [Blood Money, Paid by the Head]
    stories:
      - Both teams are being paid by the head, and both know it.
      - There is a price on every one of them. There is one on you too, and it is insultingly low.
      - After what happened last time, a bonus has been offered for each of them that stays here.
    briefing:
      special: ["Blood money: every kill scores 1 more VP."]
    terms:
      kill_bonus(victim): 1

  last_shuttle:
    # Those two take most of three Rounds to score at all.
    excludes: [demolition, salvage]
    values: {rounds: 3, hurried: true}
    titles: [The Last Shuttle, "Ten Minutes in {job.district}"]
    stories:
      - Your pilot will wait ten minutes, and has been known to round down.
      - The whole sector is to be sterilised at noon, and it is already late morning.
      - The gap in the blockade closes soon, with you on one side of it or the other.
    briefing:
      special: ["The last shuttle: the game lasts only 3 Rounds."]

  stray_pod:
    # A looter's hands and orders are full already.
    excludes: salvage
    titles: [Special Delivery, Wrong Address]
    stories:
      - A supply pod meant for somebody else is on its way down, and nobody can say where.
      - Traffic control reports something small, valuable and off course. Look up now and then.
      - You were promised a supply drop. It was promised on an open channel.
      - A freighter is dumping cargo to make orbit, and one pod is heading your way.
    briefing:
      special:
        - >-
          Stray pod: it lands in row 4 or 5 as Round 2 begins. The first team to be alone with it
          as a Round ends scores 3 VP.
      fetch: [A marker for the pod]
    before roll_command:
      when: round == 2
      steps:
        - run: drop_site('pod', 3, fleeting=true)
        - {say: "With a crash, down comes {drop_site}.", tone: note}

  sentry_guns:
    values: {restless: true}
    titles: [No Loitering, Move Along]
    stories:
      - The old police drones still fly here, and still have views on loitering.
      - An orbital gun is shooting at anything that holds still long enough to be measured.
      - The security system takes about a minute to aim, so do not give it one.
    briefing:
      special:
        - >-
          No loitering: as a Round ends, after scoring, a model that has not moved and shares no
          cube with an enemy tests Survive against 3 dice at 5+. An Advance within its cube counts.
    after move: {set: {actor.has_stirred: true}}
    after leave_cube: {set: {mover.has_stirred: true}}
    after score_round:
      priority: -1
      each: idler in models where is_loitering(it)
      where: idler.in_play
      steps:
        - {say: "{idler} has stood still for too long.", tone: bad}
        - run: endure(idler, 'The sentry gun', dice=3, target=5)

variables:
  has_stirred: {for: model, default: false, until: round}

terms:
  is_loitering(who): scenario.restless and not who.has_stirred and not who.adversaries
