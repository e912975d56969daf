# Where it happens. Each place has a name, a visibility and a style of terrain.

defaults:
  parts: {slot: place}

parts:
  Docks:
    values: {darkness: 4, terrain: depot}
    words: {site: [Pier Nine, Gannet Wharf, Cold Harbour, Tern Quay, Dunmore Basin]}
    titles: ["Slack Water at {job.site}"]
    stories:
      - The quay is stacked with containers, and there is fog coming off the water.
      - The dock is all long aisles and dead lamps.
      - The tide is out, the cranes are idle, and the boxes stand three high.
      - Expect containers, cranes and a sea mist.
    briefing: {fetch: ["Containers and crates, in rows"]}
  old_town:
    name: Ruined town
    values: {darkness: 3, terrain: ruins}
    words: {site: [Saint Orla's, Candle Street, Old Varna, Tanner's Cross, Bellgate]}
    titles: ["What Is Left of {job.site}"]
    stories:
      - The war left few roofs there, and the rubble shifts underfoot.
      - The district was a good address before the war. Now the moon shines straight through it.
      - Nobody has lived in those streets since the siege.
      - The streets are broken walls and brick dust, and every step carries.
    briefing: {fetch: [Ruined walls and patches of rubble]}
  campus:
    name: Walled compound
    values: {darkness: 5, terrain: compound}
    words: {site: [Larkfield, Annex Four, Whitlock House, Juniper Court, Site Kilo]}
    titles: ["After Hours at {job.site}"]
    stories:
      - The compound is blacked out, and its walls will hide you as well as them.
      - The estate is on no map, and shows no lights.
      - The grounds are walled, well kept and pitch dark.
      - Behind the fence are low blocks and narrow lanes, and there is no moon.
    briefing: {fetch: ["Buildings, walls and barricades"]}
  farm:
    name: Farm dome
    values: {darkness: 2, terrain: plantation}
    excludes: [storm, dawn, shelling]
    when: last_job.left != 'blackout'
    words: {site: [Dome Twelve, Greenacre, Demeter Ring, Orchard Deep, New Eden]}
    titles: ["Harvest at {job.site}"]
    stories:
      - The place is a farm dome, where the grow lamps never go off. Keep to the hedges.
      - You will be among rows of beans, under lamps as bright as day.
      - Under the glass it is always noon, and the only cover is the crop.
      - The dome is warm, wet and far too well lit.
    briefing: {fetch: ["Rows of hedges, and a few sheds"]}
  Refinery:
    values: {darkness: 4, terrain: works}
    words: {site: [Cinder Flats, Number Six Works, Sulphur Point, Harrow Stacks, Blackpan]}
    titles: ["Bad Air at {job.site}"]
    stories:
      - The works leaks from every joint, so watch where you tread.
      - Flare stacks light the place in fits, and the puddles are not water.
      - The refinery is thick with fumes, and long overdue for inspection.
      - You will smell the tanks before you see them.
    briefing: {fetch: ["Tanks, walls, and four patches of dangerous ground"]}
  market:
    name: Undercity market
    values: {darkness: 3, terrain: warren}
    excludes: [storm, dawn, shelling, armour]
    words: {site: [Lantern Row, Sublevel Eight, Magpie Arcade, Copper Stairs, Underbridge]}
    titles: ["Closing Time at {job.site}"]
    stories:
      - The market is forty metres underground, and shuttered for curfew.
      - Down there it is all stalls and blind corners, lit by whatever signs still work.
      - The traders have cleared out, and left a warren of empty stalls.
      - The old metro concourse is a bazaar now, with no alley longer than a bus.
    briefing: {fetch: ["Many small buildings and stalls, close together"]}
  outpost:
    name: Desert outpost
    values: {darkness: 6, terrain: waste}
    excludes: [storm]
    words: {site: [Relay Thirty, Dry Wells, Tharsis Halt, Camp Ochre, Mile Ninety]}
    titles: ["Dust over {job.site}"]
    stories:
      - There is hardly a wall to hide behind, but the dust is so thick that it may not matter.
      - The post is a few huts on an open plain, in the third day of a dust storm.
      - Out there the sand never settles, and you can lose a truck at twenty paces.
      - The ground is flat for miles. Blown grit is all the cover that you will get.
    briefing: {fetch: ["A few huts, rocks and barricades, with open ground between"]}

styles:
  Plantation:
    about: Hedges everywhere, and little that hides a figure entirely.
    pieces: {building: 3, wall: 3, container: 2, hedge: 18, barricade: 6}
  Works:
    about: Tanks and walls, with spills between them.
    pieces: {building: 4, wall: 6, container: 6, barricade: 10, spill: 4}
  Warren:
    about: Small blocks close together, and short lines of fire.
    pieces: {building: 7, roof: 4, wall: 6, container: 4, barricade: 12}
  Waste:
    about: Open ground, with a few huts and rocks.
    pieces: {building: 3, container: 2, rubble: 4, barricade: 10}
