defaults:
  parts: {slot: objective}

parts:
  signal:
    words:
      stray: [courier drone, survey crawler, lab animal, cargo loader]
      cargo: [a year of forged manifests, the only copy of the evacuation list,
              the codes to the blockade, a sample that should never have left the freezer]
    titles:
      - Moving Target
      - Catch and Release
      - Last Known Position
      - A Weak Signal
      - Hide and Seek in {job.district}
    stories:
      - >-
        A {job.stray} that got loose in {job.district} is carrying {job.cargo}. It never stops for
        long, and you are not the only ones with a tracker.
      - >-
        Somebody hid {job.cargo} inside a {job.stray}, and then left a door open. Stay close enough
        to it, for long enough, and {job.client} will do the rest from orbit.
      - >-
        Three teams have chased a {job.stray} round {job.district} to get at {job.cargo}. One
        has given up. Yours is the second, and the third has just come into view.
      - >-
        Nobody has managed to catch the {job.stray} in {job.district}, but you need only get near
        enough to scan it. Do not ask how it came by {job.cargo}.
    briefing:
      special:
        - >-
          As each Round begins, the {scenario.stray} turns up in row 4 or 5. A team that is alone in
          its cube as the Round ends scores 3 VP.
      fetch: ["A marker for the {scenario.stray}"]
    before roll_command:
      - each: marker in objectives where not scores_once
        run: clear_site(marker)
      - run: drop_site(scenario.stray, 3)
      - {say: "The tracker finds {drop_site}.", tone: note}

  demolition:
    words:
      plant: [pump, generator, jammer, fuel tank]
    titles:
      - Short Fuse
      - Scorched Earth
      - An Eye for an Eye
      - Controlled Demolition
      - Lights Out in {job.district}
    stories:
      - >-
        Two camps have dug in at opposite ends of {job.district}, and neither can stay without its
        {job.plant}s. You drew your charges this morning. So did they.
      - >-
        The talks over {job.district} lasted eleven minutes. Now {job.client} would like the other
        side's {job.plant}s in pieces, and yours still standing afterwards.
      - >-
        You were halfway across {job.district}, with a bag of explosives for their {job.plant}s,
        when you met them coming the other way with a very similar bag.
      - >-
        One of your {job.plant}s in {job.district} was found this morning with a chalk cross on it.
        The advice from {job.client} is to get your reply in first.
    values: {rounds: 6}
    briefing:
      special:
        - >-
          Each team has a {scenario.plant} in columns 3 and 6 of the third row from its own edge.
        - >-
          A team that is alone with an enemy {scenario.plant} as a Round ends wrecks it, for 4 VP.
      fetch: ["Two {scenario.plant} markers for each team"]
    after take_zones:
      - each: team in teams
        steps:
          each: across in [3, 6]
          run: lay_site(prize=4, owner=team, fleeting=true)
          with:
            thing: {text: "{team} {scenario.plant}"}
            site: spot_at(across, 3 if team.home == north else 6)
      - remind: Each team puts a {scenario.plant} in columns 3 and 6 of its third row

  search:
    words:
      hideout: [water tank, container, bunker, cold store]
      lost: [a paymaster who ran with the wages, a surgeon who knows how the outbreak began,
             the pilot of the last shuttle, a witness who was due in court last week]
    titles:
      - Door to Door
      - Nobody Home
      - Proof of Life
      - Knock Twice
      - Missing in {job.district}
    stories:
      - >-
        Somewhere in {job.district}, somebody is tapping on the inside of a {job.hideout}. With luck
        it is {job.lost}. Find the right one, and keep the other lot away while it is cut open.
      - >-
        A message has reached {job.client} from {job.lost}. It says "{job.district}" and
        "{job.hideout}", and then the battery dies. It was sent in clear.
      - >-
        Your informant sold you the whereabouts of {job.lost}: one of four {job.hideout}s in
        {job.district}. He seems to have sold them twice.
      - >-
        When the alarms went in {job.district}, {job.lost} climbed into a {job.hideout} and pulled
        it shut. It does not open from inside, and two parties would like a word.
    briefing:
      special:
        - >-
          There is a {scenario.hideout} at each of {hideouts}. A team that is alone with one as a
          Round ends scores 1 VP, and searches it.
        - Only one is the right one. Once found, it scores 3 VP a Round, and the others are gone.
      fetch: [Four objective markers]
    after take_zones:
      - each: site in hideouts
        steps:
          - run: lay_site(scenario.hideout, 1, site)
          - set: {lay_site.unsearched: true}
      - remind: Put a marker on top of each of {hideouts}
    after claim_site:
      when: marker.unsearched
      run: search_site(marker)

  two_keys:
    words:
      vault: [the armoury, the seed vault, the bullion store, the missile silo]
    titles:
      - Two Keys
      - In Person
      - The Living Signature
      - Next of Kin
      - The Heirs of {job.district}
    stories:
      - >-
        Only two living people can open {job.vault} under {job.district}. One of them leads your
        team, and the other leads theirs. It would be simpler if there were one.
      - >-
        The locks on {job.vault} in {job.district} want a warm hand and a long time. The hand will
        be your leader's. Expect everybody to aim at the rest of the body.
      - >-
        At great expense, {job.client} had your leader fitted with the key to {job.vault} in
        {job.district}. The surgeon, it turns out, made a spare.
      - >-
        Both commanders once served in {job.district}, and nobody thought to cancel their access
        to {job.vault}. They did not part as friends.
    terms:
      kill_bonus(victim): 2 if victim == victim.side.principal else 0
    briefing:
      special:
        - The key holders are {red.principal} and {blue.principal}. Killing one scores 2 more VP.
        - >-
          There are locks at 3/4 and 6/5. As a Round ends, a key holder at a lock with no enemy
          scores 2 VP.
      fetch: [Two lock markers]
    after take_zones:
      - run: lay_site('lock', 2, spot_at(3, 4), reserved=true)
      - run: lay_site('lock', 2, spot_at(6, 5), reserved=true)
      - remind: Put a lock marker on top of 3/4 and 6/5

  salvage:
    words:
      wreck: [an ore barge, a customs cutter, a hospital shuttle, a smuggler's yacht]
    titles:
      - Finders Keepers
      - Windfall
      - Right of Salvage
      - No Questions Asked
      - What Fell on {job.district}
    stories:
      - >-
        Last night {job.wreck} broke up over {job.district}. By law the cargo belongs to
        {job.client}. In practice it belongs to whoever carries it off.
      - >-
        There is a standing offer from {job.client} for anything out of {job.wreck} that came down
        in {job.district}: cash, by weight, and no paperwork.
      - >-
        The crew of {job.wreck} dumped their load over {job.district} and meant to come back for
        it. They also meant to take the traps off first.
      - >-
        The inquiry into how {job.wreck} came to hit {job.district} opens tomorrow. It would suit
        {job.client} if there were very little left to inquire into.
    values: {rounds: 6, tokens: 8, central_tokens: true, intel: 2, cache: 3}
    briefing:
      special:
        - Each team's cache is on top of the fourth stack from its right, in its second row.
        - A found item scores {scenario.cache} VP when its carrier moves into the team's cache.
      fetch: [A marker for each team's cache]
    after take_zones:
      when: not mapped
      remind: Each team puts its cache in its second row, fourth from its right

variables:
  unsearched: {for: objective_marker, default: false}

terms:
  hideouts: "[spot_at(1, 4), spot_at(3, 5), spot_at(6, 4), spot_at(8, 5)]"

procedures:
  # Chance settles it only now, so there is no secret for either side to read.
  search_site(marker):
    - let: {unopened: objectives where unsearched}
    - {choose: right_one, from: unopened, random: true}
    - require: right_one == marker
      else:
        - say: Nobody answers at {marker}.
        - run: clear_site(marker)
    - set: {marker.unsearched: false, marker.prize: 3}
    - {say: "Someone knocks back! From now on, {marker} scores 3 VP a Round.", tone: good}
    - each: decoy in unopened - [marker]
      run: clear_site(decoy)
