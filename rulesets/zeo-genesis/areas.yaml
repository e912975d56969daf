# Beams, Blasts and Cones.

terms:
  area_words(arm):
    text:
      arm.blast: '{arm.blast}" Blast'
      arm.beam: '{arm.beam}" Beam'
      else: Cone

procedures:
  # An area attack that has no target of its own, or whose target has been dealt with.
  catch_others(actor, weapon, how, lead=none, spared=[], declared=none):
    escapable: true
    steps:
      - run: find_caught(actor, weapon, how, spared, declared)
        as: caught
      - run: attack_caught(actor, weapon, how, caught, lead)

  # Gives each model or structure that is caught, with its reaction.
  find_caught(actor, weapon, how, spared, declared):
    name: Area attack
    about: >-
      Each model under a Beam, Blast or Cone may react before any dice, and is then attacked with
      its own dice and Combat Die.
    page: 38
    steps:
      - let:
          center: table_offset(first(spared) or origin(actor, weapon, how), 0, 0)
      - each: victim in spared
        set: {victim.engulfed: "wholly_under(weapon, center, victim)"}
        when: center and victim.model
      - ask: "{weapon.title}: what {'else ' if spared else ''}is under the {area_words(weapon)}?"
        assumed: true
        fields:
          under:
            several: Caught
            fact: other
            measure: under_area(actor, weapon, center, option)
            from: enemies_of(actor) + friends_of(actor) + breakables
            where: option not in spared
      - let: {caught: []}
      - each: victim in under
        steps:
          # The first to be attacked picks its reaction in the attack's own form.
          - let: {is_first: not spared and not caught and not refereed}
          - run: declare_reaction(victim, 'shot', actor, weapon, how)
            when:
              all:
                - victim.model and not is_first and not declared
                - may_answer(victim, actor, weapon, how)
          - let: {reaction: declare_reaction or declared or (none if is_first else 'stand')}
          - set: {reaction: "'escape'"}
            when: refereed and reaction == 'dodge' and not under_area(actor, weapon, center, victim)
          - let:
              wholly: center and victim.model and wholly_under(weapon, center, victim)
          - change: {caught: "[{'victim': victim, 'reaction': reaction, 'wholly': wholly}]"}
      - end: caught

  attack_caught(actor, weapon, how, caught, lead):
    escapable: true
    steps:
      - each: one in caught
        where: not one.victim.removed
        steps:
          # Not set sooner, since an Explosion may catch the same model in between.
          - {set: {one.victim.engulfed: one.wholly}, when: one.victim.model and one.wholly != none}
          - run: attack_one(actor, one.victim, [weapon], how, lead, one.reaction)
