missions:
  gemini (p.70):
    name: Operation Gemini
    about: Data Grab, The Heist and Fight Out in turn, with XP, casualties and supply drops.
    briefing:
      won: Win all three missions in turn.
      fetch: [Two objective markers]
    values: {chain: true}
    instead of start_game:
      - run: start_operation('Operation Gemini', gemini_plan)
      - run: launch(first(plan))

terms:
  gemini_plan: "[leg_of(m) for m in ['data-grab', 'the-heist', 'fight-out']]"
