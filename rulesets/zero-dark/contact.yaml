# Base contact (p.20). Bases touch until one of them moves, whoever is fit to fight.

variables:
  contacts: {for: figure, default: [], until: battle}

terms:
  # Those whose touch makes a figure fight. Only a character is let off by an enemy's wounds.
  fighting(who):
    who.contacts where at_odds(who, it) and not (down or who.down or (ooa and who.character))
  at_odds(who, other):
    who.camp != other.camp or other in mistaken_by(who) or who in mistaken_by(other)

procedures:
  # Gives the figure that ends up in contact, since a CP dog can step in.
  touch(actor, foe):
    - {change: {actor.contacts: [foe], foe.contacts: [actor]}, when: foe not in actor.contacts}
    - run: review_contact
    - end: foe

  touch_others(actor, candidates):
    - ask: Whom else does {actor} touch?
      fields:
        others: {several: Touched, fact: touching(actor), from: candidates}
    - {each: other in others, run: "touch(actor, other)"}

  review_contact:
    - each: member in every('figure') where contacts
      set: {member.engaged: 1 if fighting(member) else 0}

  disengage(unit):
    - let: {others: unit.contacts}
    - set: {unit.contacts: [], unit.engaged: 0}
    - each: other in others
      steps:
        - set: {other.contacts: "other.contacts - [unit]"}
        - set: {other.engaged: 1 if fighting(other) else 0}

rules:
  Base contact (p.20):
    about: >-
      Any number of figures can touch. A bogey fights any living character that it touches. A
      character is free to act if the enemies that it touches are all down or out of action.
    after wounded, down, shut_down, dominated, possessed:
      when: unit.contacts
      run: review_contact
    after engaged:
      when: corrected and not new
      run: disengage(unit)
