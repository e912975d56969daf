# A mission that the players make in the app. The form and its three kinds of goal are ours.

variables:
  designed: {default: {name: Your own mission}}

missions:
  custom (p.61):
    name: Your own mission
    about: Name it, and set its visibility, Red Force and objectives.
    briefing:
      won:
        brief.style == 'sabotage': Work on the objective.
        brief.style == 'escape': Open the exit, and get at least one hero out.
        else: Carry the objective off the table.
      special:
        - {text: "An objective takes an Interact of A({brief.needed}).", when: brief.needed}
        - Bogeys always deploy around the primary objective.
        - text: Each secondary objective pays 1 XP with a win.
          when: brief.extras and secondary_xp
      fetch:
        - "{plural(1 + (brief.extras or 0), 'objective marker')}"
    terms:
      brief: designed
      force_words:
        text: >-
          {plural(brief.grunts or 0, 'Grunt')}, {plural(brief.elites or 0, 'Elite')} and
          {brief.bosses or 0} {'Boss' if brief.bosses == 1 else 'Bosses'}
      centres_for(piece): [reference]
    before start_game:
      - run: design_mission
      - set: {designed: design_mission}
    before muster_red_force:
      set: {grunts: brief.grunts, elites: brief.elites, bosses: brief.bosses}
    after place_objectives:
      - let:
          label: "'the exit' if brief.style == 'escape' else 'the objective'"
          job: style_jobs[brief.style]
          lesser_job: "'carry' if job == 'carry' else 'work'"
      - run: add_objective(label, brief.build, job, brief.needed, main=true)
      - each: letter in letters[1:brief.extras + 1]
        run: add_objective('objective ' + letter, brief.build, lesser_job, brief.needed)
        with: {letter: letter}
      - remind: Centre the grid on {main_objective}, wherever you put it
    after achievements:
      - require: secondary_xp
      - let: {extras: count(objectives where not primary and (secured_by or done))}
      - run: award('Secondary objectives', survivors, xp=extras)

data:
  style_jobs: {extract: carry, sabotage: work, escape: exit}

procedures:
  design_mission:
    - ask: Make a mission
      by: none
      fields:
        title: {text: Name, default: "'Night Raid'"}
    - ask: "{title}: the opposition"
      by: none
      fields:
        darkness: {number: Visibility, max: 6, default: 3}
        grunts: {number: Grunts, max: 12, default: 4}
        elites: {number: Elites, max: 12, default: "min(count(heroes), team.most_heroes)"}
        bosses: {number: Bosses, max: 4, default: 1}
    - ask: "{title}: the objectives"
      by: none
      fields:
        needed: {number: Target number (0 for none), max: 30, default: 10}
        extras: {number: Secondary objectives, max: 8, default: 0}
        style:
          choice: Goal
          key: g
          options: {extract: Carry it off, sabotage: Work on it, escape: Open it and leave}
        build:
          choice: Markers
          key: m
          options: {sturdy: Sturdy, tough: Tough, invulnerable: Invulnerable, delicate: Delicate}
        entry:
          choice: Entry
          key: y
          options: {restricted: Restricted, flanking: Flanking, planned: Planned line}
    - end: >-
        {'id': 'custom', 'name': title or 'Night Raid', 'darkness': darkness, 'grunts': grunts,
        'elites': elites, 'bosses': bosses, 'needed': needed, 'extras': extras, 'style': style,
        'build': build, 'entries': [{'id': entry}]}
