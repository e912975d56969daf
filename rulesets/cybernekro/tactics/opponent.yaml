# The book has no solo rules, so everything in this folder is ours.
#
# With no map, each fact that a tactic reads is a question for the player. So a model asks only
# what its role needs, and whatever is finer than that comes after `mapped`.

opponent:
  turn:
    cases:
      not playing: none
      granted: first(granted).commander.side
      phase == 'npcs': none
      active.ap and not active.halted: active.side
      else: up_next
  units:
    cases:
      granted: "[who for who in granted if who.commander.side == side]"
      active.side == side and active.ap and not active.halted: "[active]"
      else: sort(side.crew where ap, 'patience')
  temperaments:
    zealot:
      name: Zealot
      about: It charges from far off, hunts the fallen and leaves the mission to its specialists.
    scavenger:
      name: Scavenger
      about: Everyone who can runs for the objectives, and fights only what is in the way.
    stalker:
      name: Stalker
      about: It moves from cover to cover, and takes long shots sooner than close in.

variables:
  idle_here:
    about: It is known to have no objective within reach, until it next moves.
    for: model
    default: true

rules:
  knowing_the_ground:
    after displace: {when: is_app(unit), set: {unit.idle_here: false}}
    after operate:
      when: is_app(actor) and thing.terminal and thing.holder == actor.side
      priority: -1
      set: {actor.idle_here: true}

derived:
  firearms: self.guns where range
  gun_range: max(gun.range for gun in self.firearms)
  has_hands: not self.bestial and not self.lobotomised
  hacking: self.intellect + 2 * self.cyber_jack
  well_armed: self.blades where damage >= 2
  brawler:
    about: It does more harm hand to hand than from a distance.
    cases:
      self.bestial: true
      self.weapons where range and not empty:
        self.well_armed and self.agility >= self.discipline + 3
      else: self.well_armed or not self.sorcerer or not self.allies
  cornered: self.engaged and not (self.brawler or self.well_armed or self.compelled)
  stand_off:
    about: How near to the enemy it wants to be, unless that is in contact.
    when: not self.brawler
    cases:
      self.sorcerer: clamp(spell_range(first(self.spells).id), 6, min(12, self.gun_range or 12))
      self.firearms: 5
  runner:
    about: It is the one for the objectives, as nobody in its crew is cleverer.
    is: self.has_hands and not (self.allies where has_hands and hacking > self.hacking)
  # A move with the game's last AP gains nothing, and lets the enemy react.
  has_time: self.ap >= 2 or round != round_limit
  urgency:
    sum:
      - {is: 9, when: self == hostage}
      - {is: 4, when: self.engaged}
      - {is: 3, when: self.prone or self.burning}
      - {is: 2, when: self.runner}
      - {is: 1, when: self.sorcerer}
      - self.agility / 3 if self.brawler else self.discipline / 3
  patience: -self.urgency

  # Killing the prisoner only draws, so its captors hold their fire until it is nearly home.
  prey:
    cases:
      self.compelled: targets where side != self.commander.side and it != self
      else: >-
        self.enemies
        where it != hostage or (mapped and table_within(it, 12, side.home_edge))
  in_sights: table_within_sight(self, self.gun_range, self.prey) if self.firearms else []
  in_reach: fightable(self, self.prey, self.blades)
  # As `in_sights` and `in_reach` together, from what is known with no question.
  can_strike: self.engaged or (map_alone and self.standing and (self.in_reach or self.in_sights))
  # How much a hit on it is likely to be worth.
  ripeness:
    sum:
      - 2 + 0.3 * self.wounded - 0.25 * self.armour - 0.08 * self.toughness
      - {is: 1.2, when: self.prone}
      - {is: 0.6, when: self.runner or self.sorcerer or self.prizes}
      - {is: -0.8, when: self.is_npc}

  # The last rite raises a monster that turns on both crews, so it waits for its moment.
  rite_is_due: rites < 2 and (ritual < 5 or self.headcount <= 1 or not self.rival.headcount)
  wanted:
    when: not self.compelled and not self.bestial
    sum:
      - every('element') where self.has_hands and self.side in open_to
        and (not focus or self.side.rite_is_due) and not (site and every('artifact'))
      - every('artifact') where parent == field and self.load < self.capacity
  # Nothing can be worked in melee, so only a fighter walks up to what an enemy stands at.
  approachable: >-
    self.wanted where not mapped or self.brawler or self.well_armed
    or not table_within(it, 1, self.prey where standing)
  # On the map, it leaves to its allies whatever they are nearer to.
  errands: >-
    (self.approachable where mapped and table_nearest(it, self.side.crew where has_hands) == self)
    or self.approachable
  errand_at_hand:
    when: self.wanted and (mapped or not self.idle_here or first(self.wanted).focus)
    is: table_within(self, 1, self.wanted)
  # The artifact wins only once the board is clear, so its bearer stays for a close fight. With
  # the artifact gone, a crew that is being beaten at least cannot lose.
  is_going_home:
    any:
      - self == hostage and not self.compelled
      - all:
          - self.prizes where artifact
          - any:
              - count(self.allies) >= 2 * count(self.opponents)
              - self.side.headcount < self.side.rival.headcount - 1
  way_out:
    cases:
      self == hostage: "[self.side.home_edge]"
      else: "edges if mapped else [{'name': 'a table edge'}]"
  # A guard with no gun does not stand and be shot at.
  is_on_guard:
    all:
      - self.side == defender
      - hostage.captive or (every('focus') and ritual < 5)
      - not (self.brawler and (self.side.crew where times_hit or times_missed))
  nearest_prey: "'the nearest enemy' if self.prey == self.enemies else nearest_of(self.prey)"

terms:
  shot_chance(who, victim):
    sum:
      - 0.5 + 0.05 * who.discipline + 0.1 * (victim.big - victim.small) + 0.2 * victim.monstrous
      - {is: -0.05 * gloom, when: not who.darkborn and not victim.has_light}
      - is: -0.2
        when: victim.engaged or victim.tower_shield or (mapped and table_cover(who, victim))
      - {is: -0.1, when: "mapped and not table_within(who, victim.far_beyond, victim)"}
  good_shots(who, least):
    who.in_sights where shot_chance(who, it) >= least and not endangers_a_friend(who, it)
  # A near miss strays in melee, and a hit splashes whoever is close.
  endangers_a_friend(who, victim):
    any:
      - victim.engaged where side == who.side
      - mapped and (who.firearms where splash) and table_within(victim, 1, who.allies)
  is_on_an_errand(who, mood):
    all:
      - who.approachable
      - any:
          - who.runner or mood == 'scavenger' or first(who.wanted).focus
          - mood != 'zealot' and (who.brawler or round == 1)
          - round_limit and round >= round_limit - 1
  nearest_of(things):
    text:
      count(things) == 1: "{things}"
      else: the nearest of {things}
