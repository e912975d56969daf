# A first game with a coach. The mission and its lessons are ours, not the book's.

variables:
  lesson:
    default: moving
    one_of: [moving, closing, shooting, under_fire, wounds, nerves, undoing, parting, alone]
  lesson_learnt: {default: false}
  # Activations spent on this lesson. After two it moves on, whatever the player did.
  lesson_age: {default: 0}
  dice_to_read: {default: false, until: activation}

data:
  next_lessons:
    moving: closing
    closing: shooting
    shooting: under_fire
    under_fire: wounds
    wounds: nerves
    nerves: undoing
    undoing: parting
    parting: alone
    alone: alone
  # Nobody is shot at until the team has fired.
  opening_cards: [[4, hearts], [12, hearts], [5, diamonds], [6, spades], [7, clubs], [8, hearts],
                  [9, diamonds], [3, hearts]]

terms:
  coaching: playing and lesson != 'alone'
  lesson_waits: lesson in [moving, shooting, under_fire] and not lesson_learnt and not lesson_age

missions:
  first-steps:
    name: First Steps
    about: >-
      Our own gentle Data Grab, with a coach. Take the node with A(10), and carry it off the far
      edge.
    listed: false
    starters: [first-light]
    briefing:
      won: Carry the node off the edge across the table from where you start.
      special:
        - This mission is ours, not the book's. Its first few cards are stacked.
        - A coach above the keys teaches one thing at a time, and then lets go.
      fetch: [One objective marker for the node]
    values: {darkness: 3, entries: [{id: restricted, cost: 0}]}
    terms:
      force_words: {text: 3 Grunts and an Elite}
    after place_objectives:
      - run: add_objective('the node', build=sturdy, needed=10, main=true)
      - remind: Put the node in the centre, with 3" clear around it
      - remind: Stand each bogey on its number, and your heroes in a corner. Then press Enter
      - {move: control where joker or number > 13, to: control, bottom: true}
      - each: wanted in opening_cards[::-1]
        move: control where number == wanted[0] and suit == wanted[1]
        to: control
    before muster_red_force:
      set: {grunts: 3, elites: 1, bosses: 0}
    after relocate:
      when: lesson == moving
      set: {lesson_learnt: true}
    after shot:
      when: actor.character and lesson in [moving, closing, shooting]
      set: {lesson: shooting, lesson_learnt: true, dice_to_read: true}
    after bogey_attack:
      when: lesson == under_fire
      set: {lesson_learnt: true}
    after time_passes:
      if: lesson_waits
      then: {change: {lesson_age: 1}}
      else: {set: {lesson: "next_lessons[lesson]", lesson_learnt: false, lesson_age: 0}}
    coach:
      - when: stage == deploy
        text: >-
          Ctrl+G shows the grid around the node. Stand each bogey on its numbered square, put your
          heroes in one corner, then press Enter.

      # Whatever is being asked comes first.
      - when: coaching and dice_to_read and action != 'flip'
        text: >-
          The dice are put in groups. Each group that adds up to the target number is a hit, and so
          is each 12. Space goes on, and flips.
      - when: coaching and 'bonus action' in question
        text: >-
          Spare successes buy bonus actions, which cost no card. Press the key of one, or Space to
          let them go.
      - when: coaching and 'in its sight' in question
        text: >-
          This bogey wants to shoot. Press the digit of the nearest hero that it can see, or 0 if it
          sees nobody.
      - when: coaching and 'shoots whom' in question and 'nearest' not in question
        text: Press the digit of a bogey that the hero can see.
      - when: coaching and 'shoots' in question and 'whom' not in question
        text: >-
          Measure the range and type it in inches. c sets cover. The odds change as you type, and
          Enter rolls.
      - when: coaching and action == 'move' and 'moves' in question
        text: >-
          Move the miniature toward the node, no further than it says. Nothing here needs ticking,
          so press Enter.
      - when: coaching and action == 'flip' and 'Which bogey is nearest' in question
        text: >-
          A heart gives a ◆ token to this bogey and to the one nearest to it. Press the digit of that
          one.
      - when: coaching and action == 'flip' and 'is nearest' in question
        text: >-
          The card picks a kind of bogey and its order. The app cannot see your table, so press the
          digit of the one that is nearest.
      - when: coaching and action == 'flip' and 'targets whom' in question
        text: >-
          Press the digit of the nearest hero. It is targeted, so the next shot at it has one more
          die and one more hit.
      - when: coaching and question
        text: Each choice shows its key. Enter accepts what is there, and Esc backs out.
      - when: coaching and flips_owed and lesson in [moving, closing]
        text: >-
          After every action the Red Force gets a card. Press Space to flip it. The deck is your
          clock, too.
      - when: coaching and flips_owed
        text: Press Space to flip.

      # Then the lesson itself.
      - when: coaching and lesson == moving
        text: >-
          One hero acts at a time, in any order, as often as you like. Press 1 to pick Rook, then m
          to move.
      - when: coaching and lesson == closing
        text: >-
          "On the table" says how to move the bogey, so do that now. Then press 2 for Wren, your best
          shot, and m to move up.
      - when: coaching and lesson == shooting
        text: Time to shoot. Press the digit of a hero who can see a bogey, then f.
      - when: coaching and lesson == under_fire and standing == unalerted and not mapped
        text: >-
          Bogeys hear a shot, and once alert they see all round. Press A to mark them all alert. For
          only one, select it and press a.
      - when: coaching and lesson == under_fire
        text: >-
          Hits equal to Wnd put a bogey down, and more kill it, but its ◆ tokens soak them first.
          Press m or f again, and expect a reply.
      - when: coaching and lesson == wounds
        text: >-
          Each hit on a hero is a wound. Two lower its stats, and at three it is out of action and
          cannot move. h treats one. Carry on with m or f.
      - when: coaching and lesson == nerves and (living where stressed)
        text: >-
          {first(living where stressed)} failed the stress test that follows being shot at, and can
          only Recover. Press its digit, then r.
      - when: coaching and lesson == nerves
        text: >-
          A hero who is shot at tests for stress. One who fails runs for cover, and can only Recover,
          with r. Nobody has, so press m or f.
      - when: coaching and lesson == undoing
        text: >-
          Nothing is final. Press u to undo the last action, and U to redo it. Try both, then take
          another action.
      - when: coaching and lesson == parting
        text: >-
          I let go here. Touch the node and press i. Then walk each hero to the far edge, and press
          L. ? lists the keys.
