# What the records keep of each mission and each hero. None of it changes play.

variables:
  # Unlike `history`, this lasts for the whole campaign. A Versus game is counted by its end.
  battles_fought: {default: []}
  missions_served: {for: hero}
  wounds_taken: {for: hero}
  honours: {for: hero}
  fate: {for: hero, default: ""}

terms:
  battle_name: "'Generated: ' + brief.billing if brief.billing else brief.name"
  honours_of(who): >-
    count([line for line in who.awards
    if line.xp > 0 and line.name not in ['Complications', 'Hard', 'Insane']])
  fate_of(who):
    text:
      not who.lost or (versus and not who.dead): ""
      who.dead and who.killer.figure: Cut down by {who.killer} in {brief.name}
      who.dead: Cut down in {brief.name}
      else: Left behind in {brief.name}

rules:
  keeping_records:
    after wounded:
      when: unit.hero and playing and (new > old or corrected)
      set: {unit.wounds_taken: "max(0, unit.wounds_taken + new - old)"}
    after end_mission:
      - when: not versus
        change:
          battles_fought: >-
            [{'name': battle_name, 'level': difficulty_names[difficulty],
            'won': verdict == 'won'}]
      - each: hero in heroes
        steps:
          - change: {hero.missions_served: 1, hero.honours: honours_of(hero)}
          - set: {hero.fate: fate_of(hero)}
    after accept_result:
      - {each: hero in available, set: {hero.fate: "''"}}
