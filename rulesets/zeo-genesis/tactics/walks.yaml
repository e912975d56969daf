# Ours: where a model goes.

tactics:
  duck_away:
    walk: away from {active or 'the nearest enemy'}, and out of its sight if it can
    always: true
    when: actor != active
    away_from: active or enemies_of(actor)
    cover_from: active or enemies_of(actor)
  out_of_harm:
    walk: away from the nearest enemy, and out of its sight if it can
    always: true
    when: actor.keeps_back
    away_from: enemies_of(actor)
    cover_from: enemies_of(actor)
    why: "{actor} only has to stay alive."
  to_the_edge:
    walk: toward {exit_words(actor)}
    always: true
    when: actor.runs_for_it
    toward: ways_out(actor)
    why: "{actor} makes for the edge."
  to_their_objective:
    walk: toward the nearest objective that an enemy holds
    levels: [normal, hard]
    when: table_at(actor)
    toward: in_reach(actor, actor.wants where holder)
    why: "{actor} goes for the enemy's ground."
  by_cover:
    walk: toward {nearest_words(actor.wants)}, ending in cover if that loses under 2"
    temperaments: wary
    when: actor.wants and actor.moves > 1
    toward: actor.wants
    cover_from: enemies_of(actor)
    why: "{actor} keeps its head down."
  to_the_objective:
    walk: toward {nearest_words(actor.wants)}
    always: true
    when: actor.wants
    toward: actor.wants
    why: "{actor} has ground to take."
  to_grips:
    walk: toward {nearest_words(actor.prey)}, stopping 3" short
    when: actor.brawler
    toward: actor.prey
    stop_at: 3
    cover_from: enemies_of(actor)
    why: "{actor} wants to get to grips."
  to_a_firing_line:
    walk: toward {nearest_words(actor.prey)}, stopping when that is in sight and within 6"
    always: true
    toward: actor.prey
    stop_at: 5
    sight_of: actor.prey
    why: "{actor} looks for a shot."

terms:
  nearest_words(things):
    text:
      count(things) == 1: "{things}"
      else: the nearest of {things}
