# What every generated mission shares. All of this folder is ours.

parts:
  ground_rules:
    slot: basis
    chance: 0
    words:
      bearing: [north, east, south, west]
      foe: [Halcyon, Kessler-Oda, Meridian Freight, Tallow & Grey, Ostrava Chemical, Sable Mutual,
            Redwater, Castellan, Brightwell, Ixion]
      commander: [Major Kade, Captain Orlov, Colonel Ashby, Warden Pike, Major Okonkwo,
                  Captain Lisle, Commander Thorne, Major Ishikawa, Provost Marrow, Captain Duarte,
                  Colonel Vey, Sergeant Brandt]
    briefing:
      special:
        - text: Call the edge furthest from you north.
          when: not mapped and (brief.sites where inches)
        - text: Each new bogey deploys around a random one of {guarded_labels}.
          when: count(brief.sites where guarded) > 1
        - {text: "Poor Intel moves no marker, and brings an Elite.", when: brief.firm_intel}
        - text: No bogey arrives while all {bogey_limit} of your miniatures are on the table.
          when: bogeys_owned != 'plenty'
      fetch:
        - "{plural(count(brief.sites) + count(brief.spare_markers or []), 'objective marker')}"
    terms:
      force_words: "[so_many(times(type, force_roster), type) for type in unique(force_roster)]"
      centres_for(piece):
        "[spot.carrier or spot for spot in objectives if spot.guarded and not spot.secured_by]
        or [reference]"
      marker_letter(spot):
        lower(spot.mark) if spot.mark and count(objectives where guarded) > 1 else none
      hideout: first(objectives where starting_point)
      exits_for(who): all_edges
      last_task: {text: Get everyone off any edge}
    before place_objectives:
      - set: {far_edge: brief.bearing}
      - {each: site in brief.sites, run: mark_site(site)}
    after deploy_team:
      when: brief.unseen
      priority: 1
      each: member in characters
      set: {member.hidden: 1}
    before time_passes:
      change: {flips_made: 1}
    instead of poor_intel:
      when: brief.firm_intel
      run: bring_on('elite')
    # Nothing runs `after` this, so other parts change the force `before` `deploy_team`.
    instead of muster_red_force:
      each: type in force_roster
      run: deploy_bogey(type, machine=brief.machines or next_is_synthetic)
    before deploy_bogey:
      when: type in specials - specials_at_hand
      set: {type: "'elite'"}
    instead of deploy_bogey:
      when: count(bogeys) >= bogey_limit
      steps: {say: Every miniature that you own is on the table already., tone: dim}
    after achievements:
      when: secondary_xp and side_jobs_done
      run: award('Secondary objectives', survivors, xp=side_jobs_done)

options:
  bogeys_owned:
    name: Red Force miniatures
    about: How many you own. A generated mission never has more than this on the table.
    when: missions[mission].generated
    choices: {plenty: Plenty, "16": "16", "12": "12", "10": "10", "8": "8", "6": "6"}
    default: plenty
  specials_owned:
    name: Special bogeys
    about: Which you own. In a generated mission, an Elite comes in place of any that you lack.
    when: missions[mission].generated
    choices: {all: All four, infantry: All but the Mech, neither: None}
    default: all

data:
  bogey_limits: {plenty: 99, "16": 16, "12": 12, "10": 10, "8": 8, "6": 6}
  compass: [north, north-east, east, south-east, south, south-west, west, north-west]
  edge_degrees: {north: 0, east: 90, south: 180, west: 270}

variables:
  flips_made: {until: mission}
  side_jobs_done: {until: mission}
  # Bogeys deploy around a guarded marker.
  guarded: {for: objective, default: false}
  starting_point: {for: objective, default: false}

terms:
  bogey_limit: bogey_limits[text(bogeys_owned)]
  specials_at_hand:
    cases:
      specials_owned == 'all': specials
      specials_owned == 'infantry': specials - ['mech']
      else: []
  # A force's `elites` are so many more than the heroes. Other parts take some away as `absent`.
  full_roster:
    sum:
      - "['boss'] + (brief.specialists or [])"
      - "['elite' for n in range(max(1, count(heroes) + brief.elites - absent('elite')))]"
      - "['grunt' for n in range(max(1, brief.grunts - absent('grunt')))]"
  absent(type): times(type, brief.absent or [])
  force_roster: full_roster[:bogey_limit][::-1]
  so_many(n, type):
    text: "{n} {bogey_names[type] if n == 1 else bogey_names[type].many}"
  # An operation has one enemy throughout.
  foe_in(job): adversary or job.foe
  every_so_often(flips): playing and flips_made % flips == 0
  flips_until(flip): plural(flip - flips_made, 'flip')

  # A site is so many `inches` from the centre, at a `turn` in degrees from the mission's bearing.
  guarded_labels: "[site.label for site in brief.sites if site.guarded]"
  site_name(site): brief[site.word] if site.word else site.label
  degrees_to(site): (edge_degrees[brief.bearing] + (site.turn or 0)) % 360
  site_spot(site): table_offset(table_centre, site.inches or 0, degrees_to(site))
  site_zone(spot):
    table_zone('a marker', spot[0] - 2.5, spot[1] - 2.5, spot[0] + 2.5, spot[1] + 2.5)
  site_words(site):
    text:
      site.inches: '{site.inches}" {compass[floor(degrees_to(site) / 45)]} of the centre'
      else: in the centre

procedures:
  mark_site(site):
    - run: add_objective(site_name(site))
      with:
        job: site.job or 'landmark'
        needed: site.needed or 0
        main: not not site.main
      as: spot
    - set:
        spot.mark: site.letter or ''
        spot.stages: site.stages or 1
        spot.guarded: not not site.guarded
        spot.sideline: not not site.sideline
        spot.starting_point: not not site.start
    - {put: spot, at: site_spot(site)}
    - remind: Put {spot} {site_words(site)}

  send_for(types):
    - each: type in types
      steps:
        - {run: "deploy_bogey(type, machine=not not brief.machines, alert=true)", as: bogey}
        - {say: "{arrival(bogey)}.", tone: bad, when: bogey}
