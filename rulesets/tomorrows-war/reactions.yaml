terms:
  # Who could react to `mover`. Its target may always answer, and in the end phase only it and
  # units on overwatch may.
  reactors:
    params: [mover, target]
    is: >-
      [u for u in mover.enemy.force if u.able and not u.answered and not u.busy
      and not (u.irregulars and (u.reacted or u.activated))
      and (u == target or (u.overwatch if u.side == holder
      else not (u.outpaced or u.regrouping or u.pulled_back or (u.armoured and u.pinned))))]
  threatens:
    params: [who, target]
    is: who.can_fire and (not target.armoured or target.unbuttoned or dice_left_for(who, target))
  # Anti-tank pools are small, so running and earlier fire can leave nothing to throw.
  dice_left_for:
    params: [who, target]
    is: >-
      arms_against(who, target) and (not (who.shots or who.rapid)
      or any(worked('anti_armour', {'actor': who, 'victim': target, 'using': w}).dice > 0
      for w in arms_against(who, target)))
  can_rush:
    params: [who, target]
    is: >-
      who.side != holder and who.can_dodge and who.afoot and not (who.ducking or who.cowed)
      and (who.cavalry or not who.mounted) and not (target.vtol or target.charging)
  interrupters:
    params: mover
    is: >-
      [u for u in mover.side.force if u != mover and u.side == holder and u.can_fire
      and (u.overwatch or (u in unspent and not u.regrouping))]
  goes_first:
    params: [who, score, rival_score]
    is: >-
      (score >= 4 and score > rival_score) if who.side != holder
      else not (rival_score >= 4 and rival_score > score)

derived:
  can_dodge: >-
    not (self.dodged or self.outpaced or self.ride or self.regrouping or self.stuck or self.overwatch)
    and not (self.side == holder and self.moved)

procedures:
  # Gives whether the first unit goes first.
  race:
    params: [actor, rival]
    steps:
      - {roll: reaction(actor), as: opening}
      - {roll: reaction, with: {actor: rival, rival: actor, rival_score: opening.total}}
      - change: {actor.tests_taken: 1, rival.tests_taken: 1}
      - {run: fog_card, with: {owner: actor.side}, when: opening.natural == 1}
      - {run: fog_card, with: {owner: rival.side}, when: reaction.natural == 1}
      - end: not reaction.ahead

  # Gives whether the unit may go ahead. Leaderless Irregulars and half crews must test.
  rouse:
    name: Hesitation
    about: Leaderless Irregulars test once a turn to act. A half crew tests every time.
    page: 166
    params: who
    steps:
      - if: who.armoured and who.fit * 2 <= count(who.members)
        then:
          - {roll: check, ask: "{who} is short of crew", with: {actor: who}, page: 111}
          - end: check.passed
      - {end: true, when: who.led or (who.stimulants and who != active)}
      - if: who.roused == none
        then:
          - {roll: check, ask: "{who} has no leader", with: {actor: who}}
          - set: {who.roused: check.passed}
      - end: who.roused

  # Settles a move or declared fire, with everything that answers it.
  exchange:
    name: Reactions
    about: >-
      Overwatch goes first. Then everyone tests, nearest first. Those who lost are dealt with, then
      those who won, and a survivor who is not Pinned finishes its action.
    page: 43
    params: [actor, reacting, dodging, rushing, covering]
    defaults: {victim: none}
    steps:
      - let:
          declared_by: reacting
          firing: "[u for u in reacting - dodging - rushing if threatens(u, actor)]"
          late: []
          early: []
          owed: []
      - each: reactor
        in: declared_by
        keep: [reactor, rouse, declared_by]
        steps:
          - set: {reactor.answered: true, reactor.reacted: reactor.side != holder}
          - {run: rouse, with: {who: reactor}, when: reactor != victim or reactor.armoured}
          - {let: {rouse: true}, when: reactor == victim and not reactor.armoured}
          - if: >-
              rouse and actor.hidden and (actor.silenced or not victim)
              and reactor not in actor.spotted_by
            then: {run: spot, with: {actor: reactor, victim: actor}, as: rouse}
          - {let: {declared_by: "declared_by - [reactor]"}, when: not rouse}
      - if: victim and actor.hidden and victim not in actor.spotted_by
        then:
          - roll: ambush(actor, victim)
          - {run: "shoot(actor, victim)", with: {declared: true}, when: ambush.passed}
          - let: {sprung: ambush.passed}
      - each: guard
        in: covering
        keep: [reactor, interrupt, owed, declared_by]
        steps:
          - choose: reactor
            ask: "{guard} interrupts whom?"
            from: "[u for u in declared_by if u.able and threatens(guard, u)]"
          - {run: "interrupt(guard, reactor)", when: reactor and guard.can_fire}
          - {let: {owed: "owed + [[guard, reactor]]"}, when: reactor and interrupt == 'late'}
          - {let: {declared_by: "declared_by - [reactor]"}, when: reactor and interrupt == 'stopped'}
      - each: reactor
        in: declared_by
        where: reactor.able and actor.able
        keep: [reactor, late, early]
        steps:
          - run: first_to_act(actor, reactor, sprung)
          - if: first_to_act
            then: {let: {late: "late + [reactor]"}}
            else: {let: {early: "early + [reactor]"}}
      # In the end phase, overwatch that wins its test fires before anything else (p.70).
      - let: {watching: "[u for u in early if u.overwatch and u != victim and u in firing]"}
      - each: guard
        in: watching
        keep: [checked]
        steps:
          - {run: forestall(guard), with: {reactor: actor}}
          - let: {checked: checked or forestall}
      - let: {early: early - watching, spent: sprung or checked}
      - {run: "shoot(actor, victim)", with: {declared: true}, when: victim in late and not spent}
      - each: reactor
        in: late
        keep: [reactor]
        steps:
          # Fire from overwatch cannot be forestalled, only returned (p.71).
          - let:
              trading: reactor != victim and reactor in firing and actor.regular
              guarding: reactor.overwatch
          - {run: shoot(actor), with: {victim: reactor}, when: trading and not guarding}
          - {run: "respond(reactor, actor)", with: &response {fires: reactor in firing, charges: reactor in rushing}}
          - {run: shoot(actor), with: {victim: reactor}, when: trading and guarding}
          - set: {reactor.outpaced: 1, reactor.overwatch: 0}
            when: not (sprung or reactor.bots and reactor.overwatch)
      - each: reactor
        in: early
        keep: [reactor]
        steps:
          - {run: "respond(reactor, actor)", with: *response}
          - run: shoot(actor)
            with: {victim: reactor, declared: reactor == victim}
            when: (reactor == victim and not actor.beset) or (reactor in firing and actor.regular)
      - run: shoot(actor, victim)
        with: {declared: true}
        when: victim and victim not in late + early and not spent and not actor.beset
      - each: pair
        in: owed
        steps:
          - {run: shoot, with: {actor: "pair[0]", victim: "pair[1]"}}
          - {run: return_fire, with: {actor: "pair[1]", victim: "pair[0]"}}

  # Gives whether the active unit goes before this reactor.
  first_to_act:
    params: [actor, reactor, sprung]
    steps:
      - {end: true, when: sprung}
      - if: reactor.hidden and actor not in reactor.spotted_by
        then:
          - {roll: ambush, with: {actor: reactor, victim: actor}}
          - {end: false, when: ambush.passed}
      - {run: race(actor), with: {rival: reactor}}
      - end: race

  respond:
    params: [reactor, actor, fires, charges]
    steps:
      - {end: , when: reactor.scrambling}
      - if: charges
        then:
          - {run: counter_charge, with: {actor: reactor, foe: actor}}
          - end:
      - if: fires
        then:
          - let: {before: reactor.shots}
          - {run: shoot, with: {actor: reactor, victim: actor}}
          # A declared reaction costs its die even if the target is gone by then.
          - {set: {reactor.shots: before + 1}, when: reactor.shots == before}
          - end:
      - {end: , when: not reactor.able or reactor.stuck or reactor.pulled_back}
      - ask: "{reactor} moves away"
        fields: {fast: {toggle: Rapid, key: r, when: reactor.can_run}}
      - {run: make_move(fast=fast), with: {who: reactor}}
      - set: {reactor.dodged: true}
      - change: {reactor.shots: 1}

  counter_charge:
    name: Reacting with a charge
    about: It is the unit's one reaction move. A unit that is charged loses the rest of its action.
    page: 41
    params: [actor, foe]
    steps:
      - {end: , when: "not (actor.able and foe.targetable and can_rush(actor, foe))"}
      - roll: courage(actor, foe)
      - {end: , when: not courage.passed}
      - set: {actor.charging: 1, actor.dodged: true, actor.hidden: 0}
      - run: close_assault(actor, foe)
      - set: {actor.charging: 0}
      - change: {actor.shots: 1}

  return_fire:
    params: [actor, victim]
    steps: {run: "shoot(actor, victim)", when: actor.regular}

  # Gives 'late' if the guard lost its test, or 'stopped' if its fire ended the reaction.
  interrupt:
    name: Interrupting
    about: A unit on overwatch, or one that gives up its activation, can fire before a reaction.
    page: 70
    params: [guard, reactor]
    steps:
      - {set: {guard.activated: 1}, when: not guard.overwatch}
      - {run: race, with: {actor: guard, rival: reactor}}
      - if: not race
        then:
          - {set: {guard.overwatch: 0, guard.activated: 1}, when: not guard.bots}
          - end: "'late'"
      - run: forestall(guard, reactor)
      - {end: "'stopped'", when: forestall}

  # Gives whether the guard's fire stops what the other unit had declared.
  forestall:
    params: [guard, reactor]
    steps:
      - let: {nerve: reactor.pinned + reactor.shaken + reactor.pulled_back}
      - {run: shoot, with: {actor: guard, victim: reactor}}
      - {run: return_fire, with: {actor: reactor, victim: guard}}
      - end: not reactor.able or reactor.pinned + reactor.shaken + reactor.pulled_back > nerve

tests:
  # The second unit to roll is told the score to beat, and gives the verdict.
  reaction:
    name: Reaction test
    about: >-
      Each unit rolls a Quality die, and the higher score of 4 or more goes first. Ties and double
      failures go to the side with initiative. A natural 1 draws a Fog of War card.
    page: 42
    like: check
    defaults: {rival: none, rival_score: 0}
    title: Reaction test, {actor}
    results: {ahead: "goes_first(actor, total, rival_score)"}
    outcome: >-
      {text(actor if ahead else rival) + ' first' if rival
      else 'passed on ' + text(total) if total >= 4 else 'failed'}

  # Never rolled. It joins the two units' reaction tests, so that a form can show their odds.
  reaction_odds:
    mechanic: total
    params: [actor, rival]
    defaults:
      hurry: 0
      ours: "worked('reaction', {'actor': actor})"
      theirs: "worked('reaction', {'actor': rival})"
    values:
      dice: 1
      die: ours.die
      add: {"for {actor}": ours.add - (hurry if actor.reaction_rank < 2 else 0)}
      counter: 1
      counter_die: theirs.die
      counter_add: {"for {rival}": theirs.add}
    outcome: "{actor if goes_first(actor, total, counter_total) else rival} first"
