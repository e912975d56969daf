missions:
  gemini:
    name: Operation Gemini
    about: Data Grab, The Heist and Fight Out in turn, with XP, casualties and supply drops.
    page: 70
    triggers:
      - instead: start_game
        steps:
          - {run: start_operation, with: {title: "'Operation Gemini'", legs: gemini_plan}}
          - {run: launch, with: {leg_plan: first(plan)}}

data:
  gemini_plan:
    - {id: data-grab, name: Data Grab}
    - {id: the-heist, name: The Heist}
    - {id: fight-out, name: Fight Out}
