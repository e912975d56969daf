missions:
  gemini:
    name: Operation Gemini
    about: Data Grab, The Heist and Fight Out in turn, with XP, casualties and supply drops.
    page: 70
    briefing:
      won: Win all three missions in turn.
      lost: A mission that is not won must be played again.
      special:
        - XP, wounds and used kit carry over from one mission to the next.
        - A lost hero can be rescued or replaced.
      fetch: [Two objective markers]
    values: {chain: true}
    instead of start_game:
      - run: start_operation('Operation Gemini', gemini_plan)
      - run: launch(first(plan))

data:
  gemini_plan:
    - {id: data-grab, name: Data Grab}
    - {id: the-heist, name: The Heist}
    - {id: fight-out, name: Fight Out}
