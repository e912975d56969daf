# Ours. Where the opponent's models go. With no map, the words are the order.

tactics:
  slip_away:
    walk: directly away from the nearest enemy, into cover if there is any
    when:
      - playing
      - actor != active or (actor.adversaries and not actor.brawler) or is_last_hope(actor)
    away_from: actor.hostiles
    cover_from: actor.hostiles
    always: true
    why: "{actor} makes itself scarce."
  shuffle:
    walk: shifts within its cube
    when: scenario.restless and actor.post
    always: true
  carry_it_home:
    walk: by the shortest way toward its cache, and stops there
    when: scenario.cache and actor.found and not actor.berserk
    toward: actor.destination
    stop_at: safe_gap(actor, up_to)
    always: true
    why: "{actor} has what it came for."
  go_looting:
    walk: by the shortest way toward the nearest face-down item, and stops there
    when: scenario.cache and not roams(actor, temperament)
    toward: actor.destination
    stop_at: safe_gap(actor, up_to)
    always: true
    why: There is loot to be had.
  creep_up:
    walk: >-
      toward the nearest {site_words(actor)} that no other {side} model holds, ending in cover if
      it cannot get there. On one already, it stays
    temperaments: wary
    when: not roams(actor, temperament) and not is_barred(actor, up_to)
    toward: actor.destination
    cover_from: actor.hostiles
    why: It goes for an objective, and keeps its head down on the way.
  take_ground:
    walk: >-
      by the shortest way toward the nearest {site_words(actor)} that no other {side} model holds,
      or with none, the nearest enemy. On one already, it stays
    when: not roams(actor, temperament)
    toward: actor.destination
    stop_at: safe_gap(actor, up_to)
    always: true
    why: {text: "It makes for {actor.destination}.", when: mapped}
  hunt_the_key:
    walk: by the shortest way toward {rival_of(side).principal}
    when: actor.brawler and (objectives where for_principals) and rival_of(side).principal.in_play
    toward: rival_of(side).principal
    why: Without {rival_of(side).principal}, the locks are no use to them.
  hunt:
    walk: by the shortest way toward the nearest enemy
    when: actor.brawler or not actor.main_gun
    toward: actor.hostiles
    always: true
    why: It is looking for a fight.
  duck_back:
    walk: to the nearest cover from the nearest enemy, or stays if it has cover or there is none
    when: actor == active and 'shoot' in actions_done
    cover_from: actor.hostiles
    why: It has fired, and expects an answer.
  firing_position:
    walk: >-
      toward the nearest enemy, and stops in the first cube from which it sees one within
      {plural(actor.main_gun.reach, 'cube')}
    toward: actor.hostiles
    stop_at:
      cases:
        - {when: mapped and actor.main_gun.victims, is: actor.main_gun.reach - 1}
        - is: 4 if actor.marksman else 2
    sight_of: actor.hostiles
    cover_from: actor.hostiles
    always: true
    why: It wants a line of fire, with something to hide behind.
  dodge:
    take: v
    during: [shoot, blaze_away, free_shoot]
    when: not self.post and not self.adversaries and (mapped or not self.brawler)
    why: Standing still got it shot at.
  overload:
    take: Charged
    when: actor.brawler and (actor.health > 1 or victim)
    why: "{actor} redlines its rig."
  frantic:
    take: Move a cube
    when: not actor.post and not actor.adversaries
    why: Pain spurs {actor} on.

terms:
  # A player must not be left to judge which markers a model can score.
  site_words:
    params: who
    is: join(unique([site.noun for site in sites_for(who)]), ' or ') or 'objective'
  # How far from its goal a model halts, so as to stop a cube short of trouble.
  safe_gap:
    params: [who, cubes]
    is: who.to_go - cubes + 1 if cubes > 1 and is_barred(who, cubes) else 0
