procedures:
  # Settles a move, or fire at `victim`, with everything that answers it.
  exchange(actor, reacting, dodging, rushing, covering, victim=none):
    name: Reactions
    about: >-
      Overwatch goes first. Then everyone tests, nearest first. Those who lost are dealt with, then
      those who won, and a survivor finishes its action. An ambush goes before any overwatch.
    page: 43
    steps:
      - let:
          firing: (reacting - dodging - rushing) where threatens(it, actor)
          before: actor.setbacks
          ambushing: victim and hidden_from(actor, victim)
      - run: declare_reactions(actor, victim, reacting)
        as: answering
      - run: spring_ambush(actor, victim)
        as: sprung
      - let: {spent: sprung, delayed: [], owed: [], losers: [], winners: []}

      # Overwatch answers an ambush only after it, whether or not it was sprung (p.71).
      - each: guard in answering where ambushing and overwatch and it != victim and it in firing
        steps:
          - change: {delayed: "[duel(guard, actor)]"}
          - set:
              answering: answering - [guard]

      # Friends of the active unit interrupt.
      - each: guard in covering
        steps:
          - choose: reactor
            ask: "{guard} interrupts whose reaction to {actor}?"
            by: guard
            from: answering where able and threatens(guard, it) and in_line(guard, it)
          - if: hidden_from(reactor, actor)
            then: {change: {delayed: "[duel(guard, reactor)]"}}
            else:
              - run: interrupt(guard, reactor)
                when: reactor
              - {change: {owed: "[duel(guard, reactor)]"}, when: interrupt == 'late'}
              - set:
                  answering: answering - [reactor]
                when: interrupt == 'stopped'

      # Everyone tests.
      - each: reactor in answering
        where: reactor.able and actor.able
        steps:
          - run: first_to_act(actor, reactor, sprung)
          - {change: {losers: [reactor]}, when: first_to_act}
          - {change: {winners: [reactor]}, when: not first_to_act}

      # In the end phase, overwatch that wins its test fires before anything else (p.70).
      - each: guard in winners where overwatch and it != victim and it in firing
        steps:
          - run: forestall(guard, actor)
          - set:
              spent: spent or forestall
              winners: winners - [guard]

      # The active unit fires first at those who lost.
      - run: shoot(actor, victim, declared=true)
        when: victim in losers and not spent
      - each: reactor in losers
        steps:
          # Fire from overwatch cannot be forestalled, only returned (p.71).
          - let:
              trading: reactor != victim and reactor in firing
              guarding: reactor.overwatch
          - run: return_fire(actor, reactor)
            when: trading and not guarding
          - run: respond(reactor, actor, reactor in firing, reactor in rushing)
          - run: return_fire(actor, reactor)
            when: trading and guarding
          - set: {reactor.outpaced: 1, reactor.overwatch: 0}
            when: not sprung and not (reactor.bots and reactor.overwatch)

      # Those who won act before it answers them.
      - each: reactor in winners
        steps:
          - run: respond(reactor, actor, reactor in firing, reactor in rushing)
          - cases:
              - when: reactor == victim and still_fires(actor, before)
                run: shoot(actor, victim, declared=true)
              - when: reactor in firing and actor.regular
                run: return_fire(actor, reactor, declared=(reactor == victim))

      # Last come a target that did not react, and the interrupters who had to wait.
      - run: shoot(actor, victim, declared=true)
        when: victim and victim not in losers + winners and not spent and still_fires(actor, before)
      - each: pair in delayed where it.guard.can_fire and it.foe.targetable
        steps:
          - run: interrupt(pair.guard, pair.foe)
          - {change: {owed: [pair]}, when: interrupt == 'late'}
      - each: pair in owed
        steps:
          - run: shoot(pair.guard, pair.foe)
          - run: return_fire(pair.foe, pair.guard)

  # Gives those that rouse themselves, and can see what they react to.
  declare_reactions(actor, victim, reacting):
    - let: {ready: []}
    - each: reactor in reacting
      steps:
        - set: {reactor.answered: true, reactor.reacted: reactor.side != holder}
        - let: {goes_ahead: reactor == victim and not reactor.armoured}
        - {run: rouse(reactor), as: goes_ahead, when: not goes_ahead}
        - run: spot(reactor, actor)
          as: goes_ahead
          when: goes_ahead and not victim
        - {change: {ready: [reactor]}, when: goes_ahead}
    - end: ready

  # Gives whether the unit may go ahead.
  rouse(who):
    name: Hesitation
    about: Leaderless Irregulars test once a turn to act. A half crew tests every time.
    page: 166
    steps:
      - if: who.armoured and who.short_handed
        then:
          - {roll: check(who), ask: "{who} is short of crew", page: 111}
          - end: check.passed
      - {end: true, when: who.led or (who.stimulants and who != active)}
      - if: who.roused == none
        then:
          - {roll: check(who), ask: "{who} has no leader"}
          - set: {who.roused: check.passed}
      - end: who.roused

  # Gives whether a hidden unit got its shot in before any reaction.
  spring_ambush(actor, victim):
    - require: victim and can_ambush(actor, victim)
    # Those who have not spotted silenced fire can only take it (p.82).
    - roll: ambush(actor, victim)
      when: not actor.silenced or actor.usable
    - require: not failed(ambush)
    - run: shoot(actor, victim, declared=true)
    - end: true

  # Gives 'late' if the guard lost its test, or 'stopped' if its fire ended the reaction.
  interrupt(guard, reactor):
    name: Interrupting
    about: A unit on overwatch, or one that gives up its activation, can fire before a reaction.
    page: 70
    steps:
      - {set: {guard.activated: 1}, when: not guard.overwatch}
      - run: rouse(guard)
      - require: rouse
      - run: race(guard, reactor)
      - require: race
        else:
          - {set: {guard.overwatch: 0, guard.activated: 1}, when: not guard.bots}
          - end: {text: late}
      - run: forestall(guard, reactor)
      - {end: {text: stopped}, when: forestall}

  # Gives whether the guard's fire stops what the other unit had declared.
  forestall(guard, reactor):
    - let: {before: reactor.setbacks}
    - run: shoot(guard, reactor)
    - run: return_fire(reactor, guard)
    - end: not reactor.able or reactor.setbacks > before

  return_fire(actor, victim, declared=false):
    - require: actor.regular
    - run: rouse(actor)
      when: actor.short_handed and not declared and victim.targetable and threatens(actor, victim)
    - require: rouse != false
    - run: shoot(actor, victim, declared)

  # Gives whether the active unit goes before this reactor.
  first_to_act(actor, reactor, sprung):
    - {end: true, when: sprung}
    - roll: ambush(reactor, actor)
      when: can_ambush(reactor, actor)
    - {end: false, when: ambush.passed}
    - run: race(actor, reactor)
    - end: race

  # Gives whether the first unit goes first.
  race(actor, rival):
    - {roll: reaction(actor), as: opening, ask: "Reaction test, {actor} against {rival}"}
    - roll: reaction(rival, rival=actor, rival_score=opening.total)
    - change: {actor.tests_taken: 1, rival.tests_taken: 1}
    - set: {actor.won_test: not reaction.ahead, rival.won_test: reaction.ahead}
    - {run: fog_card(actor.side), when: opening.natural == 1}
    - {run: fog_card(rival.side), when: reaction.natural == 1}
    - end: not reaction.ahead

  respond(reactor, actor, fires, charges):
    - require: not reactor.scrambling
    - cases:
        - when: charges
          run: counter_charge(reactor, actor)
        - when: fires
          then:
            - let: {before: reactor.shots}
            - run: shoot(reactor, actor)
            # A declared reaction costs its die even if the target is gone by then.
            - {change: {reactor.shots: 1}, when: reactor.shots == before}
        - when: reactor.able and not (reactor.stuck or reactor.pulled_back)
          run: dodge(reactor, actor)

  counter_charge(actor, foe):
    name: Reacting with a charge
    about: It is the unit's one reaction move. A unit that is charged loses the rest of its action.
    page: 41
    steps:
      - require: actor.able and foe.targetable and can_rush(actor, foe)
      - run: spot(actor, foe)
      - require: spot
      - roll: courage(actor, foe)
      - require: courage.passed
      - set: {actor.charging: 1, actor.dodged: true, actor.hidden: 0}
      - run: close_assault(actor, foe)
      - set: {actor.charging: 0}
      - change: {actor.shots: 1}

tests:
  # The second unit to roll is told the score to beat, and gives the verdict.
  reaction(rival=none, rival_score=0):
    name: Reaction test
    about: >-
      Each unit rolls a Quality die, and the higher score of 4 or more goes first. Ties and double
      failures go to the side with initiative. A natural 1 draws a Fog of War card.
    page: 42
    hook: true
    like: check
    title: Reaction test, {actor}{' against ' + rival.name if rival else ''}
    results:
      ahead: goes_first(actor, total, rival_score)
    outcome:
      rival: "{actor if ahead else rival} first"
      passed: passed on {total}
      else: failed

variables:
  won_test: {for: unit, default: false, until: action}

terms:
  # A pin stops a vehicle's declared shot, and a Pull Back or a charge stops anyone's.
  still_fires(who, before): not who.beset and (who.may_open_fire or who.setbacks == before)
  duel(guard, foe): "{'guard': guard, 'foe': foe}"
  goes_first(who, score, rival_score):
    cases:
      who.side == holder: rival_score < 4 or rival_score <= score
      else: score >= 4 and score > rival_score
  # A target may always answer. In the end phase, only it and units on overwatch may.
  reactors(mover, target): >-
    mover.enemy.force where alert and (it == target or watchful)
    and (in_line(it, mover) if target else can_engage(it, mover))
  interrupters(mover): mover.side.force where it != mover and can_interrupt
  threatens(who, target):
    is: who.can_fire and (not target.armoured or target.unbuttoned or dice_left_for(who, target))
  # Anti-tank pools are small, so running and earlier fire can leave nothing to throw.
  dice_left_for(who, target):
    cases:
      who.shots or who.rapid:
        any(armour_dice(who, target, w) > 0 for w in arms_against(who, target))
      else: arms_against(who, target)
  armour_dice(who, target, arm):
    is: "worked('anti_armour', {'actor': who, 'victim': target, 'using': arm}).dice"
  can_rush(who, target):
    all:
      - who.side != holder and who.can_dodge and who.afoot
      - not (who.ducking or who.cowed or who.riding or who.side.halted)
      - not (target.vtol or target.charging)
      - near_enough(who, who.top_speed, target)

derived:
  alert:
    all:
      - self.able and not (self.answered or self.busy)
      - not (self.irregulars and (self.reacted or self.activated))
  # Without this a unit can only return fire (p.86, p.111).
  may_open_fire: not (self.regrouping or self.pulled_back or (self.armoured and self.pinned))
  watchful:
    all:
      - self.may_open_fire
      - self.overwatch if self.side == holder else not self.outpaced
  can_interrupt:
    all:
      - self.side == holder and self.can_fire and self.may_open_fire
      - self.overwatch or self in waiting
  can_dodge:
    all:
      - not (self.dodged or self.outpaced or self.overwatch)
      - not (self.ride or self.regrouping or self.stuck or self.rooted or self.assailants)
      - not (self.side == holder and self.moved)
  # Any of these ends a move, a charge or a reaction. Suppression counts as a pin (p.70).
  setbacks: self.shaken + self.pulled_back + self.pinned + (self.suppressed if self.afoot else 0)
