# Kidnap: fell a bogey close by, without killing it, and haul it home.

tactics:
  close_on_a_captive:
    do: sneak
    priority: 5
    when:
      - mapped and kidnapping and not side.runner.errands
      - actor == last(sort(able(side) where mobile and has_ground_to_gain(it), 'pace'))
    why: "{actor} wants its quarry near when it falls."
  take_it_alive:
    answer: [token, lethal, spray, explosive]
    priority: 1
    when:
      - kidnapping and victim and not (victim.mech or victim.heavy)
      - likely_hits(actor, victim, range or 12) > hits_to_kill(victim) - 1
    is: false

terms:
  kidnapping: mission == 'kidnap'
  # Any heart stands a bogey up, so a captive must be within one move.
  in_time(who, captive):
    all:
      - table_within(who, (3 if captive.boss else 2.4) * who.M, captive)
      - count(control) < 16 or not (standing where table_within(captive, 6 if mech else 2, it))
  # The Red Force comes to whoever acts, so a kidnapper waits near home, where the haul is short.
  # It also leaves a bogey that it cannot fell to a better shot.
  in_ambush(who):
    all:
      - mapped and kidnapping and standing
      - any:
          - not table_within(who, 8, standing) and from_home(who) > leash
          - table_within(who, 10, standing) and too_tough(who, table_nearest(who, standing))
  leash: 20 - count(control) / 3
  too_tough(who, foe): foe.mech or hits_to_kill(foe) > who.firepower
