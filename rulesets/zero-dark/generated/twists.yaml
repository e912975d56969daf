# One special rule for each mission.

defaults:
  parts: {slot: twist}

parts:
  Dawn:
    excludes: [campus, outpost, blackout]
    titles: [Before Sunrise]
    stories: [The sun is nearly up., "You are starting late, and the sky is already turning grey."]
    briefing: {special: ["Visibility drops by 1 after every eighth flip, down to 0."]}
    after time_passes:
      - require: every_so_often(8) and visibility
      - change: {visibility: -1}
      - {say: "It is getting light: visibility {visibility}.", tone: bad}
  Storm:
    titles: [Weather Permitting]
    stories:
      - A storm is on its way, and will blind both sides.
      - The forecast is filthy, and getting worse by the minute.
    briefing: {special: ["Visibility rises by 1 after every eighth flip, up to 8."]}
    after time_passes:
      - require: every_so_often(8) and visibility < 8
      - change: {visibility: 1}
      - {say: "The storm thickens: visibility {visibility}.", tone: note}
  Short window:
    weight: 1
    excludes: [hold, assassinate, break_out]
    titles: [Borrowed Time]
    stories:
      - We can loop their cameras, but not for long.
      - Your ride leaves early, with you or without.
      - Our diversion will hold the police for a quarter of an hour, at best.
    briefing: {special: [Ten more cards are run off the clock.]}
    after place_objectives:
      run: run_down_clock(10)
  Relief column:
    weight: 1
    when: bogey_limit >= 12
    titles: [Company Coming]
    stories:
      - Reinforcements are on the road, about ten minutes out.
      - Be quick, because the guards have already called for help.
      - A relief truck has just left the barracks.
    briefing: {special: [Two Grunts and an Elite arrive after the twelfth flip.]}
    terms:
      twist_note: {text: "Relief in {flips_until(12)}", when: flips_made < 12}
    after time_passes:
      when: flips_made == 12
      run: send_for(['grunt', 'grunt', 'elite'])
  Tipped off:
    weight: 1
    excludes: [lying_up, on_site, off_their_map, hornets_nest]
    titles: [Expected Guests]
    stories:
      - Somebody has talked, and they have your photographs.
      - Our source has stopped answering. Assume that they know.
    briefing: {special: ["Every bogey starts alert, and every hero targeted."]}
    after deploy_team:
      - {each: bogey in standing, set: {bogey.alert: 1}}
      - {each: hero in heroes, set: {hero.targeted: 1}}
  shift_change:
    name: Change of shift
    excludes: [skeleton_crew, machines, on_site]
    titles: [Between Shifts]
    stories:
      - The night shift is always late, and the day shift never waits for it.
      - Two of the guards have a card game that they think nobody knows about.
      - A pair of sentries slip off for supper at about this time.
    briefing: {special: ["A Grunt and an Elite are away, and come back after the twentieth flip."]}
    values: {absent: [grunt, elite]}
    terms:
      twist_note: {text: "Guards back in {flips_until(20)}", when: flips_made < 20}
    after time_passes:
      when: flips_made == 20
      run: send_for(['grunt', 'elite'])
  New locks:
    weight: 2
    excludes: [their_codes]
    needs: [steal, sabotage, escort, search, jailbreak]
    stories:
      - They changed the locks on Tuesday, and our tools are for the old ones.
      - The security has been upgraded since our drawings were made.
    briefing: {special: [Every Interact's target number is 3 higher.]}
    modifiers: [{name: new locks, roll: interaction, to: target, add: 3}]
  Inside help:
    weight: -2
    excludes: [machines, on_site]
    titles: [A Friend on the Inside]
    stories:
      - Their armourer owes us a favour, and has been at the ammunition.
      - A clerk with a grievance has swapped their rounds for practice stock.
    briefing: {special: ["Bogeys attack with one die fewer, in CQB too, but never with none."]}
    modifiers: [{name: bad ammunition, roll: [shot, melee], add: -1, floor: 1, when: actor.bogey}]
  Guardian angel:
    weight: -1
    titles: [Guardian Angel]
    stories:
      - We have a rifle of our own watching over you, though it is slow to reload.
      - An old friend has found a perch with a view, and will take requests.
      - The client has lent us a marksman, who does not like to be hurried.
    briefing: {special: ["After every sixth flip, a bogey of your choice takes two hits."]}
    after time_passes:
      - require: every_so_often(6)
      - {choose: sniped, ask: "Your marksman has a shot. At whom?", by: team, from: standing}
      - require: sniped
      - {say: "Your marksman fires on {sniped}.", tone: good}
      - run: harm(sniped, 2, none)
  Searchlights:
    weight: 1
    excludes: [farm, blackout, campus]
    titles: [In the Spotlight]
    stories:
      - A camera drone sweeps the place every few minutes.
      - They have rigged a searchlight, and the operator enjoys the work.
    briefing: {special: ["After every fifth flip, a random hero is targeted."]}
    after time_passes:
      - require: every_so_often(5)
      - {choose: lit, from: fit where hero and not targeted and not hidden, random: true}
      - require: lit
      - {say: "The light finds {lit}.", tone: bad}
      - set: {lit.targeted: 1}
  Tremor sensors:
    weight: 2
    titles: [Tread Softly]
    stories:
      - The ground is sown with sensors that can hear a rat walk.
      - They have microphones everywhere, so creeping will be slow work.
    briefing: {special: [A cautious move rolls one die fewer.]}
    modifiers: [{name: sensors, roll: cautious, add: -1, floor: 1}]
  Combat drugs:
    excludes: [machines]
    titles: [Stay Down]
    stories:
      - The guards are dosed with something that keeps them getting up.
      - Their medic hands out stimulants like sweets. Make sure of anyone you drop.
    briefing: {special: ["After every sixth flip, every down bogey gets up."]}
    after time_passes:
      when: every_so_often(6)
      each: bogey in downed
      steps:
        - set: {bogey.down: 0}
        - remind: Stand {bogey} up
  bad_start:
    name: A bad start
    weight: 1
    excludes: [lying_up, time_to_plan]
    titles: [Walking Wounded]
    stories:
      - You met a patrol on the way, and not everyone came off well.
      - The truck rolled on the way here, and two of you are still bleeding.
    briefing: {special: ["Two random heroes start with a wound, if they have none."]}
    after deploy_team:
      times: 2
      repeat:
        - {choose: unlucky, from: heroes where not wounded, random: true}
        - {set: {unlucky.wounded: 1}, when: unlucky}
  shelling:
    name: Stray shells
    titles: [Somebody Else's War]
    stories:
      - Somebody else's artillery is dropping short tonight, and does not care on whom.
      - The front is two miles off, and its gunners are not accurate.
    briefing: {special: ["After every fifth flip, a random figure of either side takes a hit."]}
    after time_passes:
      - require: every_so_often(5)
      - {choose: unlucky, from: fit + standing, random: true}
      - require: unlucky
      - {say: "A shell lands near {unlucky}.", tone: note}
      - run: harm(unlucky, 1, none)
  dead_mans_switch:
    name: Life monitors
    weight: 1
    excludes: [machines, on_site]
    titles: [Vital Signs]
    stories:
      - Every guard wears a pulse monitor, and somebody is watching the screen.
      - Their radios report a death by themselves, so think before you kill.
    briefing: {special: [The first and the fourth bogey to die each bring a complication.]}
    after time_passes:
      - require: playing and count(every('bogey', true) where killer) > 3 * monitors_tripped < 6
      - change: {monitors_tripped: 1}
      - {say: A monitor has gone flat., tone: bad}
      - run: complication
  low_ammunition:
    name: Low on ammunition
    weight: 1
    excludes: [time_to_plan, funded]
    titles: [Count Your Rounds]
    stories:
      - The resupply never came, so you have what is in your pouches.
      - Half of your ammunition turned out to be the wrong calibre.
      - You are down to two magazines each.
    briefing: {special: ["After the sixteenth flip, characters shoot with one die fewer."]}
    terms:
      twist_note: {text: "Ammunition for {flips_until(16)}", when: flips_made < 16}
    modifiers:
      - {name: low ammunition, roll: shot, add: -1, when: actor.character and flips_made >= 16}

variables:
  monitors_tripped: {until: mission}

terms:
  # A line on the screen, for a twist that runs on a timer.
  twist_note: none
