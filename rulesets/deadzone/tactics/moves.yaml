# Ours. Where the opponent's models go. With no map, the words are the order.

tactics:
  slip_away:
    walk: "{'toward its own zone' if break_away else 'directly away from the nearest enemy'}"
    when:
      - playing
      - any:
          - actor != active or is_last_hope(actor)
          - not actor.brawler and (actor.adversaries if mapped else break_away)
    away_from: actor.hostiles
    cover_from: actor.hostiles
    always: true
    why: "{actor} makes itself scarce."
  shuffle:
    walk: shifts within its cube
    when: scenario.restless and is_posted(actor)
    always: true
  creep_up:
    walk: toward {errand_words(actor)}. If it falls short, it stops at the last cover that it met
    temperaments: wary
    when:
      - not scenario.cache and (mapped or up_to > 1)
      - not roams(actor, temperament) and not is_barred(actor, up_to)
    toward: actor.destination
    cover_from: actor.hostiles
    why: It would rather end in cover.
  take_ground:
    walk: toward {errand_words(actor)}
    when: not roams(actor, temperament)
    toward: actor.destination
    stop_at: safe_gap(actor, up_to)
    always: true
    why: {mapped: "It makes for {actor.destination}."}
  hunt_the_key:
    walk: toward {rival_of(side).principal}
    when: actor.brawler and (objectives where for_principals) and rival_of(side).principal.in_play
    toward: rival_of(side).principal
    why: Without {rival_of(side).principal}, the locks are no use to them.
  hunt:
    walk: toward the nearest enemy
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
        mapped and actor.main_gun.victims: actor.main_gun.reach - 1
        else: 4 if actor.marksman else 2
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
    when: actor.brawler and actor.health > 1
    why: "{actor} redlines its rig."
  frantic:
    take: Move a cube
    when: not actor.post and not actor.adversaries
    why: Pain spurs {actor} on.

terms:
  # A player must not be left to judge which markers a model can score.
  site_words(who): join(unique([site.noun for site in sites_for(who)]), ' or ') or 'objective'
  errand_words(who):
    text:
      who.laden: its cache
      scenario.cache: the nearest face-down item
      else: the nearest {site_words(who)} that no friend holds, or failing that, the nearest enemy
  # How far from its goal a model halts, so as to stop a cube short of trouble.
  safe_gap(who, cubes): who.to_go - cubes + 1 if cubes > 1 and is_barred(who, cubes) else 0
