# The damage order: shields, then Armour less AP, then Tough, then Toxic and Dismantle.

derived:
  # Those in its cube who can protect it. One blast hits all at once, so its dead still count.
  cover: caught if self in caught else self.with_mates

terms:
  shield_dice(who): who.energy_shield + sum(m.shield_generator for m in who.cover)
  lends_shield(bearer, who):
    all:
      - bearer.defender_shield and bearer.side == who.side
      - bearer == who or (bearer.SZ <= 2 and who.SZ <= 2)
  lends_aid(friend, who): friend.medic and friend.side == who.side and not who.machine
  # Those whose presence in the cube changes an attack on a model.
  protectors(who):
    is: models - [who] where shield_generator or lends_shield(it, who) or lends_aid(it, who)
  armour_against(who, piercing):
    hook: true
    is: max(0, who.AR + (1 if (who.cover where lends_shield(it, who)) else 0) - piercing)
  toxin(who, weapon): 0 if who.construct else (weapon.toxic or 0) + who.gassed
  wrecking(who, weapon): 1 if who.machine and weapon.dismantle else 0
  hp_lost(who, past_armour, weapon):
    hook: true
    cases:
      past_armour <= who.tough: 0
      else: past_armour - who.tough + toxin(who, weapon) + wrecking(who, weapon)
  # An attack on a friend is the other team's doing only while that team controls the attacker.
  is_hostile(attacker, victim): attacker.side != victim.side or attacker.berserk
  means_of(weapon, victim):
    text:
      not weapon or weapon.trap or not is_hostile(weapon.parent, victim): ""
      weapon.reach > 0: shoot
      else: assault
  signed_words(amount, label):
    text: "{'+' if amount > 0 else '−'} {abs(amount)} {label}"

variables:
  kills: {name: Kills, for: model}
  wounds_taken: {for: model}
  # The VPs that its death scored.
  bounty: {for: model}
  epitaph: {for: model, default: ""}
  # Counts even those that do no harm, so that the odds can tell them from misses.
  hits_taken: {for: model}
  # The models in the blast that is being worked out.
  caught: {default: [], until: action}
  # The kind of action that is dealing damage at this moment, for Secret Missions.
  means: {default: "", one_of: ["", shoot, assault], until: action}

actions:
  take_hit (p.25):
    name: Take a hit
    about: Puts damage from any other source through the model's shields, Armour and Tough.
    group: Corrections
    like: model_action
    rare: true
    anytime: true
    steps:
      - ask: What hits {actor}?
        by: none
        fields:
          amount: {number: Damage, min: 1, max: 20, default: 1}
          piercing: {number: AP, max: 9, default: 0}
          resisted: {toggle: Survive test first, key: s}
      - {roll: "survive(actor, amount)", when: resisted}
      - let: {potential: survive.shortfall if resisted else amount}
      - {run: "harm(actor, potential, piercing=piercing)", when: potential}

tests:
  shield(victim):
    name: Energy Shield
    about: Each 6+ absorbs a point of potential damage, before Armour.
    page: 33
    like: test
    title: "{victim}'s shields"
    values: {dice: shield_dice(victim), target: 6}
    outcome: "{successes} absorbed"

procedures:
  # Follows every roll that a weapon makes to hurt a model, whether it wins or loses.
  mark_prey(weapon, victim, successes):
    - require: weapon.prey and successes and weapon.side != victim.side
    - set: {victim.marked: 1}

  use_up(weapon):
    - require: weapon.single_use
    - if: weapon.item_weapon
      then: {run: lose_item(weapon.parent)}
      else: {set: {weapon.used: 1}}

  # A wall, a fall or a fire rolls against Survive. Gives the margin by which it won.
  endure(victim, cause, dice, target):
    - roll: force(cause, dice=dice, target=target)
    - run: withstand(victim, force.successes)
    - end: withstand

  withstand(victim, strength, weapon=none):
    - require: strength
    - roll: survive(victim, strength, weapon)
    - require: survive.shortfall
    - run: strike(victim, survive.shortfall, weapon)
    - end: survive.shortfall

  # What follows when a roll beats its target's. Gives the HP lost.
  strike(victim, potential, weapon, piercing=weapon.AP or 0):
    hook: true
    steps:
      - cases:
          - {when: weapon.stun, run: stun(victim)}
          - run: harm(victim, potential, weapon, piercing)
      - end: harm or 0

  harm(victim, potential, weapon=none, piercing=0):
    name: Damage
    about: Shields, then Armour less AP, then Tough. If any is left, Toxic and Dismantle add to it.
    page: 25
    hook: true
    steps:
      - {roll: shield(victim), when: shield_dice(victim)}
      - let:
          absorbed: min(potential, shield.successes or 0)
          stopped: min(potential - absorbed, armour_against(victim, piercing))
          through: potential - absorbed - stopped
          lost: hp_lost(victim, through, weapon)
          health: victim.HP - victim.damage
          parts:
            labelled:
              shield: -absorbed
              Armour: -stopped
              Tough: -min(through, victim.tough)
              Toxic: toxin(victim, weapon) if lost else 0
              Dismantle: wrecking(victim, weapon) if lost else 0
          changes: join([signed_words(p.value, p.name) for p in parts if p.value], ' ')
      - say:
          changes: "{victim} loses {lost or 'no'} HP: {potential} damage {changes}"
          else: "{victim} loses {lost or 'no'} HP."
      - set:
          means: means_of(weapon, victim)
      - change: {victim.hits_taken: 1, victim.damage: lost}
      - set: {means: "''"}
      - write: {victim.epitaph: "to {weapon.parent} {victim.epitaph}"}
        when: weapon and victim.dead and health > 0
      - change: {weapon.parent.kills: 1}
        when: weapon and victim.dead and weapon.side != victim.side
      - end: min(lost, health)

  stun(victim):
    name: Stun
    page: Keywords
    steps:
      - change: {victim.hits_taken: 1}
      - set: {victim.activated: 1}
      - run: halt(victim)
      - {say: "{victim} is stunned, and counts as activated.", tone: bad}

  pin(victim):
    - {set: {victim.pinned: 1}, when: victim.in_play}

  kill(victim):
    name: Killed
    about: The other team scores the model's VPs, however it died.
    page: 25
    hook: true
    steps:
      - run: halt(victim)
      - let: {team: rival_of(victim.side)}
      - set: {victim.bounty: kill_value(victim)}
      - write: {victim.epitaph: "in Round {max(1, round)} of {scenario.name}"}
      - change: {team.vp: victim.bounty}
      - say:
          victim.bounty: "{victim} is killed. {team} scores {victim.bounty} VP, and has {team.vp}."
          else: "{victim} is killed."
        tone: bad
      - remind: Remove {victim}
      - {run: put_down(victim), when: victim.found}
      - set: {victim.pinned: 0, victim.burning: 0, victim.marked: 0}

outcomes:
  gravest_first:
    for: model
    profiles: |
      id        | text                                | when
      killed    | killed                              | unit.dead and not was.dead
      wounded   | loses {unit.damage - was.damage} HP | unit.damage > was.damage
      supported | uses Life Support                   | was.life_support and not unit.life_support
      stunned   | stunned
      alight    | on fire                             | unit.burning and not was.burning
      floored   | Pinned                              | unit.pinned and not was.pinned
      unharmed  | unharmed                            | unit.hits_taken > was.hits_taken
  stunned:
    when: unit.hits_taken > was.hits_taken and unit.activated and not was.activated
