# A generated operation is a `plan` of open legs, each filled by the pick of two jobs.

variables:
  adversary: {default: ""}
  jobs_on_offer: {default: []}
  # The `site` of the last job, its `place`, which the next two avoid, and what it `left`.
  last_job: {default: none}
  objectives_played: {default: []}
  # A Boss that got away: its `name`, and the `site` where it did.
  nemesis: {default: none}
  hated: {default: none}
  returning: {for: bogey, default: false}
  # Commanders who are dead or are the nemesis, so that no new job is given to one.
  spent_names: {default: []}

data:
  operation_words:
    first: [Cold, Paper, Hollow, Amber, Silent, Broken, Winter, Iron, Pale, Crooked, Salt, Distant]
    second: [Harvest, Lantern, Anvil, Orchard, Compass, Sparrow, Tide, Ledger, Crown, Thread, Bell]

terms:
  last_site: last_job.site or 'the last job'
  rescue_due: missing and fresh_loss
  last_leg: leg + 1 == count(plan)
  open_leg(n): "{'id': 'generated', 'name': 'Job ' + text(n), 'open': true}"
  job_words(job): {text: "{job.name}: {lower(job.billing)}, {lower(job.rating)}"}

procedures:
  deal_operation:
    - {choose: first_word, from: operation_words.first, random: true}
    - {choose: second_word, from: operation_words.second, random: true}
    - {choose: length, from: "[3, 4, 5]", random: true}
    - {deal: sample, from: generated}
    - set: {adversary: sample.foe, last_job: none, objectives_played: []}
    - run: start_operation('Operation ' + first_word + ' ' + second_word)
      with: {legs: "[open_leg(n) for n in range(length)]"}
    - say: "{length} jobs should be enough to break {adversary}."
    - run: offer_jobs

  # The old enemy waits in the second job, and at the end of an operation in both.
  offer_jobs:
    - let:
        grudge: "'old_enemy' if nemesis else none"
        stale: "objectives_played[-4:] + [last_job.place] + (['jailbreak'] if missing else [])"
    - run: deal_offer(['jailbreak' if rescue_due else none, grudge if last_leg else none], stale)
      as: one
    - let: {showdown: "'assassinate' if nemesis and last_leg else none"}
    - run: deal_offer([showdown, grudge])
      with: {stale: "stale + [one.objective, one.place, one.force, one.twist]"}
      as: other
    - set: {jobs_on_offer: "[one, other]"}
    - {each: job in jobs_on_offer, say: "On offer: {job_words(job)}."}

  deal_offer(wanted, stale):
    - times: 6
      until: job.commander not in spent_names and job.name not in [past.name for past in history]
      keep: job
      repeat: {deal: job, from: generated, including: "wanted + [last_job.left]", without: stale}
    - end: job

  # Gives the job, or none.
  pick_job:
    escapable: true
    steps:
      - {run: offer_jobs, when: not jobs_on_offer}
      - choose: job
        ask: Which job?
        by: team
        from: jobs_on_offer
        label: "{job_words(option)}"
        detail: "{option.about}"
      - end: job

rules:
  generated_operations:
    before accept_result:
      - require: next_leg.open and brief.generated
      - set:
          last_job: >-
            {'site': brief.site, 'place': brief.place,
            'left': brief.spoils if won else 'hornets_nest'}
      - change: {objectives_played: [brief.objective]}
      - let: {chief: "first(every('boss', true))"}
      - cases:
          - when: chief.killer
            then:
              - change: {spent_names: [chief_in(brief)]}
              - {say: "That is the end of {chief}.", tone: good, when: chief.returning}
              - {set: {nemesis: none}, when: chief.returning}
          - when: chief and not nemesis
            then:
              - set:
                  nemesis: "{'name': brief.commander, 'site': brief.site}"
                  hated: last(sort(survivors or heroes, 'kills'))
              - change: {spent_names: [brief.commander]}
              - {say: "The Boss, {nemesis.name}, is alive, and will remember {hated}.", tone: bad}
    after accept_result:
      when: next_leg.open
      run: offer_jobs
    before start_operation:
      - {set: {adversary: "''"}, when: not first(legs).open}
      - set: {jobs_on_offer: []}
    after start_mission:
      when: plan and brief.generated
      steps: {say: The briefing has this job's special rules., tone: note}
