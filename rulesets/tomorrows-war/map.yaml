# How the map measures. A unit has one place and a spread, and its figures share them.
# Each scenario's table is in missions/layouts.yaml.

map:
  size: layout.size
  style: layout.style
  keep_clear: "[zone_of(box) for box in layout.clear]"
  figures: units where not gone and (present or vehicle) and (alighting or not ride)
  markers: landmarks + every('smoke_screen') + every('structure')
  carrier: self.bearer or (none if self.alighting else self.ride)
  base:
    cases:
      self.smoke_screen: self.spread
      else: self.breadth if self.unit else 1
  height: 9 if self.smoke_screen or self.vtol else 1.5 if self.vehicle else 1
  front: 90 if self.vehicle else 360
  blocks: self.smoke_screen
  cloud: "{'smoke' if self.smoke_screen else ''}"
  avoids: "['building', 'bunker', 'thicket'] if self.armoured else []"
  flies: self.flyer or self.jump_troops
  reach: self.pace if self.unit else 0
  foes: self.foes
  goals: self.errands
  mark:
    self.landmark: "{self.letters}"
    self.unit: "{self.number}"
    else: "{'~' if self.smoke_screen else '#'}"
  meanings:
    - {text: Rapid, when: "beyond_a_walk(self, place)"}
    - {text: In a building, when: "table_on(place, 'building')"}
    - {text: In woods, when: "table_on(place, 'woods')"}

kinds:
  smoke_screen (p.74): {name: Smoke, about: A cloud on the map., side: terrain}

variables:
  spread: {for: smoke_screen}
  lifts_after: {for: smoke_screen}
  # Where its move began, and whether it has stepped out of its vehicle to make it.
  set_off: {for: unit, default: none, until: action}
  alighting: {for: unit, default: false, until: action}

data:
  strongholds: [building, improved, fortified, bunker]

derived:
  breadth: (2 if self.walker else 3) if self.vehicle else clamp(1 + self.Figures // 2, 1, 3)
  in_view: self.foes where can_engage(self, it)
  in_charge_reach: self.foes where not vtol and near_enough(self, self.top_speed, it)
  housed: self.afoot and table_on(self, 'building')
  longest_move:
    cases:
      self.flyer and self.armoured: 24
      else: self.sprint if self.may_run and not self.ride else self.pace
  allowance: self.longest_move if self.airborne else self.sprint if self.rapid else self.pace
  move_left: max(0, self.allowance - (table_moved(self) if mapped and self.moved else 0))
  # The cover that it has from every side. It is none if the map cannot tell.
  ground_cover:
    when: mapped and table_on(self, 'cover') != none
    text:
      not table_on(self, 'cover'): "{'open' if close_to(self, 'cover') else 'exposed'}"
      table_on(self, 'bunker'): bunker
      table_on(self, 'building'): building
      table_on(self, 'earthworks'): improved
      else: solid

terms:
  mapped: table_at(table_spot(0, 0)) != none
  # The map is the only table, so it can forbid things.
  map_rules: mapped and not table_allows(false)
  # For what the map does not model: its usual answer, unless there is a table to look at.
  taken_as(usual): usual if map_rules else none
  not_so: taken_as(false)

  near_enough(who, reach, thing): not map_rules or table_allows(table_within(who, reach, thing))
  in_line(who, target):
    any:
      - not map_rules
      - table_in_sight(who, target) and (not who.fogbound or table_within(who, 18, target))
      # Lines join the middles of two spreads, whose nearest figures may be face to face.
      - table_within(who, 2, target)
  can_engage(who, target):
    all:
      - not hidden_from(target, who) or near_enough(who, who.sight, target)
      - in_line(who, target)
  carries_to(arm, target):
    cases:
      not map_rules: true
      arm.flamer: table_within(arm, 8 if arm.parent.infantry else 12, target)
      arm.kind == 'power_claw': table_within(arm, 1, target)
      arm.guided or arm.parent.mortar_team: not table_within(arm, 6 if arm.guided else 18, target)
      else: true
  out_of_all_sight(who):
    is: (not table_in_sight(who.enemy.able_force, who)) if who.ground_cover else none

  # Whether such terrain is within 2" of the unit's spread, along any of four lines through it.
  close_to(who, tag): >-
    any(table_crosses(table_offset(who, 3.5, way), table_offset(who, 3.5, way + 180), tag)
    for way in [0, 45, 90, 135])
  cover_against(firer, target):
    cases:
      target.ground_cover in ['open', 'exposed'] and table_cover(firer, target): "'solid'"
      else: target.ground_cover
  degrees_apart(one, other): abs((one - other + 180) % 360 - 180)
  face_shown(target, firer):
    text:
      not firer or table_facing(target, firer): Front
      degrees_apart(table_bearing(target, firer), table_at(target)[3]) > 135: Rear
      else: Side
  in_the_way(who, start, end):
    is: degrees_apart(table_bearing(start, who), table_bearing(start, end)) < 30
  under_it(centre, reach, who):
    cases:
      not centre: not_so
      else: table_within(table_offset(centre, 0, 0), reach, who)
  beyond_a_walk(who, spot):
    is: table_range(table_offset(who, 0, 0), table_offset(spot, 0, 0)) > who.pace
  went_rapid(who): table_moved(who) > who.pace
  took_off(who): table_moved(who) > who.sprint if who.vehicle else table_through(who, 'cover')

procedures:
  # On the map, or for the app's side, a move is settled before anyone is asked to react to it.
  set_out(actor, carrier=none):
    - require: mapped or is_app(actor)
    - ask: How fast does {actor} go?
      when: is_app(actor) and not carrier
      fields:
        hurry: {toggle: At full speed, when: actor.longest_move > actor.pace}
        seizing: {toggle: To take prisoners, when: not mapped and actor.spoils}
        stalking: {toggle: To close with the enemy, when: not mapped}
    - set: {actor.rounding_up: seizing, actor.hunting: stalking}
    - set: {actor.hurrying: not is_app(actor) or carrier != none or hurry}
    - if: actor.ride and mapped
      then:
        - set: {actor.alighting: true}
        - {put: actor, at: actor.ride}
    - set:
        actor.set_off: table_offset(actor, 0, 0)
    - walk: actor
      toward: carrier
      up_to: actor.longest_move if actor.hurrying else actor.pace
      ahead: true

  # Takes back as much of a move on the map as went past `reach`.
  fall_short(who, reach):
    - walk: who
      when: who.set_off and table_moved(who) > reach
      toward: who.set_off
      up_to: table_moved(who) - max(0, reach)

  # For a unit that appears, rather than moves. With no map it is nobody's decision.
  set_down(who, spot=none, words=none):
    - {put: who, at: spot, when: spot}
    - if: mapped
      then: {remind: "{words}"}
      else: {walk: who, by: terrain, remind: "{words}"}
