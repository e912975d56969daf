# A first game with a coach. The mission and its lessons are ours, not the book's.

variables:
  lesson:
    default: moving
    one_of: &lessons
      [moving, closing, shooting, under_fire, wounds, nerves, undoing, parting, alone]
  lesson_learnt: {default: false}
  # Activations spent on this lesson. After two it moves on, whatever the player did.
  lesson_age: {}
  dice_to_read: {default: false, until: activation}

data:
  lessons: *lessons
  # Nobody is shot at until the team has fired.
  opening_cards: [[4, hearts], [12, hearts], [5, diamonds], [6, spades], [7, clubs], [8, hearts],
                  [9, diamonds], [3, hearts]]

terms:
  coaching: playing and lesson != 'alone'
  next_lesson: first([lessons[n] for n in range(count(lessons) - 1) if lessons[n - 1] == lesson])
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
    values: {darkness: 3, entries: [{id: restricted}]}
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
      else: {set: {lesson: next_lesson or lesson, lesson_learnt: false, lesson_age: 0}}
    coach:
      - when: stage == deploy
        text: >-
          Ctrl+G shows the grid around the node. Stand each bogey on its numbered square, put your
          heroes in one corner, then press Enter.

      # Whatever is being asked comes first.
      - when: coaching
        text:
          dice_to_read and action != 'flip':
            The dice are put in groups. Each group that adds up to the target number is a hit, and
            so is each 12. Space goes on, and flips.
          ('bonus action' in question):
            Spare successes buy bonus actions, which cost no card. Press the key of one, or Space to
            let them go.
          ('in its sight' in question):
            This bogey wants to shoot. Press the digit of the nearest hero that it can see, or 0 if
            it sees nobody.
          ('shoots whom' in question) and 'nearest' not in question:
            Press the digit of a bogey that the hero can see.
          ('shoots' in question) and 'whom' not in question:
            Measure the range and type it in inches. c sets cover. The odds change as you type, and
            Enter rolls.
          action == 'move' and 'moves' in question:
            Move the miniature toward the node, no further than it says. Nothing here needs ticking,
            so press Enter.
      - when: coaching and action == 'flip'
        text:
          ('Which bogey is nearest' in question):
            A heart gives a ◆ token to this bogey and to the one nearest to it. Press the digit of
            that one.
          ('is nearest' in question):
            The card picks a kind of bogey and its order. The app cannot see your table, so press
            the digit of the one that is nearest.
          ('targets whom' in question):
            Press the digit of the nearest hero. It is targeted, so the next shot at it has one more
            die and one more hit.
      - when: coaching
        text:
          question: Each choice shows its key. Enter accepts what is there, and Esc backs out.
          flips_owed and lesson in [moving, closing]:
            After every action the Red Force gets a card. Press Space to flip it. The deck is your
            clock, too.
          flips_owed: Press Space to flip.

      # Then the lesson itself.
      - when: coaching
        text:
          lesson == moving:
            One hero acts at a time, in any order, as often as you like. Press 1 to pick Rook, then
            m to move.
          lesson == closing: >-
            "On the table" says how to move the bogey, so do that now. Then press 2 for Wren, your
            best shot, and m to move up.
          lesson == shooting: Time to shoot. Press the digit of a hero who can see a bogey, then f.
          lesson == under_fire and standing == unalerted and not mapped:
            Bogeys hear a shot, and once alert they see all round. Press A to mark them all alert.
            For only one, select it and press a.
          lesson == under_fire:
            Hits equal to Wnd put a bogey down, and more kill it, but its ◆ tokens soak them first.
            Press m or f again, and expect a reply.
          lesson == wounds:
            Each hit on a hero is a wound. Two lower its stats, and at three it is out of action and
            cannot move. h treats one. Carry on with m or f.
          lesson == nerves and (living where stressed): >-
            {first(living where stressed)} failed the stress test that follows being shot at, and
            can only Recover. Press its digit, then r.
          lesson == nerves:
            A hero who is shot at tests for stress. One who fails runs for cover, and can only
            Recover, with r. Nobody has, so press m or f.
          lesson == undoing:
            Nothing is final. Press u to undo the last action, and U to redo it. Try both, then take
            another action.
          lesson == parting:
            I let go here. Touch the node and press i. Then walk each hero to the far edge, and
            press L. ? lists the keys.
