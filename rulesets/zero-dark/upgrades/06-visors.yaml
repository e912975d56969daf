defaults:
  upgrades:
    group: Gadgets
    page: 44
    for: [hero, remote]
    cost: 0.5 if self.remote else 1
    needs: {that: not self.ai, else: An AI cannot have gadgets.}

upgrades:
  Heatlight visor:
    aliases: heatlight
    about: Ignores darkness and smoke, and can Paint. Not against synthetics, capes or digismoke.
    modifiers:
      - roll: [shot, painting]
        to: target
        add: -(darkness + haze)
        when: not via_relay and shows_heat(self, victim, digismoke)

  Starlight visor:
    aliases: [starlight, visor]
    about: -1 to visibility for each one taken, but as many more hits from brightlight.
    max: 6
    modifiers:
      - roll: [shot, painting]
        to: target
        add: -min(level, darkness + haze + shroud)
        when: not via_relay and not shows_heat(self, victim, digismoke)

  Relay visor:
    about: Sees from one friendly relay, with that relay's visors in place of its own.
    for: hero
    cost: 1
    choices:
      - roll: [shot, painting, spell]
        when: self.linked.live
        fields:
          via_relay: {toggle: Through relay, key: r, default: victim.hidden and not victim.targeted}
    modifiers:
      - roll: [shot, painting]
        to: target
        when: via_relay and self.linked.parent.remote
        add:
          cases:
            shows_heat(self.linked.parent, victim, digismoke): -(darkness + haze)
            else: -min(self.linked.parent.starlight_visor, darkness + haze + shroud)
    after issue_kit:
      - choose: source
        ask: Which relay is {self} linked to?
        by: self
        from: relays_for(self)
        label: "{option} ({option.holder})"
      - set: {self.linked: source}

variables:
  linked: {for: character, default: none, until: mission}

terms:
  shows_heat(viewer, who, masked):
    viewer.heatlight_visor and not (who.synthetic or who.device or who.cape or masked)
  relays_for(who):
    (devices - [who.linked] where beacon and camp == who.camp) if who.relay_visor else []
  paintable_by(who):
    enemies_of(who) where shows_heat(who, it, 0) and in_view(who, it) and not targeted

tests:
  painting:
    name: Paint
    page: 44
    like: sighting
    title: "{actor} paints {victim}"
    values:
      dice: {A: actor.A}
    outcome: "{pass_words(successes, 'targeted', 'miss')}"

actions:
  Paint (p.44):
    about: Shoots with A through a heatlight visor, which targets the victim and does no harm.
    group: Attack
    key: Q
    like: basic_action
    when: actor.heatlight_visor and paintable_by(actor)
    steps:
      - {choose: victim, ask: "{actor} paints whom?", from: paintable_by(actor)}
      - require: victim
      - roll: painting(actor, victim)
        needs:
          - {that: not digismoke, else: Heatlight cannot see through digismoke.}
          - {that: "sees(actor, victim, cover)", else: "{victim} is entirely obscured."}
      - {set: {victim.targeted: 1}, when: painting.successes}
      - run: wrap_up(actor, painting.successes - 1)
